title: Critter Cruise.
begin:
  long: >-
    Critter Cruise! {crew} The rain is coming. Get {animals} aboard the ark, by finding each
    one's suitcase. They are numbered 1 to {count}. {soggy}
  normal: Critter Cruise! {crew} {animals}, and suitcases 1 to {count}.
  little: Critter Cruise! {crew} Let's help {animals} find their suitcases, and get on the ark, Noah's big boat.
  untimed: Critter Cruise! {crew} Find the suitcases of {animals}, numbered 1 to {count}. {soggy}
# A first game starts at once, and each rule is taught when it is first needed.
begin_first: Critter Cruise! {crew} Find each animal's suitcase before the flood.
turn_first: '{player}, Noah is beside the {animal}. Which suitcase? Say 1 to {count}, like "{example}".'
teach_line: To hear who is still waiting, ask "who is in line".
teach_soggy: Each splash floods a tile, every time that one is opened. At ten, the flood wins.
teach_memory: It shuts again, so remember it for when Noah is beside the {animal}.
some_are_soggy: Some are soggy.
alone: You are {players}.
crew: The crew is {players}.
resumed: Welcome back!
line: "In line, from the ramp: {animals}."
noah: Noah is beside the {animal}.
neighbour_forward: Forward, the {animal}.
neighbour_back: Back, the {animal}.
to_move: To move Noah first, say {ways}.
turn:
  untimed: "{player}, Noah is beside the {animal}. {near} Which suitcase?"
  long: >-
    {player}'s turn. Noah is beside the {animal}. {near} Say a number or a picture, like "{example}". {moving}
  normal: "{player}, Noah is beside the {animal}. {near} Which suitcase?"
  short: "{player}, at the {animal}. {near}"
  little:
    - "{player}! Find the {animal}'s suitcase. Say {pictures}."
    - "{player}! Which one is the {animal}'s? {pictures}?"
which:
  long: Which suitcase? Say a number from 1 to {count}, or its picture.
  normal: Which suitcase?
  little: Which one? Say {pictures}.
# For a player whose suitcases keep being missed.
try_pictures: Let's try pictures. Say {pictures}.
turn_by_pictures: "{player}, Noah is beside the {animal}. {near} Say {pictures}, or any other."
turn_by_questions: "{player}, Noah is beside the {animal}."
stays_shut: It stays shut.
which_instead:
  normal: Which one instead?
  little: Say {pictures}.
help:
  normal: >-
    {player}, find the {animal}'s suitcase. Say its number or its picture, like "{example}". {moving}
  little: '{player}, find the {animal}''s suitcase. Say {pictures}. For a clue, say "hint".'
help_questions:
  normal: You can ask for a "hint", or "who is in line", "how high is the water", or "which suitcases remain".
  little: ""
robot_turn:
  - Now {player}, the robot.
  - "{player} whirrs."
  - "{player} has a think."
  - "{player} beeps."
  - Over to {player}.
  - "{player} rolls up."
  - "{player} reaches out a claw."
  - "{player}'s lights blink."
  - "{player} hums."
  - "{player} clanks over."
  - "{player} has an idea."
  - It's {player}'s go.
retold_turn: "{player}, with Noah beside the {animal}."
stayed: ["Noah stays with the {animal}.", "Noah waits by the {animal}.", "Noah keeps beside the {animal}."]
stepped: ["Noah steps {step} to the {animal}.", "Noah walks {step} to the {animal}.", "Noah splashes {step} to the {animal}.", "Noah hurries {step} to the {animal}."]
naming: "{suitcase}."
naming_again:
  - Back to {suitcase}.
  - Once more, {suitcase}.
  - Again, {suitcase}.
  - Another look at {suitcase}.
  - Another peek in {suitcase}.
  - Here again is {suitcase}.
  - One more try at {suitcase}.
someone_else:
  - That's the {animal}'s.
  - It belongs to the {animal}.
  - The tag says {animal}.
  - That one is for the {animal}.
  - It's the {animal}'s one.
  - Those are the {animal}'s things.
