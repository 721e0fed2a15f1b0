# The farm course. A miss is never called wrong: the animal is glad of the visit all the same.
begin: >-
  Crash Test Bunnies! {people}, you drive a bunny car round the farm. {robots} The animals have coins
  for you.
rule_caller: "Race number {stage}! The animal that calls has the coin."
rule_quiet: "Race number {stage}! Now two animals call. The quiet one is hiding the coin."
rule_keeper: "Race number {stage}! Now remember who has what."
keeps: The {animal} has the {thing}.
listen: ["{player}, listen!", "Ears up, {player}!", "Here's one for {player}!", "Your go, {player}!"]
listen_to_three: "{player}, here are the {animals}."
caller: Who was that? {choices}?
quiet: Who kept quiet? {choices}?
keeper: "{player}, who has the {wanted}? {choices}?"
robot_wants: "{player} is looking for the {wanted}."
help: "{player}, which animal has the coin? Say {choices}."
not_here:
  - The {animal} is having a nap. Say {choices}.
  - The {animal} has gone for a walk. Try {choices}.
found:
  - "Yes! The {animal} gives {player} a coin!"
  - "It's the {animal}! A coin for {player}!"
  - "{player} finds the {animal}, and a shiny coin!"
  - "The {animal} pops a coin in {player}'s car!"
  - "Hooray, the {animal} has a coin for {player}!"
  - "Ding! The {animal} tosses {player} a coin!"
  - "{player} got it! The {animal} hands over a coin!"
  - "The {animal} does a happy dance, and {player} gets a coin!"
  - "There's the {animal}, with a coin for clever {player}!"
  - "The {animal} finds a coin behind {player}'s ear!"
  - "Beep beep! {player} gets a coin from the {animal}!"
  - "The {animal} was sitting on a coin, and now it's {player}'s!"
was_with:
  - This time, the coin was with the {animal}.
  - The {animal} had the coin.
  - It was the {animal} that time.
  - The {animal} was hiding it.
  - Peekaboo, it was the {animal}!
hello_cow:
  - The cow gives {player} a big wet lick!
  - The cow makes {player} a milkshake!
  - The cow rings her bell for {player}!
  - The cow tries to climb into {player}'s car!
hello_sheep:
  - The sheep knits {player} a jumper!
  - The sheep gives {player} a woolly hug!
  - The sheep jumps right over {player}'s car!
  - The sheep lends {player} a fluffy scarf!
hello_pig:
  - The pig makes {player} a mud pie!
  - The pig shows {player} his curly tail!
  - The pig shares a sandwich with {player}!
  - The pig splashes in a puddle with {player}!
hello_cat:
  - The cat curls up on {player}'s lap!
  - The cat tickles {player} with her whiskers!
  - The cat falls asleep on {player}'s car!
  - The cat purrs in {player}'s ear!
hello_horse:
  - The horse gives {player} a ride!
  - The horse does a clip clop dance for {player}!
  - The horse shares an apple with {player}!
  - The horse blows a raspberry, and {player} giggles!
hello_mouse:
  - The mouse gives {player} a tiny bit of cheese!
  - The mouse slides down {player}'s ear!
  - The mouse toots {player}'s horn!
  - The mouse hides in {player}'s pocket!
# How a child answers "who was that?" and "who has the hat?".
answers:
  - it's the {animal}
  - it's a {animal}
  - it was the {animal}
  - it was a {animal}
  - that's the {animal}
  - that's a {animal}
  - that was the {animal}
  - that was a {animal}
  - is it the {animal}
  - was it the {animal}
  - I heard the {animal}
  - I heard a {animal}
  - the {animal} did
  - the {animal} has it
  - the {animal} has got it
  - the {animal} has the coin
  - the {animal} was quiet
  - the {animal} kept quiet
# Not their noises: a child who joins in with a moo has not chosen the cow.
also_called:
  cow: [cows, moo cow]
  sheep: [lamb, baa lamb]
  pig: [pigs, piggy, piglet]
  cat: [cats, kitty, kitten, pussycat]
  horse: [horses, horsey, horsie, pony]
  mouse: [mice, mousey, mousie]
