"""What the fixtures say: every intent of every grammar, in synthetic voices or a person's own."""

# One line for each intent that all three share: as said in the race, the cruise and the menu.
_SHARED = """
yes | okay | yes
no | not now | no
stop | stop | stop
it was yellow | it was yellow | it was yellow
say that again | repeat that | what did you say
what happened | before that | what happened
help me | what do I do | what do we do
tell me the rules | what are the rules | how do we play
where are we | what is happening | where are we
what is the score | who is winning | how many coins
what are my cards | how many cards | what cards do I have
is it my turn | is it my turn | is it my turn
who is waiting | who is in the line | who is waiting
water level | how high is the water | how much water
what suitcases are there | what suitcases are there | what suitcases are there
give me a hint | give us a clue | give me a clue
skip this | skip that | skip this
wait a minute | wait a minute | hold on
continue | continue the game | keep going
speak faster | speak slower | slow down
volume up | volume down | volume up
more detail | less detail | more details
turn on captions | turn off captions | turn captions on
change your voice | another voice | different voice
start again | start a new game | main menu
quit the game | goodbye | goodbye
let's play the cruise | let's play crash test bunnies | crash test bunnies
start the lesson | teach me | start the lesson
play the sounds | learn the sounds | tour of the sounds
add another player | three players | two players
add another robot | no robots | two robots
normal robots | hard robots | normal robots
taking turns | take turns | taking turns
make it easier | make it harder | make it easier
little ones | big kids | for little kids
sign in again | learn our voices | sign in again
"""
_RACE, _CRUISE, _MENU = zip(
    *(line.split(" | ") for line in _SHARED.strip().splitlines()), strict=True
)

# What a game turns on. The shipped set has these in every voice.
ESSENTIAL = {
    "bunnies": ("left", "straight", "right", "use my turbo", "stop"),
    "cruise": ("move forward", "go back", "stay here", "number seven"),
    "menu": (),
    "wake": ("let's play",),
}
OTHERS = {
    "bunnies": (
        *("red left", "blue go straight", "green go right", "yellow stop", "left and then right"),
        *("get the coin", "clear road", "take the net", "take the flag", "what is on the track"),
        *("turbo", "my power ups", "how big is the stockpile"),
        *_RACE,
    ),
    "cruise": (
        *("go to the elephant", "open suitcase", "open the rainbow", "open seven"),
        *("move Noah back", "go back and open twelve", "who is on the boat", "who is next to Noah"),
        *_CRUISE,
    ),
    "menu": ("let's go", "what can we change", "five animals", "the cruise", *_MENU),
    "wake": ("let's play a game", "let's play bunnies", "let's play outside"),
}
# Talk at the table, some of it with a command's word inside.
CHATTER = (
    "I left my shoes in the garden",
    "can I have some more juice",
    "that was a really good one",
    "we are going to the park tomorrow",
    "the bus will stop outside the school",
    "is dinner nearly ready",
)


def phrases_of(grammar: str) -> list[str]:
    return list(dict.fromkeys((*ESSENTIAL[grammar], *OTHERS[grammar])))
