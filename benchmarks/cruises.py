"""Whole cruises of nine suitcases, played by real children's words amid family talk and sounds.

usage: python -m benchmarks.cruises CORPUS [--games N] [--folds DIR] [--transcript]

Each game has two children who are not in the fit, in a simulated room with the narrator's echo.
Before each turn the house makes a sound. A child says a thing once, and again only when asked.
Only suitcases asked for in a real voice are counted: synthetic voices say what no child does.
To cross-validate by child, give as --folds the folder that `python -m training --keep` filled. The
fit's own children then play, each heard by a network and a scorer that were fitted without them.
Exit status 1 if a figure misses its bar.
"""

import argparse
import pickle
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from copy import copy
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.households import Household, children_of_fold, left_out_children
from engine.cruise.bots import plan_turn
from grammars.loading import suitcase_pictures
from grammars.text import NUMBER_WORDS
from tests.support.scenes import whisper
from training.corpus import FOLDS, FOLDS_FILE
from training.house import convolved, room_response
from voice.audio import RATE
from voice.deciding.scorer import Scorer
from voice.decision import Decision
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.game_options import GameOptions
from voice.host.inputs import Capabilities
from voice.host.outputs import Configure, GameEvent
from voice.host.prompt import Confirmation
from voice.session.audio_sources import RoomSource
from voice.session.events import Narrated
from voice.session.session import Session
from voice.session.simulated_room import SimulatedRoom
from voice.settings import Settings
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import open_synthesiser

_LONGEST_GAME = 1200  # seconds
_DRAWS_BREATH = 1.4  # seconds after any other sound


class _Table:
    """It knows the game's state as its players would, from the narrator."""

    def __init__(self, session, room, children, household, tells):
        self.tally, self._tells = Counter(), tells
        self._session, self._room, self._children, self._house = session, room, children, household
        self._way = self._number = self._named = None
        self._sayings, self._is_asked, self._wants_pictures, self._quiet_from = 0, True, False, 0.0

    def note(self, event, at):
        if isinstance(event, Narrated):
            self._tells(f"{at:6.1f} {event.cue.text}")
            self._is_asked = True
            for key, _ in event.lines:
                self._wants_pictures |= "pictures" in key
        elif isinstance(event, Decision):
            self._tells(
                f"{at:6.1f}     heard {event.text!r}: {event.intent} {event.confidence:.2f}"
            )
            self._named = event.slot("number") if not event.doubtful else None
        elif isinstance(event, Configure):
            self.tally["settings changed"] += bool(event.remember.keys() - {"played"})
        elif isinstance(event, GameEvent) and event.name == "moved":
            self.tally["unasked moves"] += event.fields["way"] not in (self._way, "stay")
            self._way = "stay"
        elif isinstance(event, GameEvent) and event.name == "opened":
            self._opened(event.fields["player"], event.fields["number"])

    def _opened(self, player, number):
        is_right = number == self._number and self._sayings > 0
        self.tally["unasked moves"] += not is_right
        if self._number and NUMBER_WORDS[self._number] in self._children[player].words:
            self.tally["suitcases"] += 1
            self.tally[f"asking {self._sayings}"] += is_right
        self._way = self._number = None

    def direct(self, _):
        session, host = self._session, self._session.host
        if self._named and self._number and self._named != self._number:
            self._named = None  # the narrator names another suitcase, and the child protests
            self._say("no", after=0.8)
        elif self._room.is_sounding or session.now < self._quiet_from or not host.expects():
            pass
        elif self._number is None and not host.match.game.over:
            self._plan(host.match.game)
        elif self._is_asked:
            self._say(self._answer(host))
        return not host.finished and session.now < _LONGEST_GAME

    def _plan(self, game):
        """A child who has no reason to prefer a suitcase takes one that they can say."""
        self._way, number = plan_turn(game, "hard", len(game.history))
        own = self._children[game.turn].words
        sayable = [n for n in game.remaining if n not in game.seen and NUMBER_WORDS[n] in own]
        self._number = number if number in game.seen or not sayable else sayable[0]
        self._sayings, self._wants_pictures, self._named = 0, False, None
        self.tally["sounds of the house"] += 1
        self._place(self._house.sound(), 0.2)

    def _answer(self, host):
        if host.paused_since is not None:
            return "continue"
        if isinstance(host.wait, Confirmation):
            return "no"
        if offered := host.wait.offered:
            self._sayings += offered.slot("number") == self._number
            return (
                "yes"
                if offered.slot("number") == self._number or offered.slot("way") == self._way
                else "no"
            )
        if self._way != "stay":
            return f"move Noah {self._way}"
        self._sayings += 1
        return (suitcase_pictures() if self._wants_pictures else NUMBER_WORDS)[self._number]

    def _say(self, text, after=0.3):
        self._tells(f"{self._session.now:6.1f}   > {text}")
        self._place(self._children[self._session.host.match.game.turn].speak(text), after)
        self._is_asked = False

    def _place(self, sound, after):
        chance = self._house.chance
        wet = convolved(sound, room_response(chance, chance.uniform(6, 20)))
        self._room.place(
            (part for part in [np.pad(wet[:, None], ((0, 0), (0, 1)))]), self._session.now + after
        )
        self._quiet_from = self._session.now + after + len(sound) / RATE + _DRAWS_BREATH


