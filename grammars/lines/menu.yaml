welcome:
  long: Welcome to Play by Ear! Whenever you're stuck, say "help".
  normal: Play by Ear!
  little: Hello! Let's play!
which_game:
  long: For a race, say "bunnies". For a memory game, say "cruise".
  normal: '"Bunnies", or "cruise"?'
which_game_help:
  normal: >-
    Say "bunnies" for Crash Test Bunnies, a race. Say "cruise" for Critter Cruise, a memory game
    you win together. For small children, say "little ones". To learn the sounds, say "sound tour".
  untimed: >-
    Say "bunnies" for Crash Test Bunnies, a race. Say "cruise" for Critter Cruise, a memory game
    you win together. For small children, say "little ones" first.
which_game_or_continue:
  normal: You have a game of {game} to finish. Say "continue", or start afresh with "bunnies" or "cruise".
  short: '"Continue" {game}? Or "bunnies", or "cruise"?'
which_game_or_continue_help: >-
  Say "continue" to finish your game of {game}. For a new game, say "bunnies" for the race, or
  "cruise" for the memory game.
continue_that: You have a game of {game} to finish. Go on with it? Say "yes" or "no".
nothing_saved: There's no unfinished game.
nothing_saved_of: There's no unfinished game of {game}.
chosen: "{game}!"
how_many:
  long: How many people are playing? Say "one", "two", "three" or "four".
  normal: How many are playing?
how_many_help: Count the people who are playing, and say "one", "two", "three" or "four".
colours:
  long: "{count} players. Each of you, pick a colour: {colours}."
  normal: "{count} players: {colours}."
starter_bunnies: Who is youngest? Say {colours}.
starter_cruise: Who was last on a boat? Say {colours}.
starts: "{player} starts."
little: Would you like the easy version, for little children? Say "yes" or "no".
for_little_ones: The little ones' game!
little_one: The little one is {colour}, and gets extra help.
for_big_ones: The full game.
lesson:
  normal: Would you like a short lesson first? Say "yes" or "no".
  little: Shall I show you how to play? Say "yes" or "no".
lesson_later: We'll have the lesson before we start.
noted: "{heard}. Got it."
table_bunnies: "{company}, {pace}."
table_cruise: "{company}, {animals} and {soggy}."
ready:
  long: '{table} Say "start", or "options" to change something.'
  normal: '{table} "Start", or "options"?'
  short: "{table} Ready?"
  little: Ready? Say "yes".
ready_help: Say "start" to begin. {options}
options_bunnies: >-
  For the pace, say "fair pace", "rowdy" or "take turns". For rivals, say "add a robot",
  "easy robots", "hard robots" or "boss robot". There's also "daily road", "two players", "little ones", "lesson" and
  "sound tour".
options_cruise: >-
  Say "easier game" or "harder game", or a number, like "six animals" or "two soggy suitcases".
  There's also "two players", "add a robot", "little ones", "lesson" and "sound tour".
rules: >-
  There are two games. In Crash Test Bunnies you race, calling out which way to steer.
  In Critter Cruise you work together, remembering whose suitcase is whose. Ask for the rules
  again in either game.
again: Another game of {game}? Say "yes" or "no".
something_else: Would you like to choose a different game? Say "yes" or "no".
again_help: '{question} You can also say "again but harder", or ask "how did I do".'
same_table: Hello, {names}! Same as last time?
same_table_nameless: Hello! Same as last time?
same_table_help: Say "yes" for {game}. {table} Or choose a game, with "bunnies" or "cruise".
no_last_time: This is our first game.
is_that_everyone: "{names}. Is that right?"
seats: "{count} players: {colours}."
is_who: "{seats}. Is that right?"
who_is_who: I remember {names}. If you're here, tell me your name.
names_welcome: Tell me your name any time, and I'll remember you.
hardest: That's as hard as it goes.
easiest: That's as easy as it goes.
fewest_players: Somebody has to play!
fewest_bots: There's no robot to spare.
