# What can be said at any moment, in the menu and in both games.
language: en
skip_words: [please, thanks, thank you, um, uh, er, erm, hmm]
# What it costs to carry out each intent by mistake. Any other only gets an answer. Some of these
# intents come only from ordinary talk.
costs:
  quit: quitting
  new_game: quitting
  forget: quitting
  stop: setting
  pause: setting
  rate: setting
  volume: setting
  detail: setting
  captions: setting
  voice: setting
  patience: setting
  hints: setting
  calls: setting
  name: setting
  names: setting
  join: setting
  leave: setting
  pass: setting
  level: setting
  sign_in: setting
  music: setting
  replay: setting
  which_voice: setting
  team: setting
  split: setting
  swap: setting
  pronounce: setting
lists:
  player:
    values: [red, blue, green, yellow]
  count:
    values:
      - {in: one, out: 1}
      - {in: two, out: 2}
      - {in: three, out: 3}
      - {in: four, out: 4}
  game:
    values:
      - {in: "[the] [crash test] bunnies", out: bunnies}
      - {in: "[the] [critter] cruise", out: cruise}
expansion_rules:
  speak: (speak|talk)
  what_is: (what is|what's)
  who_is: (who is|who's)
intents:
  "yes":
    data:
      - sentences: ["yes", yeah, yep, sure, okay, "that's right", "yes it is", "yes i do"]
  "no":
    data:
      - sentences: ["no", nope, "not now", never mind, cancel]
  stop:
    data:
      - sentences: [stop, "stop stop [stop]"]
  colour:
    data:
      - sentences: ["[i'm|i am|it's|it was|that was] {player}"]
  repeat:
    data:
      - sentences: ["repeat [that]", "say (that|it) again", say again, pardon, what did you say]
  earlier:
    data:
      - sentences: [earlier, before that, what happened]
  help:
    data:
      - sentences: ["help [me]", "what can (i|we) say", "what do (i|we) do"]
  rules:
    data:
      - sentences: ["[the] rules", "(tell me|what are) the rules", "how do (i|we|you) play"]
  status:
    data:
      - sentences: [where are we, where were we, status, "<what_is> happening"]
  score:
    data:
      - sentences: ["[<what_is> the] score", "<who_is> winning", "how many coins [do i have]"]
  cards:
    data:
      - sentences:
          - "[what are] my cards"
          - "what cards do i have"
          - "{player} [my] cards"
          - "how many cards"
  turn:
    data:
      - sentences: ["whose (turn|go) [is it]", is it my turn]
  line:
    data:
      - sentences: ["<who_is> in [the] line", "<who_is> waiting"]
  water:
    data:
      - sentences: [how high is the water, how much water, water level]
  suitcases:
    data:
      - sentences: ["(which|what) suitcases [remain|are remaining|are left|are there]"]
  hint:
    data:
      - sentences: ["[give (me|us) a] hint", "give (me|us) a clue"]
  skip:
    data:
      - sentences: ["skip [it|this|that]"]
  pause:
    data:
      - sentences: ["pause [the game]", wait a minute, hold on]
  continue:
    data:
      - sentences: ["continue [the game]", carry on, resume, keep going]
  rate:
    data:
      # `bare` marks the single word, which in a race is a cheer and no request.
      - sentences: [faster]
        slots: {change: more, bare: true}
      - sentences: [slower, slow down]
        slots: {change: less, bare: true}
      - sentences: ["<speak> faster"]
        slots: {change: more}
      - sentences: ["<speak> (slower|slowly)"]
        slots: {change: less}
  volume:
    data:
      - sentences: [louder, volume up]
        slots: {change: more}
      - sentences: [quieter, softer, volume down]
        slots: {change: less}
      - sentences: ["(<speak>|speech|voice) louder", "louder (speech|voice)", speak up]
        slots: {change: more, of: speech}
      - sentences: ["(<speak>|speech|voice) quieter", "quieter (speech|voice)"]
        slots: {change: less, of: speech}
      - sentences: ["(sounds|effects) louder", "louder (sounds|effects)"]
        slots: {change: more, of: effects}
      - sentences: ["(sounds|effects) quieter", "quieter (sounds|effects)"]
        slots: {change: less, of: effects}
      - sentences: [music louder]
        slots: {change: more, of: music}
      - sentences: [music quieter]
        slots: {change: less, of: music}
  music:
    data:
      - sentences: [music on]
        slots: {playing: true}
      - sentences: [music off]
        slots: {playing: false}
  replay:
    data:
      - sentences: [short replays]
        slots: {length: short}
      - sentences: [full replays]
        slots: {length: full}
  which_voice:
    data:
      - sentences: ["[the] natural voice"]
        slots: {voice: natural}
      - sentences: ["[the] plain voice"]
        slots: {voice: plain}
      - sentences: [hear both voices]
        slots: {voice: both}
  detail:
    data:
      - sentences: [more detail, more details]
        slots: {change: more}
      - sentences: [less detail, fewer details]
        slots: {change: less}
  captions:
    data:
      - sentences: ["[turn] captions on", turn on captions]
        slots: {shown: true}
      - sentences: ["[turn] captions off", turn off captions]
        slots: {shown: false}
  voice:
    data:
      - sentences: ["(change [your|the]|next|another|different) voice"]
  new_game:
    data:
      - sentences: ["[start] [a] new game", start again, "play again", "[main] menu"]
  quit:
    data:
      - sentences: ["quit [the game]", exit, goodbye, stop playing]
  game:
    data:
      - sentences: ["[let's|let us|i want to|can we] play {game}", "start {game}"]
  lesson:
    data:
      - sentences: ["[the|a|start the] lesson", teach me]
  tour:
    data:
      - sentences: ["sound tour", "tour of the sounds", "(learn|play) the sounds"]
  players:
    data:
      - sentences: ["{count} (player|players|people)"]
      - sentences: ["(just|only) me"]
        slots: {count: 1}
      - sentences: ["add (a|another) player"]
        slots: {change: more}
      - sentences: ["remove a player"]
        slots: {change: less}
  bots:
    data:
      - sentences: ["{count} (bot|bots|robots)", "{count} computer (player|players)"]
      - sentences: ["one robot"]
        slots: {count: 1}
      - sentences: ["no (bots|robots)"]
        slots: {count: 0}
      - sentences: ["add (a|another) (bot|robot)"]
        slots: {change: more}
      - sentences: ["remove a (bot|robot)"]
        slots: {change: less}
  skill:
    data:
      - sentences: ["easy (bots|robots)"]
        slots: {skill: easy}
      - sentences: ["(normal|medium) (bots|robots)"]
        slots: {skill: normal}
      - sentences: ["hard (bots|robots)"]
        slots: {skill: hard}
      - sentences: [boss robot]
        slots: {skill: boss}
  daily:
    data:
      - sentences: ["[the] daily road"]
  deck:
    data:
      - sentences: [fresh roads]
        slots: {deck: fresh}
      - sentences: [classic roads]
        slots: {deck: classic}
  course:
    data:
      - sentences: ["[the] farm race"]
        slots: {course: farm}
      - sentences: ["[the] coin race"]
        slots: {course: short}
  pace:
    data:
      - sentences: ["fair (pace|race)"]
        slots: {pace: fair}
      - sentences: ["rowdy [pace|race]"]
        slots: {pace: rowdy}
      - sentences: ["(take|taking) turns", turns pace]
        slots: {pace: turns}
  difficulty:
    data:
      - sentences: ["(easy|easier) game", make it easier]
        slots: {change: less}
      - sentences: ["(hard|harder) game", make it harder]
        slots: {change: more}
  little:
    data:
      - sentences: ["[for] little (ones|kids)", little game]
        slots: {little: true}
      - sentences: ["[for] big kids", full game]
        slots: {little: false}
  sign_in:
    data:
      - sentences: ["sign in [again]", learn our voices]
