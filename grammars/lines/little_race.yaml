# The short course. It names nothing that a small child does not know, or has not just been told.
begin: >-
  Crash Test Bunnies! {people}, you drive a bunny car. {robots} Coins are good. The dice has a
  surprise. Clear is an empty road. Anything else is a bump!
begin_again: Crash Test Bunnies! {people}, start your engine! {robots}
round: {normal: "Race number {stage}, {scenery}!"}
choose: "{player}! {choices}?"
help: "{player}, where do you drive? Say {choices}."
not_here: ["{thing}? Not here! Say {choices}.", "{thing}? Not this time! Try {choices}."]
coin:
  - "{player} gets a coin!"
  - "Ding, a coin for {player}!"
  - "{player} finds a shiny coin!"
  - "A coin hops into {player}'s car!"
  - "{player} catches a coin in one paw!"
  - "Into {player}'s pocket goes a coin!"
  - "Hooray, a coin for {player}!"
  - "{player} zooms past {thing}, and gets a coin!"
  - "{player} waves to {thing}, and picks up a coin!"
clear:
  - "{player} zooms past {thing}!"
  - "Whee, {player} whizzes by {thing}!"
  - "{player} goes beep beep at {thing}!"
  - "No bump for {player}, and bye bye to {thing}!"
lucky:
  - "Surprise, two coins for {player}!"
  - "The dice gives {player} two coins!"
  - "Pop, out come two coins for {player}!"
  - "Lucky {player} gets two coins!"
unlucky:
  - "Surprise, {player} gets an old sock!"
  - "The dice gives {player} a tickle, and no coins!"
  - "Out pops a frog, and sits on {player}'s head!"
  - "{player} gets a carrot, and eats it!"
no_coins_left: "{player} looks for a coin, but they have all gone."
bump_pretzel man: ["Bump, it's raining pretzels on {player}!", "{player} bumps the pretzel man, and has a pretzel on each ear!"]
bump_neanderthal: ["{player} bumps the caveman, who says ugga bugga!", "The caveman picks {player} up, car and all!"]
bump_mouse: ["Squeak, the mouse runs up {player}'s sleeve!", "{player} bumps the mouse, and is covered in cheese!"]
bump_hedgehog: ["Prickle, prickle, the hedgehog pops {player}'s wheel!", "{player} bumps the hedgehog, who rolls away giggling!"]
bump_dinosaur: ["Roar, the dinosaur sneezes all over {player}!", "{player} drives up the dinosaur's tail, and slides back down!"]
bump_elephant: ["Splosh, the elephant gives {player} a shower!", "Boing, {player} bounces off the elephant's bottom!"]
bump_gorilla: ["The gorilla gives {player} a great big cuddle!", "{player} bumps the gorilla, who wears the car as a hat!"]
bump_grandma: ["Grandma stops {player} for a big sloppy kiss!", "{player} gets all tangled in Grandma's knitting!"]
bump_penguin: ["Bump, the penguin drops a fish on {player}'s head!", "{player} bumps the penguin, and they both spin round and round!"]
bump_barriers: ["Crash, {player} goes through the fence!", "Boing, {player} bounces off the fence!"]
bump_stones: ["Bumpety bump, the stones make {player}'s ears wobble!", "The stones give {player} the hiccups!"]
drops_a_coin: A bump drops one coin.
count: "Let's count the coins: {standings}."
count_at_last: "All done! Let's count: {standings}."
winner:
  - "{winners} wins! Well driven, everyone!"
  - "{winners} wins, and everybody gets a carrot!"
  - "{winners} wins! A big clap for all the drivers!"
  - "{winners} wins! Toot your horns, everyone!"
  - "{winners} wins! Now everyone does a bunny hop!"
status: Race number {stage} of 3.
no_cards: Just say where to drive.
