"""What the narrator says between calls. Every word costs time, so each is made ready early."""

from engine.bunnies.cards import DIRECTIONS, OBSTACLES, SAFE, Track
from engine.bunnies.rules import Bunnies
from engine.game import Setup
from grammars.narration import named, word
from voice.cues import Call, Cue, Say
from voice.games.bunnies import wording
from voice.games.bunnies.doubts import ask_by_name
from voice.games.bunnies.who import has_secret_words
from voice.host.context import Context


def race_cues(context: Context, setup: Setup) -> tuple[Cue, ...]:
    """What must be ready at once in a race."""
    things = (*SAFE, OBSTACLES[0])
    calls = {wording.call(context, Track(thing, thing, thing)).words for thing in things}
    remarks = [say_stop(context, player) for player in setup.people]
    remarks += [ask_by_name(context, p, again) for p in setup.people for again in (False, True)]
    remarks += [two_cards(context, player) for player in setup.players]
    remarks += [
        last(context, setup, p, direction) for p in setup.people for direction in DIRECTIONS
    ]
    return (*(Call(words, False, "") for words in sorted(calls)), *map(Say, remarks))


def on_card(
    context: Context, setup: Setup, game: Bunnies, player: str, direction: str
) -> list[str]:
    """Each delays a call, so there are few, and none once someone has finished."""
    hand = game.hand(player)
    fewest = min(game.hand(rival).total() for rival in game.players if rival != player)
    lines: list[str] = []
    if not fewest or not hand:
        return lines
    if player in setup.people and direction != "turbo" and not hand[direction]:
        lines.append(last(context, setup, player, direction))
    if hand.total() == 2 and (fewest > 2 or setup.people == (player,)):
        lines.append(two_cards(context, player))
    return lines


def say_stop(context: Context, player: str) -> str:
    if has_secret_words(context, player):
        stop = word("other_words", "stop")
        return context.line("bunnies.say_other_stop", player=named(player), word=stop)
    return context.line("bunnies.say_stop", player=named(player))


def two_cards(context: Context, player: str) -> str:
    return context.line("bunnies.two_cards", player=named(player))


def last(context: Context, setup: Setup, player: str, direction: str) -> str:
    key = "bunnies.last" if len(setup.people) == 1 else "bunnies.last_of"
    return context.line(key, player=named(player), direction=direction)
