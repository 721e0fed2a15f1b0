"""Tells what happens on the way to the ark."""

from engine.cruise.rules import TILES, Cruise, CruiseEnded, NoahMoved, Opened
from engine.game import Event, Move
from grammars.narration import counted, joined, listed, named
from voice.cues import Sound
from voice.games.cruise import facts
from voice.host.context import Context
from voice.host.hosted_game import Reteller
from voice.host.narrator import Part

_WORRYING_WATER = 7  # tiles


class CruiseReteller(Reteller):
    def __init__(self, context: Context, game: Cruise) -> None:
        self._context, self._game = context, game
        self._turns_named = 0

    def beginning(self) -> list[Part]:
        return beginning(self._context, self._game)

    def before(self, move: Move) -> list[Part]:
        game = self._game
        if self._turns_named > len(game.history):
            return []
        self._turns_named += 1
        fields = {"player": named(game.turn), "animal": game.beside_noah}
        return [self._context.line("cruise.retold_turn", **fields)]

    def told(self, event: Event) -> list[Part]:
        return told(self._context, self._game, event)

    def standing(self) -> list[Part]:
        return [facts.status(self._context, self._game)]


def beginning(context: Context, game: Cruise) -> list[Part]:
    alone = len(game.players) == 1
    crew = listed(map(named, game.players))
    return [
        context.line(
            "cruise.begin",
            crew=context.line("cruise.alone" if alone else "cruise.crew", players=crew),
            animals=counted(len(game.line), "animal"),
            count=game.suitcase_count,
        ),
        "" if context.little else facts.line(context, game),
    ]


def told(context: Context, game: Cruise, event: Event) -> list[Part]:
    """`game` is as the event left it."""
    match event:
        case NoahMoved(_, "stay", animal):
            return [context.line("cruise.stayed", animal=animal)]
        case NoahMoved(_, way, animal):
            return [Sound("step"), context.line("cruise.stepped", step=way, animal=animal)]
        case Opened(number=number):
            return [naming(context, number), *_opened(context, game, event)]
        case CruiseEnded(won=True):
            return [
                Sound("win"),
                context.line("cruise.won", turns=counted(len(game.history), "turn")),
            ]
        case CruiseEnded():
            aboard = counted(len(game.aboard), "animal")
            return [Sound("lose"), context.line("cruise.lost", aboard=aboard)]
    return []


def naming(context: Context, number: int) -> str:
    return context.line("cruise.naming", suitcase=facts.suitcase(context, number))


def _opened(context: Context, game: Cruise, opened: Opened) -> list[Part]:
    if opened.spots:
        return _soggy(context, game, opened)
    if not opened.boarded:
        return [context.line("cruise.someone_else", animal=opened.animal)]
    boards = context.line("cruise.boards", animal=opened.animal)
    if not opened.line:
        return [Sound("fanfare"), boards]
    key = "cruise.fills_gap" if opened.filler else "cruise.noah_follows"
    gap = context.line(key, animal=game.beside_noah)
    count = "cruise.one_to_go" if len(opened.line) == 1 else "cruise.tally"
    tally = context.line(count, aboard=len(game.aboard), waiting=len(opened.line))
    return [Sound("fanfare"), joined(boards, gap), tally]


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
    paddling = opened.line[TILES - opened.wet : TILES - opened.wet + opened.spots]
    if opened.wet >= _WORRYING_WATER:
        lines.append(context.line("cruise.careful"))
    elif paddling:
        lines.append(context.line("cruise.wet_feet", animal=paddling[0]))
    return [*parts, joined(*lines)]
