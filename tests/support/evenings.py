"""A household that plays whole games by typing, evening after evening."""

import re
from collections import defaultdict

from engine.bunnies.bots import STYLES, Bot
from engine.bunnies.cards import LANES, SAFE
from engine.bunnies.farm_course import FarmCourse
from engine.chance import Chance
from engine.cruise.bots import plan_turn
from engine.cruise.rules import Cruise
from grammars import Command
from tests.support.sitting import TICK, Sitting
from voice.decision import Decision
from voice.session.events import CueBegan, Narrated

_THINKING = 1.5  # seconds, when there is no clock
NAMES = {"red": "Sam", "blue": "Mia"}
PROGRAMME = (
    {"game": "bunnies", "bots": 1},
    {"game": "bunnies", "little": True},
    {"game": "cruise"},
)


class Players:
    """Everyone at the table plays as the bot of that skill would, and takes time over it."""

    def __init__(self, session, skill="normal", reaction=None):
        self._session, self._skill, self._reaction = session, skill, reaction
        self._bots, self._due = {}, {}

    def act(self, now):
        host, match = self._session.host, self._session.host.match
        for player in match.setup.people:
            chance = Chance(match.setup.seed, "person", player)
            bot = self._bots.setdefault(player, Bot(player, STYLES[self._skill], chance))
            is_wanted = host.expects(Decision("", Command("play"), now, seat=player))
            # Someone who is about to speak is not put off by the next call.
            is_wanted |= player in self._due and bool(host.wait and host.wait.is_race)
            if match.game.over or not is_wanted or match.game.turn not in (None, player):
                self._due.pop(player, None)
            elif player not in self._due:
                delay = (self._reaction or bot.reaction()) if host.wait.is_race else _THINKING
                self._due[player] = now + delay, self._words(bot, match.game, match.setup.seed)
            elif now >= self._due[player][0]:
                self._session.type(self._due.pop(player)[1], now, player)

    def _words(self, bot, game, seed):
        if isinstance(game, Cruise):
            way, number = plan_turn(game, self._skill, seed)
            return f"open suitcase {number}" if way == "stay" or game.has_moved else f"move {way}"
        if isinstance(game, FarmCourse):
            return game.riddle.animals[LANES.index(bot.guess(game.riddle))]
        if game.question:
            choice = bot.answer(game, game.question)
            return {"abs": "brakes", "starter": "flag"}.get(choice, choice)
        if not game.hand(bot.player):
            return "stop"
        return bot.card(game, game.pile[-1].track if game.pile else None)


def play_on(sitting, until=None, **style):
    """By default, until the narrator has finished telling of the game's end."""
    players, began = Players(sitting.session, **style), sitting.now
    until = until or (lambda: sitting.game.over and not sitting.session.queued)
    while not until():
        assert sitting.now < began + 3600, f"stuck after {sitting.lines[-3:]}"
        players.act(sitting.now)
        sitting.wait(TICK / 2)
    return sitting


def played(game, people, style=None, **options):
    """A whole game, as people get it who ask for nothing."""
    sitting = play_on(Sitting(game, people, **{"newest": True} | options), **style or {})
    sitting.autosave.close()
    return sitting


def evening(home, number, programme=PROGRAMME):
    """Each game is a run of the program of its own. Returns all that the narrator said."""
    lines = []
    for place, table in enumerate(programme):
        people, seed = " ".join(NAMES), 10 * number + place
        sitting = Sitting(people=people, home=home, seed=seed, newest=True, slow=True, **table)
        for colour, name in NAMES.items() if (number, place) == (1, 0) else ():
            sitting.type(f"{colour} is called {name}")
            sitting.type("yes")
        lines += play_on(sitting).lines
        sitting.autosave.close()
    return lines


def flourishes(lines):
    """Each wording heard that has alternatives, with whether it came again before all of those."""
    rounds = defaultdict(set)
    for wording in (wording for line in lines for wording in getattr(line, "wordings", ())):
        heard = rounds[wording.kind]
        yield wording, wording.text in heard
        heard.add(wording.text)
        if heard == set(wording.kind):
            heard.clear()


class AttentiveChild:
    """Knows of the farm only what it has heard: the narrator's words, and the animals' cries."""

    def __init__(self, sitting):
        self._sitting, self._cries, self._keepers = sitting, [], {}
        sitting.session.subscribe(self._hear)

    def _hear(self, event, _):
        if isinstance(event, Narrated):
            kept = re.findall(r"The (\w+) has the (\w+)\.", event.cue.text)
            self._keepers |= {thing: animal for animal, thing in kept}
        elif isinstance(event, CueBegan) and (name := getattr(event.cue, "name", None)):
            self._cries.append(name)

    def answer(self, question, choices):
        if wanted := re.search(r"who has the (\w+)", question):
            return self._keepers[wanted[1]]
        if "quiet" in question:
            return next(animal for animal in choices if animal not in self._cries[-2:])
        return self._cries[-1]


def farm_score(seed, choose=None):
    """The coins found by a child who answers `choose(choices)`, or else pays attention."""
    sitting = Sitting(
        "bunnies", "red", seed=seed, little=True, newest=True, slow=True, settle=False
    )
    child = AttentiveChild(sitting)
    sitting.settle()
    while not sitting.game.over:
        choices = re.findall(r'"(\w+)"', question := sitting.lines[-1])
        sitting.type(choose(choices) if choose else child.answer(question, choices))
    return sitting.game.scores["red"]


def roads(decks):
    """The different ones, with all obstacles counted as one."""
    tracks = (card.track for deck in decks.values() for card in deck)
    return {tuple(t if t in SAFE else "block" for t in track.lanes.values()) for track in tracks}
