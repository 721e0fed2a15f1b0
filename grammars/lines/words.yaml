# Names and pieces of sentences. The other files hold whole sentences.
# A field of one of these names is given an identifier, and says its word from that group.
fields: {animal: animals, direction: directions, step: steps}
colours: {red: Red, blue: Blue, green: Green, yellow: Yellow}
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
  on_turbo: "{way} on turbo"
nouns:
  coin: [coin, coins]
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
  easy bot: [easy robot, easy robots]
  normal bot: [normal robot, normal robots]
  hard bot: [hard robot, hard robots]
games:
  bunnies: Crash Test Bunnies
  cruise: Critter Cruise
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
# What else players call the obstacles.
also_called:
  pretzel man: [pretzel]
  neanderthal: [caveman, cave man]
  dinosaur: [dino]
  gorilla: [monkey]
  grandma: [granny]
  barriers: [barrier]
  stones: [stone, rocks]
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
volumes: {all: everything, speech: my voice, effects: the sound}
# Each completes "Shall I ...?"
offers:
  game: "start {game}"
  players: "set up for {players}"
  starter: "let {player} start"
  start: start the game
  lesson: do this one for you
  card: "play {direction} for you"
  take: "take {power} for you"
  open: "open {suitcase}"
# For a racer who sounds like another: unlike the cards' names, but with the same first letters.
other_words: {left: lemon, straight: spaghetti, right: robot, turbo: tiger, stop: sausage}
# What people say when they did not catch a prompt. None is learned as a card's word.
puzzled: [what, huh, eh, pardon, sorry, um, hmm, ahem]
# Words of a question that agree to it.
also_yes:
  menu.again: [again, play again, another, another game, another one, one more, once more, more, rematch]
  menu.something_else: [different, different game, a different one, choose]
  menu.little: [easy, easy version, little, little children]
  menu.lesson: [lesson, a lesson, the lesson, short lesson, show me, teach me, show me how]
  menu.continue_that: [finish, finish it]
  common.confirm_quit: [quit]
  common.confirm_new_game: [new game, new one, a new one, leave]
  common.confirm_change: [start, afresh]
  sign_in.too_alike: [secret, secret words]
