begin: Crash Test Bunnies! Racing today, {people}. {robots}
begin_alone: Crash Test Bunnies! You are {people}. {robots}
robot: "{bots} the robot is {colour}."
robots: "{bots} are robots."
resumed: Back to Crash Test Bunnies!
how_to_race: >-
  I call three lanes, from left to right. Steer for a coin or the dice, and away from a block.
horn: "{player}, your cards sound like this."
first_keys:
  normal: "{player}, steer with the arrow keys. Down is turbo, and space is stop."
  short: "{player} has the arrow keys."
second_keys:
  normal: "{player}, keys 1, 2 and 3 are left, straight and right. 4 is turbo, and 5 is stop."
  short: "{player} has keys 1 to 5."
say_colours: In the race, put your colour first, as in {colour} left. Or say "sign in", and I'll learn your voices.
type_colours: In the race, put your colour first, as in {colour} left.
warm_up:
  long: "Stage {stage}. {player}, warm up with any card. It can't crash. Say {choices}."
  normal: "Stage {stage}. {player}, name any card to warm up."
  short: "Stage {stage}. {player}, warm-up card?"
  little: "Race number {stage}! {player}, start your engine. Say {choices}."
warmed_up:
  normal: ["{player} warms up with {direction}.", "{player} revs up with {direction}.", "{player} sets off with {direction}."]
  little: ["{player} is off!", "Off goes {player}!", "Vroom goes {player}!"]
stage:
  normal: Stage {stage}.
  little: Race number {stage}!
played: "{player}, {direction}."
quick_start: "{player} plays straight."
plays:
  normal:
    - "{player} plays {direction}."
    - "{player} goes {direction}."
    - "{player} picks {direction}."
    - "{player} tries {direction}."
    - "{player} chooses {direction}."
    - "{player} calls {direction}."
    - "{player} takes {direction}."
    - "{player} says {direction}."
    - "{player} wants {direction}."
  little: "{player} uses the {direction} card!"
heads_for:
  - "{player} drives to the {target}!"
  - "{player} goes for the {target}!"
  - "{player} heads for the {target}!"
  - "{player} zooms to the {target}!"
  - "{player} races to the {target}!"
  - "{player} hops to the {target}!"
heads_into: ["Uh oh, {player} is heading for {thing}!", "{player}, look out for {thing}!"]
ready: [Get ready!, "Here we go!", On your marks!]
go: Go!
race_about_to_start: The race is about to start. Listen for the three lanes, then name a card.
call: "{banana} {left}, {straight}, {right}."
call_banana: Banana!
banana: Watch out, a banana skin!
lanes:
  long: On the left, {left}. Straight on, {straight}. On the right, {right}.
  normal: Left, {left}. Straight, {straight}. Right, {right}.
  little: I see {left}, {straight}, and {right}.
lanes_alike: Every lane has {thing}.
your_turn:
  long: "{player}'s turn. {lanes} {banana} Say {choices}."
  normal: "{player}'s turn. {lanes} {banana}"
  untimed: "{player}'s turn. {lanes} {banana} Which way?"
your_turn_with: "{player}'s turn. {lanes} {banana} You have {choices}."
no_way_round:
  - "{player}, there's only one way to go. Hold tight, and say {choices}!"
  - "{player}, full speed ahead! Ready? Say {choices}!"
card_help:
  normal: "{player}, name a card: {choices}."
  little: "{player}, say {choices}."
no_such_card:
  - You have no {direction} now. Say {choices}.
  - Your {direction} cards are gone. Try {choices}.
out_of_reach:
  - You have no card that gets to the {target}. Say {choices}.
  - The {target} is out of reach. Try {choices}.
not_on_track:
  - There's no {target} here. Say {choices}.
  - No {target} this time. Try {choices}.
turbo:
  long: "{player} hits the turbo, and may go any way! {lanes} Say {choices}."
  normal: "{player}'s turbo! {lanes} Which way?"
  little: "{player}, turbo! Zoom! {lanes} Say {choices}."
turbo_help: "{player}, choose the lane for your turbo: {choices}."
wild:
  normal: "{player} rolls the question mark! Pick a power-up: {choices}."
  short: "Question mark for {player}! {choices}?"
  little: "{player} gets to pick a prize! Say {choices}."
wild_help: >-
  Brakes make your turbo safe on a banana skin. The net catches the coin from a rival's crash.
  The flag starts the next stage, and is worth half a coin at the end. {player}, say {choices}.

