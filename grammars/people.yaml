# Sentences with a person's name in them, which no list of phrases can hold. They are hassil
# templates. {name} is a name being given, and {who} is somebody at the table. Looser talk of people
# is in talk/common.yaml.
language: en
skip_words:
  [please, thanks, um, uh, er, erm, oh, okay, ok, hi, hiya, hello, hey, sorry, actually, well, by the way]
lists:
  name: {wildcard: true}
  who: {wildcard: true}
  little_age: {range: {from: 2, to: 6}}
  big_age: {range: {from: 7, to: 110}}
expansion_rules:
  i_am: (i am|i'm|im)
  it_is: (it is|it's|its|that's|that is)
  too: (too|as well|with us|with me|now)
  go: (go|leave|stop) [now|home|to bed|to work|for a bit]
  be: ({who} (is|am|are)|{who}'s|{who}'m) [only|just|nearly|almost|still]
  old: "[and a half] [years old|years]"
  a_team: (a team|one team|on a team|on the same team|partners|playing together|together|sharing [a seat|a turn])
intents:
  pronounce:
    data:
      - sentences:
          - "[no] (<it_is>|my name is|my name's) (pronounced|said) [like] {name}"
          - "[no] [you] (say|pronounce) (it|my name) (like|as) {name}"
          - "[no] [you] pronounce (it|my name) {name}"
          - "{who}['s name] is (pronounced|said) [like] {name}"
          - "[no] [you] (say|pronounce) {who} (like|as) {name}"
  name:
    data:
      - sentences:
          - "[no] [and] (my name is|my name's|my names|the name is|the name's|name's) {name}"
          - "[no] [you can|can you|will you|just|they|people|my friends|you may] call me {name}"
          - "(everyone|everybody) calls me {name}"
          - "(<i_am> called|<i_am> known as|i go by|put me down as|change my name to) {name}"
          - "{name} is my name"
          - "{name}'s (my|the) name"
          - "{who} is called {name}"
          - "{who}'s name is {name}"
      - sentences:
          - "[and] (her|his) (name is|name's) {name}"
          - "[and] (she's|he's) called {name}"
          - "(this is|here's|meet) my [little|big|baby] (daughter|son|sister|brother|friend|cousin|granddaughter|grandson) {name}"
        slots: {who: she}
      - sentences:
          - "[no] (<it_is>|my name is|my name's) (spelt|spelled) {name}"
          - "[no] you spell (it|my name) {name}"
        slots: {spelt: true}
  # The word may be no name: "I'm hungry".
  introduction:
    data:
      - sentences:
          - "[no] [and] <i_am> {name}"
          - "(<it_is>|this is) {name} (here|speaking|talking)"
          - "(you're|you are) (talking|speaking) (to|with) {name}"
      - sentences: ["{name} (here|speaking|talking)"]
        slots: {opens: true}
      - sentences: ["[no] (<it_is>|this is) [me] {name}", "me {name}"]
        slots: {needs_capital: true}
  names:
    data:
      - sentences: ["(we're|we are|our names are) [called] {name}"]
  seat:
    data:
      - sentences:
          - "{name} (is|will be|wants to be|is playing|plays) {who} [now|today|tonight|this time]"
          - "{who} is {name} [now|today|tonight|this time]"
  join:
    data:
      - sentences:
          - "(can|could|may) {name} (play <too>|join [in|us] [<too>]|play|have a (go|turn) <too>)"
          - "{name} (wants|want|would like) to (play [<too>]|join [in|us] [<too>])"
          - "{name} (is|are) (joining [in|us]|playing (too|as well|with us))"
          - "let {name} (play [<too>]|join [in|us])"
          - "(deal|count) {name} in"
      - sentences: ["{name} (is|are) (back|playing (now|again))"]
        slots: {guess: true}
  leave:
    data:
      - sentences:
          - "{who} (has|have|needs|need|has got|wants) to <go>"
          - "{who} (is|am) (leaving|going home|going to bed|not playing [any more|anymore])"
          - "{who} (has left|has gone|quits|doesn't want to play [any more|anymore])"
  pass:
    data:
      - sentences: ["(skip|miss|pass) {who}'s (turn|go)"]
  level:
    data:
      - sentences:
          - "[make it] (easy|easier) for {who}"
          - "(more|extra) help for {who}"
          - "give {who} (more|extra) help"
          - "{who} (needs|need|wants|want) (more|extra) help"
          - "<be> (little|small|a toddler|a baby)"
        slots: {little: true}
      - sentences: ["<be> {little_age:age} <old>"]
        slots: {little: true}
      - sentences:
          - "[make it] (hard|harder|normal) for {who}"
          - "(less|no|no more) help for {who}"
          - "give {who} less help"
          - "{who} (needs|need|wants|want) (less|no) help"
          - "<be> (big|a big kid|a big girl|a big boy|a grown up|a grown-up|an adult)"
        slots: {little: false}
      - sentences: ["<be> {big_age:age} <old>"]
        slots: {little: false}
  team:
    data:
      - sentences:
          - "{who} and {name} (are|will be|want to be|are going to be) <a_team>"
          - "{who} and {name} [will|want to|can] (play together|play as a team|team up|share [a seat])"
          - "(can|could) {who} and {name} (be <a_team>|play together|share [a seat])"
          - "{name} is on my team"
          - "<i_am> (on a team|sharing|teaming up) with {name}"
  forget:
    data:
      - sentences: ["(forget|erase|delete) [all] [about] {who}"]

# After "I'm", these are no name, whatever their capitals. Nor are the game's own words.
no_names: >-
  hungry thirsty sleepy tired sad happy angry cross mad upset grumpy sick ill poorly hot cold warm
  chilly wet dry dizzy itchy sticky dirty messy muddy busy full empty late early awake asleep alive
  dead afraid brave strong tall short young small tiny clever smart stupid dumb rubbish useless
  terrible awful bad naughty glad proud certain positive serious nervous anxious curious jealous
  comfy cosy cozy blind deaf home upstairs downstairs outside inside away alone lonely free safe
  first second third last next best better worse fine great brilliant awesome amazing excellent okay
  right wrong sorry ready stuck lost done finished back here there new old big little sure keen bored
  scared beat shy quiet loud slow fast quick close near almost nearly gonna english french spanish
  german welsh scottish irish american british indian chinese polish italian australian canadian
  monday tuesday wednesday thursday friday saturday sunday christmas halloween easter
ordinary_endings: '\w{3,}(ing|ed|ful|less|ous|ish|est|ible|able)|\w+n''t'
# Words of the games that are people's names too.
also_names: noah ellie nelly max
# So are these, and "she's four" is not about any of them.
grown_ups: >-
  mum mummy mom mommy mama mam dad daddy papa grandma granny gran nana nan nanna grandad
  granddad grandpa auntie
