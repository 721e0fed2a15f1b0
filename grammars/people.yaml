# Sentences with a person's name in them, which no list of phrases can hold. They are hassil
# templates. {name} is a name being given, and {who} is somebody at the table.
language: en
skip_words: [please, thanks, um, uh, er, erm, oh, okay, hi, hello, hey, sorry, actually, well]
lists:
  name: {wildcard: true}
  who: {wildcard: true}
expansion_rules:
  i_am: (i am|i'm|im)
  too: (too|as well|with us|with me|now|again)
  go: (go|leave|stop) [now|home|to bed|to work|for a bit]
intents:
  name:
    data:
      - sentences:
          - "[no] (my name is|my name's|my names|the name is|the name's) {name}"
          - "[no] [you can|can you|will you|just] call me {name}"
          - "<i_am> called {name}"
          - "{who} is called {name}"
          - "{who}'s name is {name}"
  known_name:
    data:
      - sentences: ["(<i_am>|it is|it's|this is) {name}", "{name} here"]
  join:
    data:
      - sentences:
          - "(can|could|may) {name} (play <too>|join [in|us] [<too>]|play)"
          - "{name} (wants|want|would like) to (play [<too>]|join [in|us])"
          - "{name} (is|are) (joining [in|us]|playing <too>|back)"
          - "let {name} (play [<too>]|join [in|us])"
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
          - "{who} (is|am) [only|just] (little|small|three|four|five|3|4|5) [years old]"
        slots: {little: true}
      - sentences:
          - "[make it] (hard|harder|normal) for {who}"
          - "(less|no|no more) help for {who}"
          - "give {who} less help"
          - "{who} (needs|need|wants|want) (less|no) help"
          - "{who} (is|am) (big|a big kid|a grown up|a grown-up|an adult)"
        slots: {little: false}
  forget:
    data:
      - sentences: ["(forget|erase|delete) [all] [about] {who}"]
