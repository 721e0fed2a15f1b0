language: en
include: [common]
chains:
  move: [open]
  go_to: [open]
  "no": [open]
  colour: [move, go_to, open]
costs: {move: move, go_to: move, open: move, recall: move}
lists:
  animals:
    range: {from: 2, to: 10, digits: false}
  number:
    values:
      - {in: one, out: 1}
      - {in: two, out: 2}
      - {in: three, out: 3}
      - {in: four, out: 4}
      - {in: five, out: 5}
      - {in: six, out: 6}
      - {in: seven, out: 7}
      - {in: eight, out: 8}
      - {in: nine, out: 9}
      - {in: ten, out: 10}
      - {in: eleven, out: 11}
      - {in: twelve, out: 12}
      - {in: thirteen, out: 13}
      - {in: fourteen, out: 14}
      - {in: fifteen, out: 15}
  # Chosen to be easy to say and unlike any number, animal or command. The narrator's names for
  # the suitcases come from this list too.
  picture:
    values:
      - {in: star, out: 1}
      - {in: rainbow, out: 2}
      - {in: apple, out: 3}
      - {in: balloon, out: 4}
      - {in: diamond, out: 5}
      - {in: dragon, out: 6}
      - {in: pizza, out: 7}
      - {in: castle, out: 8}
      - {in: pirate, out: 9}
      - {in: guitar, out: 10}
      - {in: snowman, out: 11}
      - {in: umbrella, out: 12}
      - {in: tractor, out: 13}
      - {in: cupcake, out: 14}
      - {in: pumpkin, out: 15}
  way:
    values:
      - {in: "(forward|forwards)", out: forward}
      - {in: "(back|backward|backwards)", out: back}
  animal:
    values: [elephant, camel, horse, cow, sheep, pig, fox, cat, mouse, hedgehog]
intents:
  "yes":
    data:
      - sentences: [right]
  move:
    data:
      - sentences: ["[move|go|step] {way}", "[move] noah {way}", "noah go {way}", "one step {way}"]
      - sentences: ["[noah] stay [here|there|put]", "don't move [noah]"]
        slots: {way: stay}
  go_to:
    data:
      - sentences: ["(go|move|move noah) to the {animal}"]
  open:
    data:
      - sentences:
          - "[open] [suitcase] [number] {number}"
          - "[open] [the] {picture:number} [suitcase]"
          - "open [a|the] suitcase"
  continue:
    data:
      - sentences: ["let's play"]
  cargo:
    data:
      - sentences: ["{animals} animals"]
      - sentences: [one animal]
        slots: {animals: 1}
  aboard:
    data:
      - sentences: ["<who_is> (aboard|on board|on the ark|on the boat)"]
  noah:
    data:
      - sentences: ["(where is|where's) noah", "<who_is> (beside|next to|with) noah"]
