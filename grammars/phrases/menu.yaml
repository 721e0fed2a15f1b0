language: en
include: [common]
intents:
  "yes":
    data:
      - sentences: [right]
  game:
    data:
      - sentences: ["{game}"]
  players:
    data:
      - sentences: ["{count} [of us]"]
  start:
    data:
      - sentences: ["start [the game]", "[we're|i'm] ready", "let's (go|play|start)"]
  options:
    data:
      - sentences: [options, settings, what can we change]
