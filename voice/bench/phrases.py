"""What the fixtures say: every intent of every grammar, in synthetic voices or a person's own."""

# One line for each intent that all three share: as said in the race, the cruise and the menu.
_SHARED = """
yes | yes it is | yes
no | not now | no
stop | stop | stop
I am red | that was blue | I am green
say that again | repeat that | what did you say
what happened | before that | what happened
help me | what can I say | what do we do
tell me the rules | what are the rules | how do we play
where are we | what is happening | where were we
what is the score | who is winning | how many coins
what are my cards | how many cards | what cards do I have
is it my turn | whose turn is it | is it my turn
who is waiting | who is in the line | who is waiting
water level | how high is the water | how much water
which suitcases remain | which suitcases are left | what suitcases are there
give me a hint | give us a clue | give us a hint
skip this | skip that | skip this
wait a minute | pause the game | hold on
continue | carry on | keep going
speak faster | speak slower | slow down
volume up | volume down | louder
more detail | less detail | more details
turn on captions | turn off captions | turn captions on
change your voice | another voice | different voice
start again | start a new game | main menu
quit the game | stop playing | goodbye
let's play the cruise | let's play crash test bunnies | crash test bunnies
start the lesson | teach me | start the lesson
play the sounds | learn the sounds | tour of the sounds
add another player | three players | two players
add a robot | no robots | two robots
easy robots | hard robots | normal robots
taking turns | take turns | taking turns
make it easier | make it harder | easy game
little ones | big kids | for little kids
sign in again | learn our voices | sign in again
"""
_RACE, _CRUISE, _MENU = zip(
    *(line.split(" | ") for line in _SHARED.strip().splitlines()), strict=True
)

# What a game turns on. The shipped set has these in every voice.
ESSENTIAL = {
    "bunnies": ("left", "straight", "right", "turbo", "stop"),
    "cruise": ("move forward", "move Noah back", "stay here", "open seven"),
    "menu": (),
    "wake": ("let's play",),
}
OTHERS = {
    "bunnies": (
        *("red left", "blue go straight", "green turbo", "yellow stop", "go left go right"),
        *("get the coin", "clear road", "take the net", "take the flag", "what is on the track"),
        *("my power ups", "how big is the stockpile"),
        *_RACE,
    ),
    "cruise": (
        *("go to the elephant", "open suitcase", "open the rainbow", "open number fifteen"),
        *("go back and open twelve", "who is on the boat", "where is Noah"),
        *_CRUISE,
    ),
    "menu": ("start the game", "what can we change", "five animals", "the cruise", *_MENU),
    "wake": ("let's play bunnies",),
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
