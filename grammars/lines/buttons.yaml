# The buttons of `playbyear web`, by an intent alone or followed by its slots' values. A command
# with no label here is labelled with its first phrase. Each game's view has pictures of its own.
labels:
  game bunnies: Crash Test Bunnies
  game cruise: Critter Cruise
  players: "{count} players"
  players 1: Just me
  players more: Add a player
  players less: Remove a player
  bots: "{count} robots"
  bots 0: No robots
  bots 1: 1 robot
  bots more: Add a robot
  bots less: Remove a robot
  skill: "{skill} robots"
  skill boss: The boss
  difficulty more: Harder
  difficulty less: Easier
  little True: Little ones
  little False: Big kids
  cargo animals: "Animals: {animals}"
  cargo soggy: "Soggy suitcases: {soggy}"
  start: Start the game
  lesson: Lesson
  repeat: Repeat
  help: Help
  skip: Skip
  pause: Pause
  continue: Continue
  score: Score
  rules: Rules
  hint: Hint
  quit: Quit
  new_game: New game
  records: Wins
  records best: Records
  records badges: Badges
  name: Give a name
  join: Join the game
  same_table: Same as last time
  which_voice natural: Natural voice
  which_voice plain: Plain voice
  take abs: The brakes
  powers abs: Who has the brakes
  powers: My power-ups
  powers net: Who has the net
  powers starter: Who has the flag
  noah: Where is Noah
  move stay: Noah stays here
groups:
  ask: Ask me
  moves: Moves
  table: Games and players
  sound: Sound and speech
pictures:
  "yes": 👍
  "no": 👎
  start: /static/art.svg#play
  continue: /static/art.svg#play
  pause: /static/art.svg#pause
  skip: /static/art.svg#skip
  repeat: /static/art.svg#repeat
  help: /static/art.svg#help
  colour red: /static/art.svg#red
  colour blue: /static/art.svg#blue
  colour green: /static/art.svg#green
  colour yellow: /static/art.svg#yellow
  players 1: 🙂
  players 2: 🙂😃
  players 3: 🙂😃😎
  players 4: 🙂😃😎🤠
  players more: ➕
  players less: ➖
  bots: 🤖
  skill: 🤖
  skill easy: 🐌
  skill hard: 🐆
  skill boss: 👑
  daily: 📅
  difficulty more: 🏔️
  difficulty less: 🌼
  little True: 🧸
  little False: 🛹
  lesson: 🎓
  tour: 🎧
  options: ⚙️
  earlier: ⏪
  rules: 📖
  status: 🧭
  score: 📊
  cards: 🃏
  turn: 👉
  hint: 💡
  rate more: 🐇
  rate less: 🐢
  volume more: 🔊
  volume less: 🔉
  detail: 🔍
  captions: 💬
  voice: 🗣️
  music: 🎵
  music False: 🔇
  which_voice: 🎧
  which_voice natural: 🧑
  which_voice plain: 📻
  new_game: ✨
  quit: 👋
  sign_in: 🎤
  records: 🏆
  records best: 🥇
  records badges: 🎖️
  name: 📛
  join: 🙋
  same_table: 🔁
  sound win: 🎉
  sound lose: 🌧️
  sound record: 🥇
  sound badge: 🎖️
  sound photo: 📸
  # What a line is about, by its key or its file.
  line menu.how_many: 🙋
  line menu.little: 🧸
  line menu.lesson: 🎓
  line voices: 🗣️
  line menu.again: 🔁
  line menu.same_table: 🔁
  line menu.same_table_nameless: 🔁
  line menu.something_else: ✨
  line menu.starter_bunnies: 👶
  line menu.starter_cruise: ⛵
  line common.confirm_quit: 👋
  line common.confirm_new_game: ✨
  line common.confirm_change: ✨
  line lessons.begin: 🎓
  line people: 📛
  line sign_in: 🎤
trophies:
  wins: [🏆, Won]
  best: [🥇, Best]
  record: [🌟, New record]
  badge: [🎖️, Badge]
  quickest: [⏱️, Quickest card]
  photo: [📸, Photo finish]
