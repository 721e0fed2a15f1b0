# Names, results, and people who come and go. A colour in lower case is never turned into a name.
name: "{remembered} What's your name?"
name_again: "{remembered} Say just your name, or spell it for me."
name_known: I remember {names}.
name_help: Tell me what to call you, or spell it, or say "skip".
newcomer: Who wants to play? Tell me the name, or spell it.
tag: >-
  That's two of you! {player}, what shall I call you? Choose {tags}, or any word of your own.
tagged: "{player} it is!"
name_first: Tell me your name first.
pronounce: How should I say it? Give it to me in simple sounds.
pronounced: '{player}. Is that better? Say "yes" or "no".'
pronunciation_kept: I'll say it that way from now on.
pronunciation_dropped: I'll keep the old way. You can try another spelling.
is_it: '{name}. Is that right? Say "yes" or "no".'
is_colour: 'So {colour} is {name}. Is that right? Say "yes" or "no".'
fun_name: I can't catch that one, so pick a fun name! {names}?
hello: ["Hello, {player}!", "Nice to meet you, {player}!"]
hello_again: ["Welcome back, {player}!", "Good to have you back, {player}!"]
is_namesake: Is that {who}? Say "yes" or "no".
namesake:
  normal: the {name} who {facts}
  colour: was {colour} last time
  games: has finished {games}
who: Who is that? {colours}?
whose_colour: Which colour is {name}? {colours}?
one_by_one: Tell me one at a time, as in, red is called {name}.
roll_call: At the table, {seats}.
roll_call_nameless: I know you only as {colours}. Tell me your name, and I'll use it.
nobody_yet: I don't know yet. Tell me your name any time.
keep_voice: >-
  {player}, may I remember how you say these words, so that you can skip this next time? I keep no
  recording, and it stays on this machine. Say "yes" or "no".
voice_kept: I'll remember. To undo it, say "forget me".
voice_not_kept: I won't keep it.
is_little: Shall I give {player} extra help? Say "yes" or "no".
is_big: Shall {player} play with no extra help? Say "yes" or "no".
more_help: All right, {player}, I'll give you extra help.
less_help: All right, {player}, no extra help.
level_later: Tell me that once I know who is playing. For a small child's game, say "little ones".
forget: Forget all about {player}, with the results and the voice? Say "yes" or "no".
forget_whom: Say who, as in, forget {name}.
forgotten: Forgotten.
not_forgotten: Sorry, I couldn't erase it all. Please ask a grown-up to help.

is_team: Shall {one} and {other} share a seat? Say "yes" or "no".
team: "{one} and {other} are a team, and either may play."
team_is_full: Two to a seat is the most.
no_team: Nobody is sharing a seat.
split: "{player} has a seat of their own now, and is {colour}."
swapped: "Swapped! {seats}."
swap_whom: Tell me who has which colour, as in, Sam is blue.

is_leaving: Is {player} leaving the game? Say "yes" or "no".
left: Bye for now, {player}!
robot_takes_over: "{robot} the robot takes the wheel."
are_joining: Are {names} joining the game? Say "yes" or "no".
is_joining: Is {name} joining the game? Say "yes" or "no".
robot_gives_up: "{robot} the robot gives up its seat."
joined: Welcome, {player}! You are {colour}.
joined_nameless: Welcome! You are {colour}.
is_playing: "{player} is playing already."
table_full: Sorry, there are only four seats.
passed: "{player} lets this turn go by."
cannot_pass: This turn can't be skipped. If you're not sure, say "you pick".
no_turn: There's no turn to skip just now.
before_a_game: No game is going on. Just tell me how many are playing, like "two players".
not_now: That's for the start. To leave this game, say "new game".

wins: "{player} has won {tallies}."
no_games: "{player} hasn't finished a game yet."
no_best: "{player} has no record yet. Finish a game to set one!"