def _strangers(corpus, folds, seed):
    """Two children, with a recogniser and a scorer that have never heard them."""
    children, recogniser, scorer, pair = left_out_children(corpus), copy(whisper()), None, seed
    if folds:
        pair, fold = divmod(seed, FOLDS)
        weights, recogniser.network = pickle.loads((folds / FOLDS_FILE).read_bytes())[fold]
        children, scorer = children_of_fold(corpus, fold), Scorer(weights)
    able = [c for c in children if len(c.words.keys() & set(NUMBER_WORDS[1:10])) > 2]
    red, blue = (able[(2 * pair + seat) % len(able)] for seat in range(2))
    return {"red": red, "blue": blue}, recogniser, scorer


def play(corpus, folds, tells, seed):
    children, recogniser, scorer = _strangers(corpus, folds, seed)
    options = GameOptions(seed, "cruise", tuple(children), chosen={"animals": 7, "soggy": 2})
    settings = Settings(played={"cruise": 9}, detail="brief")
    with closing(open_synthesiser()) as synthesiser:
        player = AudioCuePlayer(synthesiser, settings, realtime=False)
        session = Session(
            options, player, capabilities=Capabilities(voices=SignIns()), settings=settings
        )
        room = SimulatedRoom(seed, noise=3e-4)
        table = _Table(session, room, children, Household(corpus, seed), print if tells else str)
        session.subscribe(table.note)
        session.begin()
        source = RoomSource(room, table.direct, recogniser)
        source.scorer = scorer
        session.run(source)
    return table.tally + Counter(finished=session.host.finished)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--games", type=int, default=9)
    parser.add_argument("--folds", type=Path, metavar="DIR", help="cross-validate by child")
    parser.add_argument("--transcript", action="store_true", help="print each game, one at a time")
    options = parser.parse_args()
    with ProcessPoolExecutor(1 if options.transcript else None) as pool:
        game = partial(play, options.corpus, options.folds, options.transcript)
        tally = sum(pool.map(game, range(options.games)), Counter())
    first = 100 * tally["asking 1"] / tally["suitcases"]
    second = first + 100 * tally["asking 2"] / tally["suitcases"]
    print(f"games finished: {tally['finished']} of {options.games}")
    print(f"lines of family talk and household sounds: {tally['sounds of the house']}")
    print(
        f"of {tally['suitcases']} suitcases, opened at the first asking: {first:.0f}% (at least 55)"
    )
    print(f"by the second, where a yes to a question counts as one: {second:.0f}% (at least 90)")
    print(f"unasked moves: {tally['unasked moves']} (at most {options.games / 3:.0f})")
    print(f"settings changed: {tally['settings changed']} (none)")
    is_heard = first >= 55 and second >= 90 and tally["finished"] == options.games
    return int(
        not is_heard or 3 * tally["unasked moves"] > options.games or tally["settings changed"] > 0
    )


if __name__ == "__main__":
    sys.exit(main())
