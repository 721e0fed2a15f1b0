"""The conversation from the welcome to the goodbye: menu, game, and perhaps another."""

from engine.bunnies.rules import Bunnies
from engine.moves import Setup
from grammars.narration import word
from voice.games.bunnies.flow import play_bunnies
from voice.games.bunnies.sign_in import needs_signing_in, sign_in
from voice.games.bunnies.who import sharing_a_microphone
from voice.games.cruise.flow import play_cruise
from voice.host import menu
from voice.host.inputs import SavedGame
from voice.host.match import Match
from voice.host.prompt import yes_or_no
from voice.host.talk import Talk
from voice.host.waits import Script
from voice.host.wishes import Wishes


def evening(talk: Talk, wishes: Wishes, saved: SavedGame | None) -> Script[None]:
    """With a saved game, or a game and its players, it asks and offers nothing."""
    if saved:
        yield from games(talk, saved)
    elif wishes.game and wishes.people:
        yield from games(talk, menu.setup_for(talk, wishes))
    else:
        talk.set_little(bool(wishes.little))
        if not talk.room.untimed:
            talk.reply(talk.line("menu.welcome"))
        yield from afresh(talk, wishes, new=False)


def afresh(talk: Talk, wishes: Wishes, new: bool = True) -> Script[None]:
    talk.match, talk.topic = None, "menu"
    talk.used_menu = True
    start = yield from menu.choose(talk, wishes, new)
    setup = start.setup if isinstance(start, SavedGame) else start
    if newcomers := needs_signing_in(talk, setup):
        yield from sign_in(talk, newcomers)
    elif sharing_a_microphone(talk, setup):
        talk.tell(talk.line("sign_in.remembered"))
    yield from games(talk, start)


def games(talk: Talk, start: Setup | SavedGame) -> Script[None]:
    setup = yield from _game(talk, start)
    if not talk.used_menu or talk.room.untimed:
        return
    while (yield from yes_or_no(talk, talk.line("menu.again", game=word("games", setup.game)))):
        setup = yield from _game(talk, Wishes.like(setup).setup())
    talk.match, talk.topic = None, "menu"
    if (yield from yes_or_no(talk, talk.line("menu.something_else"))):
        yield from afresh(talk, Wishes(setup.seed + 1, people=setup.people, little=setup.little))
    else:
        talk.reply(farewell(talk))


def farewell(talk: Talk) -> str:
    return talk.line("common.goodbye", saved=talk.saved_line())


def _game(talk: Talk, start: Setup | SavedGame) -> Script[Setup]:
    match = talk.match = Match(start, talk.emit)
    talk.topic = match.setup.game
    talk.set_little(match.setup.little)
    if not match.resumed:
        talk.count_game(match.setup.game)
    if isinstance(match.game, Bunnies):
        yield from play_bunnies(talk, match, match.game)
    else:
        yield from play_cruise(talk, match, match.game)
    return match.setup
