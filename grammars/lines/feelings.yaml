cheer: ["Hooray!", "That's the spirit!", "Yippee!", "I like the sound of that!"]
groan: ["I know!", "Oh, bother!", "Never mind!", "Chin up!"]
greeting: ["Hello!", "Hello to you too!"]
kindness: ["That's kind of you!", "You're good company!"]

# A feeling gets its own line, and then the first of FEELING_GAME_robots, FEELING_GAME and
# FEELING_offer that there is.
scared:
  - It's all right, it's only pretend, and nothing here can hurt you.
  - You're quite safe, because it's only a story, and nobody in it gets hurt.
scared_offer:
  normal: For softer noises, say "sounds quieter".
  untimed: For a rest, say "pause".
unfair:
  - I'm sorry it feels that way, and I promise that I have no favourites.
  - That's a rotten feeling, but luck does come round to everyone.
unfair_bunnies_robots: For a gentler race, say "easy robots".
unfair_bunnies: For a fresh start, say "new game".
unfair_cruise: You're all on one side here, so ask for a "hint" if you like.
bored:
  - Thank you for telling me, and let's liven it up.
  - Oh dear, we can't have that.
bored_cruise: For a race instead, say "play bunnies".
bored_bunnies: For a change, say "play cruise".
bored_menu: For a race, say "bunnies".
sad:
  - I'm sorry you feel like that, and I'm glad you're here.
  - That's all right, everybody feels like that sometimes.
sad_cruise: If it helps, ask for a "hint", or say "pause" for a rest.
sad_bunnies: For a rest, say "pause".
