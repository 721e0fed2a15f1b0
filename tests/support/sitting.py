"""A table with no audio, on a pretend clock."""

from dataclasses import replace

from engine.game import Setup, all_options
from grammars.narration import joined
from voice.cues import Call, Say
from voice.deciding.typed import decide_typed
from voice.decision import Decision
from voice.hearing.race_words.templates import CARDS
from voice.host.game_options import GameOptions
from voice.session.autosave import Autosave
from voice.session.events import Narrated, as_json
from voice.session.session import Session, Tick
from voice.session.silent_cue_player import SilentCuePlayer
from voice.settings import Settings
from voice.signing_in import TakeVerdict

TICK = 0.05


class SlowCuePlayer(SilentCuePlayer):
    """Lines take as long as they would to say."""

    def __init__(self):
        super().__init__()
        self.overlays = []

    def seconds(self, cue):
        return len(cue.text.split()) / 3 if isinstance(cue, Say) else super().seconds(cue)

    def overlay(self, sound):
        self.overlays.append(sound)


class FakeVoices:
    """Takes every sound as the wanted word, once it has given these verdicts."""

    def __init__(self, *verdicts, players=()):
        self.players, self.offered = tuple(players), []
        self.verdicts, self.secret_words = list(verdicts), set()

    def begin(self, player):
        return _FakeSignIn(self, player)

    def clear(self):
        self.players, self.secret_words = (), set()

    def forget(self, player):
        self.players = tuple(other for other in self.players if other != player)

    def features(self, player):
        return player.encode()

    def restore(self, player, features, has_secret_words):
        self.players += (player,)


class _FakeSignIn:
    def __init__(self, voices, player):
        self._voices, self._player = voices, player
        self._cards, self.mistaken_for = list(CARDS * 2), None

    @property
    def wanted(self):
        return self._cards[0] if self._cards else None

    @property
    def is_repeating(self):
        return len(self._cards) <= len(CARDS)

    def is_faint(self, audio):
        return audio == "faint"

    def offer(self, audio, transcript, any_voice=False):
        voices = self._voices
        voices.offered.append((self._player, self.wanted, transcript))
        verdict = voices.verdicts.pop(0) if voices.verdicts else TakeVerdict.TAKEN
        self.mistaken_for = "left" if verdict is TakeVerdict.ANOTHER_CARD else "red"
        if verdict is TakeVerdict.TAKEN:
            del self._cards[0]
            voices.players += (self._player,) * (not self._cards)
        return verdict


class Sitting:
    """Methods that say something return the narrator's lines up to its next wait for a person."""

    def __init__(
        self, game=None, people=None, *, home=None, capabilities=None, slow=False, **options
    ):
        self.now, self.lines, self.events, self.calls = 0.0, [], [], []
        self.autosave = Autosave(home)
        settings = options.pop("settings", None) or self.autosave.settings()
        saved = self.autosave.unfinished() if options.pop("resume", False) else None
        settle = options.pop("settle", True)
        chosen = {name: options.pop(name, None) for name in all_options()}
        people, seed = people and tuple(people.split()), options.pop("seed", 1)
        self.cue_player = SlowCuePlayer() if slow else SilentCuePlayer()
        self.session = Session(
            GameOptions(seed, game, people, chosen=chosen, **options),
            self.cue_player,
            [self._note],
            capabilities=capabilities,
            settings=settings,
            autosave=self.autosave,
        )
        self.host = self.session.host
        self.session.begin(0.0, saved)
        self.opening = self.settle() if settle else ""

    def _note(self, event, at):
        if isinstance(event, Narrated):
            self.lines.append(event.cue.text)
            self.calls += [event.cue] if isinstance(event.cue, Call) else []
        elif line := as_json(event):
            self.events.append({"event": line.name, "at": at, **line.fields})

    @property
    def game(self):
        return self.host.match.game

    @property
    def setup(self) -> Setup:
        return self.host.match.setup

    def of(self, name):
        return [event for event in self.events if event["event"] == name]

    def type(self, text, settle=True, seat=None):
        mark = len(self.lines)
        self.session.type(text, self.now, seat)
        self.session.advance(Tick(self.now))
        return self.settle(mark) if settle else joined(*self.lines[mark:])

    def speak(self, text, settle=True, seat=None, voice=None, began=None, **signs):
        """As if the recogniser had just decided on these words."""
        mark, start = len(self.lines), self.now if began is None else began
        best = decide_typed(text, self.host.grammar, self.host.expectation)
        heard = Decision(text, None, start, None, voice, True, end=self.now, decided=self.now)
        batch = [replace(one, **signs) for one in best.decisions(heard)]
        self.session.hear(batch, [seat], self.now)
        self.session.advance(Tick(self.now))
        return self.settle(mark) if settle else joined(*self.lines[mark:])

    def wait(self, seconds, **listening):
        mark, until = len(self.lines), self.now + seconds
        while self.now < until:
            self.now += TICK
            self.session.advance(Tick(self.now, **listening))
        return joined(*self.lines[mark:])

    def until(self, condition, mark=None):
        mark, began = len(self.lines) if mark is None else mark, self.now
        while not condition():
            assert self.now < began + 600, f"stuck after {self.lines[-3:]}"
            self.wait(TICK / 2)
        return joined(*self.lines[mark:])

    def settle(self, mark=0):
        return self.until(lambda: self.host.expects() or self.host.finished, mark)

    def next_line(self):
        mark = len(self.lines)
        return self.until(lambda: len(self.lines) > mark and self.host.expects())

    def next_call(self):
        calls = len(self.calls)
        return self.until(lambda: len(self.calls) > calls and self.host.expects())


def practised(**changes):
    """Settings of someone on their tenth game."""
    return Settings(played={"bunnies": 9, "cruise": 9}, **changes)
