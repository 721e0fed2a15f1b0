# All that a waiting smart speaker listens for.
language: en
skip_words: [please]
costs: {wake: move}
lists:
  game:
    values:
      - {in: "[the] [crash test] bunnies", out: bunnies}
      - {in: "[the] [critter] cruise", out: cruise}
intents:
  wake:
    data:
      - sentences: ["let's play [{game}]", "let's play (a game|again|now)"]
  # A recogniser leans toward the phrases it is given. These catch talk that sounds like ours.
  talk:
    data:
      - sentences:
          - "let's (pray|pay|stay|say|wait|plan|try|see|go|eat|race|bake|paint|clean|leave)"
          - "let's play (outside|inside|football|ball|cards|music|tag|house|later|here)"
          - "(last|next|first|best|nice|that's the|this) (day|place|plate|way|play|plane|train)"
          - "(it's|that's) (late|great|grey|okay|me|plain|a play)"
          - "(yesterday|today|saturday|wednesday|birthday|holiday|anyway|display|replay)"
          - "(i|we|you|they|don't|just|go|go and|can i|can we) play"
          - "(he|she|it) plays"
