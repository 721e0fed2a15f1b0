# Names and pieces of sentences. The other files hold whole sentences.
# A field of one of these names is given an identifier, and says its word from that group.
fields: {animal: animals, direction: directions, step: steps}
colours:
  red: Red
  blue: Blue
  green: Green
  yellow: Yellow
  red partner: Red's partner
  blue partner: Blue's partner
  green partner: Green's partner
  yellow partner: Yellow's partner
directions: {left: left, straight: straight, right: right, turbo: turbo, stop: stop}
steps: {forward: forward, back: back}
animals:
  elephant: elephant
  camel: camel
  horse: horse
  cow: cow
  sheep: sheep
  pig: pig
  fox: fox
  cat: cat
  mouse: mouse
  hedgehog: hedgehog
small:
  and: and
  or: or
  none: "no"
  nobody: nobody
  half: "{whole} and a half"
  haul: "{count} for {players}"
  haul_each: "{count} each for {players}"
  with_animals: with {count} in line
  somebody: somebody new
  team: Team {name}
  partner: "{name}'s partner"
  tagged: "{tag} {name}"
  initialled: "{name} {tag}"
  seat: "{name} is {colour}"
  free_seat: one of you is {colour}
  tally: "{won} out of {played} at {game}"
  on_turbo: "{way} on turbo"
nouns:
  coin: [coin, coins]
  game: [game, games]
  crash: [crash, crashes]
  match: [match, matches]
  hint: [hint, hints]
  card: [card, cards]
  left card: [left card, left cards]
  straight card: [straight card, straight cards]
  right card: [right card, right cards]
  turbo card: [turbo, turbos]
  player: [player, players]
  animal: [animal, animals]
  suitcase: [suitcase, suitcases]
  soggy: [soggy suitcase, soggy suitcases]
  splash: [splash, splashes]
  turn: [turn, turns]
  tile: [tile, tiles]
  easy bot: [easy robot, easy robots]
  normal bot: [normal robot, normal robots]
  hard bot: [hard robot, hard robots]
  boss bot: [boss robot, boss robots]
games:
  bunnies: Crash Test Bunnies
  cruise: Critter Cruise
# The ladder. The first of each rung has a character, in robots.yaml.
robots:
  easy: [Wobble, Doodle, Puddle, Button]
  normal: [Sprocket, Gizmo, Widget, Rivet]
  hard: [Blitz, Comet, Zigzag, Dynamo]
  boss: [Baron, Duchess, Vortex, Nova]
# For a child whose name cannot be caught. None sounds like a word of the games.
fun_names: [Captain, Pickle, Sparkle, Noodle, Jellybean, Biscuit, Bubbles, Wizard, Popcorn, Panda]
# For the second player of one name.
tags: [big, little]
voyages: {3/0: across the puddle, 5/1: across the pond, 7/2: down the river, 10/3: across the bay, 10/5: across the ocean}
courses:
  short: on the little course
  full: in a race
  turns: in a race in turns
  farm: on the farm
places: {1: first, 2: second, 3: third, 4: fourth}
scenery: {1: through the market, 2: along the harbour, 3: up Carrot Hill}
paces:
  fair: at fair pace
  rowdy: at rowdy pace
  turns: taking turns
# One syllable each, so that three fit in a call.
calls: {coin: coin, die: dice, clear: clear, obstacle: block}
targets: {coin: coin, die: dice, clear: clear road}
things:
  coin: a coin
  die: the dice
  clear: clear road
  banana: a banana skin
  pretzel man: the pretzel man
  neanderthal: a caveman
  mouse: a mouse
  hedgehog: a hedgehog
  dinosaur: a dinosaur
  elephant: an elephant
  gorilla: a gorilla
  grandma: Grandma
  penguin: a penguin
  barriers: the barriers
  stones: the stones
# For small children: the word to say, and the same in a sentence.
little_things:
  pretzel man: [pretzel man, the pretzel man]
  neanderthal: [caveman, a caveman]
  mouse: [mouse, a mouse]
  hedgehog: [hedgehog, a hedgehog]
  dinosaur: [dinosaur, a dinosaur]
  elephant: [elephant, an elephant]
  gorilla: [gorilla, a gorilla]
  grandma: [Grandma, Grandma]
  penguin: [penguin, a penguin]
  barriers: [fence, the fence]
  stones: [stones, the stones]
