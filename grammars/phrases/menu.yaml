language: en
include: [common]
costs: {game: move, players: move}
lists:
  animals:
    range: {from: 1, to: 10, digits: false}
  soggy:
    range: {from: 1, to: 5, digits: false}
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
  cargo:
    data:
      - sentences: ["{animals} animals", "{soggy} soggy [suitcase|suitcases]"]
      - sentences: [one animal]
        slots: {animals: 1}
      - sentences: [no soggy suitcases]
        slots: {soggy: 0}
