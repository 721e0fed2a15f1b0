"""The conversation from the welcome to the goodbye: menu, game, and perhaps another."""

from engine.bunnies.rules import Bunnies
from engine.moves import Setup
from grammars.narration import word
from voice.games.bunnies.flow import play_bunnies
from voice.games.bunnies.sign_in import needs_signing_in, sign_in
from voice.games.bunnies.who import sharing_a_microphone
from voice.games.cruise.flow import play_cruise
from voice.host import menu
from voice.host.context import Context
from voice.host.game_options import GameOptions
from voice.host.inputs import SavedGame
from voice.host.match import Match
from voice.host.prompt import yes_or_no
from voice.host.waits import Script


def main_flow(context: Context, game_options: GameOptions, saved: SavedGame | None) -> Script[None]:
    """With a saved game, or a game and its players, it asks and offers nothing."""
    if saved:
        yield from games(context, saved)
    elif game_options.game and game_options.people:
        yield from games(context, menu.setup_for(context, game_options))
    else:
        context.set_little(bool(game_options.little))
        if not context.capabilities.untimed:
            context.reply(context.line("menu.welcome"))
        yield from afresh(context, game_options, new=False)


def afresh(context: Context, game_options: GameOptions, new: bool = True) -> Script[None]:
    context.match, context.topic = None, "menu"
    context.used_menu = True
    start = yield from menu.choose(context, game_options, new)
    setup = start.setup if isinstance(start, SavedGame) else start
    if newcomers := needs_signing_in(context, setup):
        yield from sign_in(context, newcomers)
    elif sharing_a_microphone(context, setup):
        context.tell(context.line("sign_in.remembered"))
    yield from games(context, start)


def games(context: Context, start: Setup | SavedGame) -> Script[None]:
    setup = yield from _game(context, start)
    if not context.used_menu or context.capabilities.untimed:
        return
    while (
        yield from yes_or_no(context, context.line("menu.again", game=word("games", setup.game)))
    ):
        setup = yield from _game(context, GameOptions.like(setup).setup())
    context.match, context.topic = None, "menu"
    if (yield from yes_or_no(context, context.line("menu.something_else"))):
        yield from afresh(
            context, GameOptions(setup.seed + 1, people=setup.people, little=setup.little)
        )
    else:
        context.reply(farewell(context))


def farewell(context: Context) -> str:
    return context.line("common.goodbye", saved=context.saved_line())


def _game(context: Context, start: Setup | SavedGame) -> Script[Setup]:
    match = context.match = Match(start, context.emit)
    context.topic = match.setup.game
    context.set_little(match.setup.little)
    if not match.resumed:
        context.count_game(match.setup.game)
    if isinstance(match.game, Bunnies):
        yield from play_bunnies(context, match, match.game)
    else:
        yield from play_cruise(context, match, match.game)
    return match.setup
