# All that a waiting smart speaker listens for.
language: en
skip_words: [please]
lists:
  game:
    values:
      - {in: "[crash test] bunnies", out: bunnies}
      - {in: "[critter] cruise", out: cruise}
intents:
  wake:
    data:
      - sentences: ["let's play [{game}]"]
