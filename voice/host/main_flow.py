"""The conversation from the welcome to the goodbye: menu, game, and perhaps another."""

from typing import Any

from engine.game import SavedGame, Setup
from grammars.narration import word
from voice.host import menu
from voice.host.context import Context
from voice.host.game_options import GameOptions
from voice.host.hosted_game import GAMES, opening_event
from voice.host.match import Match
from voice.host.outputs import GameBegan
from voice.host.prompt import yes_or_no
from voice.host.waits import Script


def welcome(
    context: Context, options: GameOptions, start: Setup | SavedGame | None
) -> Script[None]:
    """With a game to start or go on with, or a game and its players, it asks nothing."""
    if start:
        yield from games(context, start)
    elif options.game and options.people:
        yield from games(context, menu.setup_for(context, options))
    else:
        context.set_little(bool(options.little))
        if not context.capabilities.untimed:
            context.reply(context.line("menu.welcome"))
        yield from afresh(context, options, new=False)


def afresh(context: Context, options: GameOptions, new: bool = True) -> Script[None]:
    context.go_to_menu()
    start = yield from menu.choose(context, options, new)
    setup = start.setup if isinstance(start, SavedGame) else start
    yield from GAMES[setup.game].before_play(context, setup)
    yield from games(context, start)


def games(context: Context, start: Setup | SavedGame) -> Script[None]:
    setup = yield from _game(context, start)
    if not context.used_menu or context.capabilities.untimed:
        return
    game = word("games", setup.game)
    while (yield from yes_or_no(context, context.line("menu.again", game=game))):
        setup = yield from _game(context, GameOptions.like(setup).setup())
    context.go_to_menu()
    if (yield from yes_or_no(context, context.line("menu.something_else"))):
        table = GameOptions(setup.seed + 1, people=setup.people, little=setup.little)
        yield from afresh(context, table)
    else:
        context.reply(farewell(context))


def farewell(context: Context) -> str:
    return context.line("common.goodbye", saved=context.saved_line())


def _game(context: Context, start: Setup | SavedGame) -> Script[Setup]:
    setup = start.setup if isinstance(start, SavedGame) else start
    hosted = GAMES[setup.game]
    match: Match[Any] = Match(start, hosted.json_of, context.emit)
    context.emit(GameBegan(setup, match.resumed))
    context.emit(opening_event(setup, match.game, match.resumed))
    context.begin_match(match)
    yield from hosted.play(context, match)
    return setup
