# A wish that cannot be granted gets a plain no, and something to say instead.
cannot_undo: Sorry, a move can't be taken back. To begin again, say "new game".
cannot_other_things: Sorry, I only play these games. To hear what you can say, say "help".
cannot_chat: I'm the narrator of Play by Ear. I'm a computer, and games are all I know.
cannot_roll: No need! Drive into the dice, and I roll it for you in the replay.
out_of_range_players: Sorry, this is a game for one to four people.
out_of_range_robots: There's room for three robots at most.
out_of_range_animals: There can be one to ten animals.
out_of_range_soggy: There can be five soggy suitcases at most.
undone: That's back as it was.
which_volume: '"Louder", or "quieter"?'
which_rate: Shall I "speak faster", or "speak slower"?
music_on: The music is on.
music_off: The music is off. To have it back, say "music on".
replay_short: Short replays, with just the highlights.
replay_full: Full replays.
language: >-
  Sorry, I speak only English. But in the race, any word can be a racer's word, in any language:
  say your own when you sign in.
not_that_one: All right, not that one.
options: >-
  You can say "two players", "add a robot", "little ones", "lesson" or "sound tour" now. Each game
  has more options, once it is chosen.

more_time: I'll wait longer, and I'll remember that. To undo it, say "less time".
most_time: That's as long as I can wait. For a break, say "pause".
usual_time: I'll wait the usual time.
no_sound: There's been no sound yet. To hear them all, say "sound tour".

explain_abs: The A B S brakes make your turbo safe on a banana skin.
explain_net: The net catches the coin from a rival's next crash.
explain_starter: The flag starts the next stage, and is worth half a coin at the end.
explain_banana: A banana skin makes a turbo crash. Other cards are safe from it.
explain_rocket: The rocket takes two coins from whoever has the most.
explain_die: Drive into the dice to roll it. You may get a power-up, a coin or the rocket.
explain_turbo: Turbo lets you pick your lane later, in the replay. On a banana skin, it crashes.
explain_obstacle: A block is something in the road. Driving into it is a crash, and costs a coin.
explain_coin: Drive into a coin to win it. The most coins wins the game.
explain_clear: Clear is an empty lane. It's safe, but wins nothing.
explain_wild: The question mark lets you pick any power-up.
explain_soggy: A soggy suitcase floods a tile for each splash. When ten are wet, the flood wins.

hints_none: No more hints, except for little ones. To have them back, say "hints on".
hints_few: Three hints a game, from now on. To have more, say "hints on".
hints_any: Ask for a hint whenever you like.
calls_sounds: I'll call the road in sounds, from left to right. To go back, say "words again".
calls_words: I'll call the road in words.
keys: >-
  F 1 or question mark is help. F 2 or semicolon, your cards or the suitcases. F 3 or equals, the score.
  F 4 or slash, the road again. F 5 or Tab, where are we. Page Up or left bracket, what came before.
  Escape cuts me short.