# In the race every word costs time.
last: Last {direction}.
last_of: "{player}, last {direction}."
two_cards: "{player}, two cards."
say_stop: '{player}, say "stop"!'
say_other_stop: '{player}, say {word}!'
remind_stop:
  - '{players}, you have no cards. Say "stop"!'
  - '{players}, shout "stop" to win the stage!'
too_soon: Not yet, {player}. {cards} to go.
nobody_finished: Not yet. Play all your cards first.
all_gone: No {direction}, {player}. Only {held}.
wait: Wait for the next call, {player}.
one_card_a_call: One card for each call.
who_was_that:
  - Who was that? Say your colour.
  - Whose card? {colours}?
ask: "{player}?"
ask_again: Again, {player}?
say_again: [Say that again?, Once more?]
is_a_robot: "{player} is a robot."
name_a_direction: Say which way the lane is.
not_a_card:
  - That's not a card. Say {choices}.
  - Try {choices}.
  - You can say {choices}, or "help".
frozen:
  - The race is waiting for you. Say {choices}.
  - No hurry, nobody moves until you do. Say {choices}, or "help".
race_help: >-
  The race is on hold. My three words are the left, middle and right lanes. Answer with "left",
  "straight", "right" or "turbo". When your cards are gone, shout stop.
help_questions:
  normal: You can ask for "my cards", "score", "power ups", or "what's ahead".
  little: ""

status_warm_up: Stage {stage} of 3 is about to begin.
status_race: "Stage {stage} of 3, in the race. Cards remaining: {hands}."
status_replay: The replay of stage {stage} of 3, with {unjudged} to go.
status_over: The game is over.
nobody_in_race: Everyone plays at once.
nobody_in_replay: Nobody's. This is the replay.
nobody_in_over: The game is over.
score: "Coins: {standings}."
holds: "{player} has {cards}."
stockpile: The stockpile has {coins}.
which_stage: Stage {stage} of 3.
no_crash: No crash so far. The replay tells of each one.
why_crashed: "{player} went {direction}, and that lane had {thing} in it. {safe} was safe."
why_slipped: "{player} played turbo on a banana skin. Only the brakes make that safe."
already_played: Too late, that card is played.
no_track: There's no track ahead just now.
summary: "{player} is {place}, with {coins} and {crashes}."
record_score: "A new best for {player}: {best}, up from {old}!"
best_score: "{player}'s best score {where} is {best}."
record_reaction: "{player}'s quickest game yet: {best} a card, down from {old}!"
best_reaction: "{player}'s best time is {best} a card."
record_daily: "That's {player}'s best on today's road!"
other_game: That's a question for Critter Cruise. Here you can ask for the "score".

rules:
  normal:
    - You race three stages, and the most coins wins. Everyone starts with three.
    - "Each stage, you get ten cards: three left, three straight, three right and one turbo."
    - I call the track as three words, from left to right. Everyone answers at once with a card.
    - &lanes A coin lane earns a coin. The dice rolls for a power-up. A block is a crash, and costs a coin.
    - &turbo Turbo lets you pick your lane later. But after the banana sound, turbo is a crash.
    - When your cards are gone, shout stop. That wins one coin in stage one, two in stage two, and three in the last.
    - &replay After each stage, the replay tells how everyone did.
    - &powers >-
      The brakes make turbo safe on a banana. The net catches the coin from a rival's next crash.
      The flag starts the next stage, and is worth half a coin at the end.
      The rocket takes two coins from the leader.
  turns:
    - You race three stages, and the most coins wins. Everyone starts with three.
    - "Each stage, you take turns to play all ten of your cards: three left, three straight, three right and one turbo."
    - I describe the three lanes. Name a card, or name what you want to steer for.
    - *lanes
    - *turbo
    - *replay
    - *powers
  untimed:
    - In each of three stages, you take turns to play ten cards. Name a lane, or what's in it.
    - Coins score, the dice gives a surprise, and anything else is a crash. The most coins wins.
  little:
    - You are a bunny in a racing car.
    - I tell you what's on the road. You say where to drive.
    - Drive to the coins! The bunny with the most coins wins.
  farm:
    - You are a bunny, driving round the farm. One of three animals has a coin for you.
    - In the first race, it's the one that calls. In the second, it's the one that keeps quiet.
    - In the third, remember who has what. Just say the animal. The most coins wins.
