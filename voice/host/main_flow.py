"""The conversation from the welcome to the goodbye: menu, game, and perhaps another."""

from functools import partial
from typing import Any

from engine.game import SavedGame, Setup
from grammars.narration import word
from voice.host import menu, results, voice_choice
from voice.host.context import Context
from voice.host.game_options import GameOptions, change_intents
from voice.host.hosted_game import GAMES, opening_event
from voice.host.match import Match
from voice.host.outputs import GameBegan
from voice.host.prompt import Ask, Prompt, also_yes, yes_or_no
from voice.host.waits import Script


def welcome(
    context: Context, options: GameOptions, start: Setup | SavedGame | None
) -> Script[None]:
    """With a game to start or go on with, or a game and its players, it asks nothing."""
    if start:
        yield from games(context, start)
    elif options.game and options.people:
        context.roster.recall(options.people)
        yield from games(context, menu.setup_for(context, options))
    else:
        context.set_little(bool(options.little))
        if not (context.capabilities.untimed or context.roster.last_table):
            context.reply(context.line("menu.welcome"))
        yield from voice_choice.offer_once(context, bool(options.little))
        yield from afresh(context, options, new=False)


def afresh(context: Context, options: GameOptions, new: bool = True) -> Script[None]:
    context.go_to_menu()
    yield from _begin(context, (yield from menu.choose(context, options, new)))


def _begin(context: Context, start: Setup | SavedGame) -> Script[None]:
    setup = start.table if isinstance(start, SavedGame) else start
    context.seat_people(setup.people, resumed=isinstance(start, SavedGame))
    yield from GAMES[setup.game].before_play(context, setup)
    yield from games(context, start)


def switch(context: Context, options: GameOptions, is_to_finish: bool) -> Script[None]:
    """From the middle of another game, which stays saved."""
    match = context.match
    is_worth_keeping = bool(match and match.moves and not match.game.over)
    if is_worth_keeping and context.capabilities.is_saved():
        context.reply(context.line("serving.other_saved", game=word("games", context.topic)))
    start: Setup | SavedGame = menu.setup_for(context, options)
    context.leave_match()
    if saved := context.capabilities.unfinished(options.game):
        question = context.line("menu.continue_that", game=word("games", options.game))
        if is_to_finish or (yield from yes_or_no(context, question)):
            start = saved
    yield from _begin(context, start)


def games(context: Context, start: Setup | SavedGame | Match[Any]) -> Script[None]:
    """A match goes on from where it stands, with no introduction."""
    setup = yield from _game(context, start)
    if not context.used_menu or context.capabilities.untimed:
        return
    while options := (yield from _another(context, setup)):
        before, setup = setup, menu.setup_for(context, options)
        if (setup.game, setup.people) != (before.game, before.people):
            yield from GAMES[setup.game].before_play(context, setup)
        setup = yield from _game(context, setup)
    context.go_to_menu()
    if (yield from yes_or_no(context, context.line("menu.something_else"))):
        table = GameOptions(setup.seed + 1, people=setup.people, little=setup.little)
        yield from afresh(context, table)
    else:
        context.reply(farewell(context))


def farewell(context: Context) -> str:
    return context.line("common.goodbye", saved=context.saved_line())


def _another(context: Context, setup: Setup) -> Script[GameOptions | None]:
    """The game is over, so a change to the table needs no confirming."""
    question = context.line("menu.again", game=word("games", setup.game))
    intents = ("yes", "no", "skip", "same_table", *change_intents())
    help_ = context.line("menu.again_help", question=question)
    prompt = Prompt(
        context, Ask(lambda: [question], intents, help_, "yes", (), True, (), also_yes(question))
    )
    options = GameOptions.like(setup)
    while (said := (yield from prompt.answer())).intent in change_intents():
        if limit := options.limit_met_by(said):
            context.reply(context.line(limit))
        options = options.changed_by(said)
        if not context.chain.has_more:
            return options
    return None if said.intent in ("no", "skip") else options


def _game(context: Context, start: Setup | SavedGame | Match[Any]) -> Script[Setup]:
    if isinstance(start, Match):
        match, match.is_under_way = start, True
    else:
        setup = start.setup if isinstance(start, SavedGame) else start
        count = partial(results.count, context)
        match = Match(start, GAMES[setup.game].json_of, context.emit, count)
        context.emit(GameBegan(setup, match.resumed))
        context.emit(opening_event(match.setup, match.game, match.resumed))
        context.begin_match(match)
        results.recall(context, match)
    yield from GAMES[match.setup.game].play(context, match)
    context.note_ending()
    results.tell_news(context, match)
    return match.setup
