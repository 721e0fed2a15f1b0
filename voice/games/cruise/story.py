"""Tells what happens on the way to the ark."""

from collections.abc import Sequence

from engine.cruise.moves import Open, Walk
from engine.cruise.rules import TILES, Cruise, CruiseEnded, NoahMoved, Opened
from engine.game import Event, Move
from grammars.narration import counted, joined, listed, named, word
from voice.cues import Sound
from voice.games.cruise import facts
from voice.host.context import Context
from voice.host.hosted_game import Reteller
from voice.host.narrator import Part

_WORRYING_WATER = 7  # tiles
_STORM = (3, 5, 7, 9)  # tiles at which the weather gets worse


class CruiseReteller(Reteller):
    def __init__(self, context: Context, game: Cruise) -> None:
        self._context, self._game = context, game
        self._turns_named = 0

    def beginning(self) -> list[Part]:
        return beginning(self._context, self._game)

    def before(self, move: Move) -> list[Part]:
        game = self._game
        if self._turns_named > len(game.history) or not isinstance(move, Open | Walk):
            return []
        self._turns_named += 1
        fields = {"player": named(game.turn), "animal": game.beside_noah}
        return [self._context.line("cruise.retold_turn", **fields)]

    def told(self, event: Event) -> list[Part]:
        return told(self._context, self._game, event)

    def standing(self) -> list[Part]:
        return [facts.status(self._context, self._game)]


def beginning(context: Context, game: Cruise, is_first_game: bool = False) -> list[Part]:
    alone = len(game.players) == 1
    crew = listed(map(named, game.players))
    has_soggy = game.suitcase_count > len(game.line)
    leaves_out_the_line = is_first_game or context.little or context.capabilities.untimed
    return [
        context.line(
            "cruise.begin_first" if is_first_game else "cruise.begin",
            crew=context.line("cruise.alone" if alone else "cruise.crew", players=crew),
            animals=counted(len(game.line), "animal"),
            count=game.suitcase_count,
            soggy=context.line("cruise.some_are_soggy") if has_soggy else "",
        ),
        "" if leaves_out_the_line else facts.line(context, game),
    ]


def told(context: Context, game: Cruise, event: Event) -> list[Part]:
    """`game` is as the event left it."""
    match event:
        case NoahMoved(_, "stay", animal):
            return [context.line("cruise.stayed", animal=animal)]
        case NoahMoved(_, way, animal):
            return [Sound("step"), context.line("cruise.stepped", step=way, animal=animal)]
        case Opened(number=number):
            named_as = naming(context, number, game.history[:-1])
            return [named_as, *_opened(context, game, event)]
        case CruiseEnded(won=True):
            turns, first = counted(len(game.history), "turn"), game.aboard[0]
            water = "dry" if not game.wet else "close" if game.wet >= _WORRYING_WATER else "damp"
            won = context.line("cruise.won", turns=turns)
            return [Sound("win"), won, context.line(f"cruise.ending_{water}", animal=first)]
        case CruiseEnded():
            lost = context.line("cruise.lost", aboard=counted(len(game.aboard), "animal"))
            return [Sound("lose"), lost, context.line("cruise.ending_swim", animal=game.line[0])]
    return []


def naming(context: Context, number: int, history: Sequence[Opened]) -> str:
    key = "cruise.naming_again" if any(o.number == number for o in history) else "cruise.naming"
    return context.line(key, suitcase=facts.suitcase(context, number))


def _opened(context: Context, game: Cruise, opened: Opened) -> list[Part]:
    if opened.animal is None:
        return _soggy(context, game, opened)
    if opened.boarded:
        return _boarded(context, game, opened, opened.animal)
    is_first_look = sum(earlier.number == opened.number for earlier in game.history) == 1
    if is_first_look and _has_time(context):
        return [Sound(opened.animal), context.line(f"animals.inside_{opened.animal}")]
    return [Sound(opened.animal), context.line("cruise.someone_else", animal=opened.animal)]


def _boarded(context: Context, game: Cruise, opened: Opened, animal: str) -> list[Part]:
    key = f"animals.boards_{animal}" if _has_time(context) else "cruise.boards"
    parts: list[Part] = [Sound("fanfare"), context.line(key, animal=animal), Sound(animal)]
    if not opened.line:
        return parts
    key = "cruise.fills_gap" if opened.filler else "cruise.noah_follows"
    count = "cruise.one_to_go" if len(opened.line) == 1 else "cruise.tally"
    tally = context.line(count, aboard=len(game.aboard), waiting=len(opened.line))
    return [*parts, joined(context.line(key, animal=game.beside_noah), tally)]


def _soggy(context: Context, game: Cruise, opened: Opened) -> list[Part]:
    parts: list[Part] = [
        Sound("splash", count=opened.spots),
        context.line("cruise.soggy", splashes=counted(opened.spots, "splash")),
        Sound("water", count=opened.wet),
    ]
    if opened.wet == TILES:
        return parts
    lines = [context.line("cruise.rises", wet=opened.wet, tiles=TILES)]
    # The flood starts at the far end of the path.
    if paddling := opened.line[TILES - opened.wet : TILES - opened.wet + opened.spots]:
        key = "cruise.wet_feet" if len(paddling) == 1 else "cruise.both_wet"
        lines.append(context.line(key, animal=paddling[0], other=word("animals", paddling[-1])))
        if _has_time(context) and not context.capabilities.untimed:
            lines.append(context.line(f"animals.wet_{paddling[0]}"))
    reached = [level for level in _STORM if opened.wet - opened.spots < level <= opened.wet]
    lines += [context.line(f"cruise.storm_{level}") for level in reached[-1:]]
    return [*parts, *lines]


def _has_time(context: Context) -> bool:
    """With no way to interrupt, the robots' turns come in one reply with the player's."""
    is_crowded = context.capabilities.untimed and context.match and context.match.setup.bots
    return context.settings.detail != "brief" and not is_crowded
