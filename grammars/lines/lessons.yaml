begin: Let's practise. You can't lose, and "skip" ends the lesson.
end:
  normal: That's the whole lesson! To learn the other sounds, say "sound tour" at any time.
  untimed: That's the whole lesson!
  little: You're ready to play!
help: This is the lesson. Say "{phrase}", or "skip" to leave it.
try_again: 'I heard: {heard}. This time, say "{phrase}".'
never_mind: "Good try. The one I wanted was: {phrase}."
no_sounds: There are no sounds to learn here. I say everything in words.
tour_end: That's the end of the tour.

# A step asks, waits for the phrase under `say`, then answers. `when` limits it to those options.
# A `clue` answers "hint".
bunnies:
  - when: {pace: [fair, rowdy]}
    ask:
      - The road has three lanes. I call them from left to right, like this.
      - call: [coin, block, clear]
      - Coin came first, so it's on the left. Say "left".
    say: left
    then: [{sound: card, direction: left}, That sound is your card., {sound: coin}, You'd win a coin!]
  - when: {pace: [fair, rowdy]}
    ask:
      - A block is a crash, and costs a coin. Listen.
      - call: [block, clear, block]
      - Only the middle is clear. Say "straight".
    say: straight
    then: [{sound: card, direction: straight}, Safely through!]
  - when: {pace: [fair, rowdy]}
    ask:
      - The dice wins you a surprise.
      - call: [clear, block, dice]
      - Dice came last. Say "right".
    say: right
    then: [{sound: card, direction: right}, {sound: die}, Well steered!]
  - when: {pace: [turns]}
    ask: ['The road has three lanes. On the left is a coin. Say "left" to get it.']
    say: left
    then: [{sound: coin}, You'd win a coin!]
  - when: {pace: [turns]}
    ask: ['A crash costs a coin. There are gorillas on both sides, so say "straight".']
    say: straight
    then: [Safely through!]
  - when: {pace: [turns]}
    ask: ['The dice wins you a surprise. It''s on the right. Say "right".']
    say: right
    then: [{sound: die}, Well steered!]
  - ask:
      - You have three cards for each way, and one turbo. Turbo lets you pick your lane later. Say "turbo".
    say: turbo
    then:
      - {sound: card, direction: turbo}
      - Zoom! But never use it on a banana skin.
      - {sound: banana}
  - when: {pace: [fair, rowdy]}
    ask:
      - That sound warns of the banana. Now, when all ten cards are gone, shout "stop".
    say: stop
    then: [{sound: finish}, "First to stop wins a prize. Then the replay counts up the coins."]

bunnies_little:
  - when: {course: [farm]}
    ask: ['You are a bunny, driving round the farm. Listen!', {sound: cow}, 'Is that a cow? Say "yes".']
    say: "yes"
    then: [{sound: coin}, The cow gives you a coin! Now you say which animal it is.]
  - when: &coins {course: [short, full]}
    ask: ['You are a bunny in a racing car. There''s a coin on the road! Say "coin".']
    say: coin
    then: [{sound: coin}, You got it!]
  - when: *coins
    ask: ['Now there''s a dinosaur! Find the clear road. Say "clear".']
    say: clear
    then: [{sound: card, direction: straight}, Phew! No bump.]
  - when: *coins
    ask: ['Ooh, the dice! It has a surprise. Say "dice".']
    say: dice
    then: [{sound: die}, "Surprise! Get lots of coins, and you win."]

cruise:
  - ask:
      - Noah is beside the cat, and she can't board without her suitcase. Let's look in one. Say "open seven".
    say: open seven
    then: [{sound: latch}, "7, the pizza. That's the pig's. Remember that!"]
  - ask:
      - The pig is just behind the cat. Noah may take one step each turn. Say "move Noah back".
    say: move Noah back
    then: [{sound: step}, Noah steps back to the pig.]
  - ask:
      - Now open the pig's suitcase. Its picture works as well as its number. Say "pizza".
    say: pizza
    then: [{sound: latch}, {sound: fanfare}, The pig climbs aboard!]
  - ask: ['Noah can walk toward the ark, too. Say "forward".']
    say: forward
    then: [{sound: step}, Noah steps forward to the cat.]
  - ask: ['Some suitcases are soggy. Try "open two".']
    say: open two
    then:
      - {sound: splash, count: 2}
      - Two splashes flood two tiles. At ten, the flood wins, so never open a soggy one twice.
      - That was practice. For the real game, the suitcases are shuffled.

cruise_little:
  - ask: ['The cat has lost her suitcase! Let''s look in the one with a star. Say "star".']
    say: star
    then: [{sound: latch}, That one is the pig's.]
  - ask: ['Let''s try another. Say "rainbow".']
    say: rainbow
    then: [{sound: latch}, {sound: fanfare}, You found it! The cat is on the ark!]
  - ask: ['Now it''s the pig. Which one was his? For a clue, say "hint".']
    clue: [The pig's suitcase is the star., 'Say "star".']
    say: star
    then: [{sound: latch}, {sound: fanfare}, Hooray! Up goes the pig!, Now I'll mix them all up.]

tour_bunnies:
  - Each racer has a horn. Red.
  - {sound: racer, player: red}
  - Blue.
  - {sound: racer, player: blue}
  - Green.
  - {sound: racer, player: green}
  - Yellow.
  - {sound: racer, player: yellow}
  - A card uses your horn to tell which way it went. Left.
  - {sound: card, direction: left}
  - Straight.
  - {sound: card, direction: straight}
  - Right.
  - {sound: card, direction: right}
  - Turbo.
  - {sound: card, direction: turbo}
  - A card that wasn't played.
  - {sound: refused}
  - A banana skin ahead.
  - {sound: banana}
  - The finish.
  - {sound: finish}
  - A coin.
  - {sound: coin}
  - A crash.
  - {sound: crash}
  - A skid.
  - {sound: skid}
  - The dice.
  - {sound: die}
  - A power-up.
  - {sound: power}
  - The rocket.
  - {sound: rocket}
  - A bump, in the little ones' race.
  - {sound: bump}
  - A record is broken.
  - {sound: record}
  - In a race by sounds, each lane has its own. Coin.
  - {sound: lane_coin}
  - Dice.
  - {sound: lane_die}
  - Clear.
  - {sound: lane_clear}
  - Block.
  - {sound: lane_obstacle}
  - The camera at a photo finish.
  - {sound: photo}
  - And a new badge.
  - {sound: badge}

tour_cruise:
  - Noah takes a step.
  - {sound: step}
  - A suitcase opens.
  - {sound: latch}
  - An animal boards the ark.
  - {sound: fanfare}
  - A soggy suitcase. Count the splashes.
  - {sound: splash, count: 2}
  - Low water.
  - {sound: water, count: 1}
  - And high water.
  - {sound: water, count: 9}
  - The elephant.
  - {sound: elephant}
  - The camel.
  - {sound: camel}
  - The horse.
  - {sound: horse}
  - The cow.
  - {sound: cow}
  - The sheep.
  - {sound: sheep}
  - The pig.
  - {sound: pig}
  - The fox.
  - {sound: fox}
  - The cat.
  - {sound: cat}
  - The mouse.
  - {sound: mouse}
  - The hedgehog.
  - {sound: hedgehog}

lane_sounds:
  - Coin.
  - {sound: lane_coin}
  - Dice.
  - {sound: lane_die}
  - Clear.
  - {sound: lane_clear}
  - Block.
  - {sound: lane_obstacle}
