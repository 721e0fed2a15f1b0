language: en
include: [common]
# Which commands may follow which in one breath: "left, left, right".
chains:
  play: [play, stop]
  colour: [take]
costs: {play: card, stop: card, steer: move, take: move}
lists:
  direction:
    values:
      - left
      - right
      - {in: "straight [on|ahead]", out: straight}
  target:
    values:
      - {in: "(coin|coins)", out: coin}
      - {in: "(dice|die)", out: die}
      - {in: "clear [road]", out: clear}
  power:
    values:
      - {in: "(a b s|abs|brakes|a b s brakes)", out: abs}
      - net
      - {in: "(starter|starter flag|starting player|flag)", out: starter}
intents:
  play:
    data:
      - sentences: ["[{player}] [go|turn] {direction}", "{player} goes {direction}"]
      - sentences: ["[{player}] [go|use|use my] turbo"]
        slots: {direction: turbo}
  stop:
    data:
      - sentences: ["{player} stop"]
  steer:
    data:
      - sentences: ["[{player}] [the|get the] {target}"]
  take:
    data:
      - sentences: ["[the|take the] {power}"]
  track:
    data:
      - sentences: ["<what_is> (ahead|on the track|the track)", call the track]
  powers:
    data:
      - sentences: ["[my] power ups", "who has the ({power}|power ups)"]
  continue:
    data:
      - sentences: ["let's play"]
  stockpile:
    data:
      - sentences: ["[how big is the] stockpile"]
