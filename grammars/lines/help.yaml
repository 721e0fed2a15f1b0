# "Help" fills up to three things with these: each game's own first, and then `repeat` and `rules`.
tips:
  cruise: [hint]
  bunnies: [road]
hint: For a clue, say "hint".
road: To hear the road, say "what's ahead".
repeat: To hear me again, say "repeat".
rules: To hear how to play, say "rules".
more:
  normal: There's "more help" too.