boards: The {animal} boards.
fills_gap:
  normal: ["The {animal} fills the gap.", "The {animal} trots up into the gap.", "The {animal} hurries into the gap."]
  little: ["Here comes the {animal}.", "Along comes the {animal}."]
noah_follows:
  normal: ["Noah steps up to the {animal}.", "Noah moves on to the {animal}."]
  little: ["Now it's the {animal}.", "Next is the {animal}."]
tally:
  normal: ["{aboard} aboard, {waiting} to go.", "That makes {aboard} aboard."]
  little: "{waiting} more to go."
one_to_go: [Only one more!, Just one to go!, One last passenger!, There's only one left!]
soggy:
  normal:
    - "Soggy, with {splashes}!"
    - "Oh no, a soggy one, with {splashes}!"
    - "It's soggy, and makes {splashes}!"
    - "Soggy socks, and {splashes}!"
    - "A soggy sponge, with {splashes}!"
    - "It's soggy inside, with {splashes}!"
  little: ["Splash, that one is all wet!", "Splosh, it's the wet one!", "Oh no, it's full of water!",
    "Squelch, that one is dripping!", "Uh oh, wet socks!", "Sploosh, out comes the water!"]
rises:
  normal: The water is at {wet} of {tiles}.
  little: The water is up to {wet}.
storm_3:
  normal: [The rain is getting harder., The puddles are joining up., Big drops drum on the ark., The sky is turning dark.]
  brief: ""
storm_5:
  normal:
    - Thunder rumbles, and half the path is gone.
    - Half the path has gone under.
    - A duck paddles by, over half the path.
    - Lightning flickers, and the flood is halfway here.
  little: [Listen to that rain!, "Pitter, patter!", What a lot of rain!, "Drip, drip, drop!"]
  brief: ""
storm_7:
  normal:
    - Waves are slapping the ramp, so go carefully!
    - The ark is tugging at its rope, so go carefully!
    - A fish swims up the path, so go carefully!
    - Noah's boots are full, so go carefully!
  little: [It's getting deep!, What a big puddle!, Time for boots!, Up and up it comes!]
storm_9:
  normal:
    - One dry tile is left, and everyone holds their breath.
    - One dry tile is left, and it's getting crowded.
    - One dry tile is left, and Noah can't bear to look.
    - One dry tile is left, so stand on tiptoe.
  little: ["It's very, very deep!", It's nearly at the top!, "Careful, it's so deep!", Up to our chins!]
both_wet:
  normal: The {animal} and the {other} have wet feet!
  brief: ""
wet_feet:
  normal: The {animal} has wet feet!
  brief: ""
won:
  normal: Everyone is aboard, in {turns}! The ark sails away, and you win!
  little: All the animals are safe! You did it!
lost:
  normal: The path is under water, with {aboard} aboard. The flood wins this time, and the rest have to swim.
  little: Splish, splash! The water wins this time. The animals swim to the ark.
ending_dry:
  - Not one paw is wet, and the {animal} starts a song.
  - Everyone is bone dry, and the {animal} puts the towels away.
  - Not a drop got in, and the {animal} wonders what the fuss was.
  - With dry feet all round, the {animal} leads a dance on deck.
ending_damp:
  - The {animal} hands out towels, and a rainbow comes up.
  - The {animal} hangs up the wet socks, and the sun comes out.
  - The {animal} makes cocoa for everyone with damp toes.
  - Everyone has a shake, and the {animal} mops the deck.
ending_close:
  - The last wave licks the ramp, as the {animal} pulls the door shut.
  - The ramp floats away, just as the {animal} counts the last tail.
  - That was close, and the {animal} needs a lie down.
  - The path goes under with a gurgle, and the {animal} waves it goodbye.
ending_swim:
  - The {animal} leads the way, and Noah fishes everyone out with a big net.
  - The {animal} rides a suitcase like a raft, and tows the others home.
  - Noah throws out rubber rings, and the {animal} wants another go.
  - The {animal} turns out to be a champion swimmer, and everyone gets there.
summary: "{player} has made {matches} in {turns}."
record_turns: "A new record for turns: {best}, down from {old}!"
record_wet: "That's your driest ark yet, with the water at {best}, down from {old}!"
best_turns: "{player}'s record for turns {where} is {best}."
best_wet: "On the driest {where}, the water stood at {best}."
challenge: 'This crew is ready to sail {where}! For that, say "again but harder".'
challenge_hints: 'What a crew! For a real test, say "no hints".'
no_hints_none: Hints are off. To have them back, say "hints on".
no_hints_few: That's all three hints used. To have more, say "hints on".
hints_left: "{hints} left."
already_shown: Too late, that one has been shown.
no_way_forward:
  - Noah is at the ramp already, beside the {animal}. Which suitcase?
  - There's nobody ahead of the {animal}. Choose a suitcase.
no_way_back:
  - Noah is at the end of the line, beside the {animal}. Which suitcase?
  - There's nobody behind the {animal}. Choose a suitcase.
already_moved:
  - Noah has had his step, to the {animal}. Which suitcase?
  - One step a turn. Now find the {animal}'s suitcase.
too_far: The {animal} is more than a step away. {near}
is_aboard: The {animal} is aboard already. {near}
absent: There's no {animal} in this game. {near}
suitcase_aboard:
  - "{suitcase}, is on the ark already. Pick another."
  - "{suitcase}, has gone aboard. Which one instead?"
no_suitcase:
  normal: "{suitcase}, isn't in this game. The suitcases go from 1 to {count}."
  little: "{suitcase} isn't here today. Pick another."
progress: "{aboard} aboard, and {waiting} in line."
all_aboard: "{aboard} aboard, and nobody left behind."
water: The water covers {wet} of the {tiles} tiles.
dry: All {tiles} tiles are dry.
remaining: "{count} remaining: {names}."
aboard: "Aboard the ark: {animals}."
nobody_aboard: Nobody is aboard yet.
is_over: The game is over.
was_won: You won, in {turns}!
was_lost: The flood won that one.
telling: That would be telling! It's a memory game, so say its number or its picture.
none_opened: There's no such suitcase yet. Say a number or a picture.
hint_owner: The {animal}'s suitcase is {suitcase}.
hint_unseen: We haven't seen the {animal}'s suitcase yet.
hint_soggy: "Soggy so far: {suitcases}."
hint_new: For one we haven't tried, say "a new one".
not_tried: We haven't looked in {suitcase} yet.
open_it: Shall I open it?
was_soggy: "{suitcase}, was soggy."
none_soggy: We haven't found a soggy one yet.
untried: "{count} not tried yet: {names}."
all_tried: We've looked in all of them. For a reminder, say "hint".
only_up_to: The suitcases only go from 1 to {count}. Which one?
noise: The {animal} goes {noise}!
other_game: That's a question for Crash Test Bunnies. Here you can ask "who is in line".

rules:
  normal:
    - You all play together, to get every animal aboard before the path floods.
    - The animals wait in a line, and Noah stands beside one of them.
    - On your turn, Noah may take one step, forward toward the ark, or back. Then you open one suitcase, by its number or its picture.
    - If it belongs to the animal beside Noah, that animal boards, and the last in line takes its place.
    - If it's another animal's, it shuts again. Remember it for later.
    - A soggy suitcase floods one tile for each splash, every time it's opened. When all ten tiles are wet, the flood wins.
  untimed:
    - Together, find the suitcase of the animal beside Noah. He may take one step first, forward or back.
    - A match goes aboard. A soggy suitcase raises the water, and at ten the flood wins.
  little:
    - The animals want to get on the ark, but they've lost their suitcases.
    - I name three pictures. You pick one, and we look inside.
    - Find the right one, and the animal goes aboard. Watch out for the wet one!