# What else players call the obstacles.
also_called:
  pretzel man: [pretzel, pretzel guy, salty, twisty, baker, snack man]
  neanderthal: [caveman, cave man, cave guy, stone age, ugg, man with the club]
  mouse: [mousey, mousie, squeaky, squeak, rat]
  hedgehog: [hedgie, prickly, spiky, spikes, prickles, porcupine]
  dinosaur: [dino, t rex, monster, roar, roary, lizard]
  elephant: [ellie, jumbo, trunk, dumbo, nelly]
  gorilla: [monkey, ape, king kong, hairy]
  grandma: [granny, nana, gran, old lady, old woman]
  penguin: [pingu, bird, waddly, waddling, waddles]
  barriers: [barrier, gate, wall, fences, roadworks, road works, barricade]
  stones: [rocks, boulders, stone, rock, boulder, pebbles, pebble, rocky, stony, stoney, pebbly, gravel,
    rubble, lumps, bumpy, bumps, lumpy, rough]
# A lane, by the things in the other two.
landmarks:
  opposite: ["opposite the {}", "opposite to the {}", "opposite from the {}", "opposite of the {}",
    "opposite side to the {}", "opposite side from the {}", "other side from the {}", "other side to the {}",
    "across from the {}", "furthest from the {}", "farthest from the {}", "furthest away from the {}",
    "farthest away from the {}", "far from the {}", "far away from the {}", "far side from the {}",
    "as far from the {} as i can"]
  beside: ["next to the {}", "beside the {}", "alongside the {}"]
  between: ["between the {} and the {}", "between the {} and {}", "between {} and {}",
    "not the {} or the {}", "not the {} and not the {}", "neither the {} nor the {}", "no {} and no {}",
    "no {} no {}", "no {} or {}", "without the {} or the {}", "without {} or {}"]
noises:
  elephant: pawoo
  camel: harrumph
  horse: neigh
  cow: moo
  sheep: baa
  pig: oink, oink
  fox: yip, yip
  cat: meow
  mouse: squeak, squeak
  hedgehog: snuffle, snuffle
powers: {abs: the A B S brakes, net: the net, starter: the starter flag}
power_phrases: {abs: brakes, net: net, starter: flag}
suitcases:
  both: "{number}, the {picture}"
  little: "the {picture}"
limits: {rate+1: fast, rate-1: slow, volume+1: loud, volume-1: quiet}
volumes: {all: everything, speech: my voice, effects: the sound, music: the music}
# Each completes "Shall I ...?"
offers:
  game: "start {game}"
  players: "set up for {players}"
  starter: "let {player} start"
  person: "take that as {player}"
  name: "call you {name}"
  start: start the game
  lesson: do this one for you
  card: "play {direction} for you"
  drive: "drive to the {thing}"
  take: "take {power} for you"
  open: "open {suitcase}"
# For a racer who sounds like another: unlike the cards' names, but with the same first letters.
other_words: {left: lemon, straight: spaghetti, right: robot, turbo: tiger, stop: sausage}
# What people say when they did not catch a prompt. None is learned as a card's word.
puzzled: [what, huh, eh, pardon, sorry, um, hmm, ahem]
# What can be said in answer to an answer, until the next command.
follow_ups:
  undo: [put it back, no put it back, too much, that's too much, that's worse, not like that]
  more: [more, tell me more, more things]
  up: [up, more, higher, bigger]
  down: [down, less, lower, smaller]
# Words of a question that agree to it.
also_yes:
  menu.again: [again, play again, let's play again, another, another game, another one, one more, once more, more, rematch]
  menu.same_table: &same [again, play again, rematch, same]
  menu.same_table_nameless: *same
  menu.something_else: [different, different game, a different one, choose]
  menu.little: [easy, easy version, little, little children]
  menu.lesson: [lesson, a lesson, the lesson, short lesson, show me, teach me, show me how]
  menu.continue_that: [finish, finish it]
  common.confirm_quit: [quit]
  common.confirm_new_game: [new game, new one, a new one, leave]
  common.confirm_change: [start, afresh]
  common.confirm_switch: [switch, swap, change]
  sign_in.too_alike: [secret, secret words]
