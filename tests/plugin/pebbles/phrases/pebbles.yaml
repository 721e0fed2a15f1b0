language: en
include: [common]
costs: {take: move}
lists:
  pebbles:
    values:
      - {in: one, out: 1}
      - {in: two, out: 2}
intents:
  take:
    data:
      - sentences: ["take {pebbles}"]
