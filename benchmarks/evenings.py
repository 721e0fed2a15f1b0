"""Whether the tenth evening is still fresh, fair and quick.

usage: python -m benchmarks.evenings [PART ...] [--corpus DIR]

The people are bots that type, so their timing is a model. `natural_voice` needs Piper (`playbyear
setup --also-voices`), and takes four minutes of real time on a machine that should be otherwise
idle. The parts of `benchmarks.music` run too. Exit status 1 if a figure misses its bar.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import mean, median
from unittest.mock import patch

import numpy as np

from benchmarks import music
from benchmarks.figures import AtLeast, run_parts
from engine.bunnies.cards import LANES
from engine.bunnies.farm_course import ANIMALS
from engine.bunnies.fresh_deck import fresh_decks
from engine.bunnies.rules import Phase
from engine.seats import COLOURS
from tests.support.evenings import Players, evening, farm_score, flourishes, roads
from tests.support.in_process import playbyear
from tests.support.lines import keys
from tests.support.sitting import practised
from voice.audio.mixer import OUTPUT_RATE, frames_in
from voice.cues import Call, Say
from voice.host.game_options import GameOptions
from voice.host.inputs import Capabilities
from voice.session.session import Session, Tick
from voice.speaking import piper
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import open_synthesiser

EVENINGS, GAMES = 10, 1000
_BLOCK = 0.02  # seconds
_AFTER_A_REPLAY = {"bunnies.warm_up", "bunnies.stage", "commentary.winner", "commentary.winners"}
_MEMORIES = ("evenings.race_", "evenings.voyage_")


def ten_evenings(_):
    """Two children play a race, a little race and a cruise each evening, on one home."""
    with tempfile.TemporaryDirectory() as home:
        evenings = [evening(Path(home), number) for number in range(1, EVENINGS + 1)]
    lines = [line for told in evenings for line in told]
    heard = list(flourishes(lines))
    yield (
        f"flourishes heard again before the rest of their kind, % of {len(heard)}",
        100 * mean(is_early for _, is_early in heard),
        0,
    )
    times = Counter(wording.text for wording, _ in heard)
    yield "different flourishes", len(times), None
    yield "flourishes heard before at all, %", 100 * (1 - len(times) / len(heard)), None
    recalled = sum(key.startswith(_MEMORIES) for line in lines for key in keys(line))
    yield "games that recall last time, of the 28 that can", recalled, AtLeast(28)
    for number, told in enumerate(evenings, start=1):
        if badges := sum("evenings.new_badge" in keys(line) for line in told):
            yield f"badges announced on evening {number}", badges, None


def simulated(*options, games=GAMES):
    """The events of `playbyear simulate`."""
    run = playbyear("simulate", "bunnies", "--games", games, "--seed", 1, "--json", *options)
    return [json.loads(line) for line in run.out.splitlines()]


def boss(_):
    """Both have the same time to play in, so whoever plays more cards plays them quicker."""
    for deck in ("classic", "fresh"):
        *events, summary = simulated("--skill", "boss,hard", "--deck", deck)
        cards = Counter(event["player"] for event in events if event["event"] == "verdict")
        yield f"wins against hard, {deck} deck, %", summary["percent_won"]["red"], AtLeast(60)
        yield f"its cards for 100 of hard's, {deck} deck", 100 * cards["red"] / cards["blue"], 100


def fresh_deck(_):
    """The bars are three standard errors from an even share."""
    counts = [len(roads(fresh_decks(seed))) for seed in range(GAMES)]
    yield f"different roads, the fewest in {GAMES} decks", min(counts), AtLeast(24)
    for what, options, rivals in (
        ("colour of four", ("--bots", 4), COLOURS),
        ("lane", ("--bots", 3, "--skill", ",".join(LANES)), COLOURS[:3]),
    ):
        won, even = simulated("--deck", "fresh", *options)[-1]["percent_won"], 100 / len(rivals)
        most = round(even + 3 * (even * (100 - even) / GAMES) ** 0.5, 1)
        yield f"wins of the worst {what}, %", min(map(won.get, rivals)), None
        yield f"wins of the best {what}, %", max(map(won.get, rivals)), most
        yield f"wins of the starter of {len(rivals)}, %", won["starter"], most


def little_race(_):
    """Scores include the three coins that everyone starts with."""
    habits = {f"the {n}": lambda choices, n=n: choices[n] for n in range(len(LANES))}
    habits |= {a: lambda choices, a=a: a if a in choices else choices[0] for a in ANIMALS}
    seeds = range(40)
    attentive = mean(map(farm_score, seeds))
    best = max(mean(farm_score(seed, habit) for seed in seeds) for habit in habits.values())
    yield f"an attentive child's score, mean of {len(seeds)} games", attentive, None
    yield f"the best of {len(habits)} fixed answers, % of that", 100 * best / attentive, 80


def short_replay(_):
    """From a stage's first verdict to the end of its scores, less the time taken to answer."""
    for people in (1, 2, 4):
        lengths = []
        for seed in range(4):
            table = GameOptions(seed, "bunnies", COLOURS[:people], 4 - people, newest=True)
            lengths += _replay_lengths(table)
        who = f"{people} of four racers human"
        yield f"{who}, median of {len(lengths)} stages, s", median(lengths), None
        yield f"{who}, longest, s", max(lengths), 20


def _replay_lengths(table):
    settings, lengths = practised(replay="short"), Counter()
    with closing(open_synthesiser()) as synthesiser:
        cue_player = AudioCuePlayer(synthesiser, settings, realtime=False)
        session, stage = Session(table, cue_player, settings=settings), None
        for _ in _played(session, "hard"):
            game, cue = session.host.match.game, next(iter(session.queued), None)
            told = keys(cue.text) if cue else []
            if game.phase is Phase.REPLAY and not session.host.wait.takes_cards:
                stage = game.stage
            if _AFTER_A_REPLAY & set(told):
                stage = None
            if stage and not session.host.expects():
                lengths[stage] += _BLOCK
    return list(lengths.values())


def _played(session, skill):
    """Yields the time after each block, until the game is over."""
    session.begin()
    players, now = Players(session, skill), 0.0
    while not session.host.finished:
        session.cue_player.render(frames_in(_BLOCK))
        session.advance(Tick(now := now + _BLOCK))
        players.act(now)
        yield now


class _TimedPlayer(AudioCuePlayer):
    """Notes how long each sentence and call was due before it had been rendered."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.waits, self._due = [], None

    def _begin_next(self, frame):
        piece = self._queue[0] if self._queue else None
        if piece and (self._due is None or self._due[0] is not piece):
            self._due = piece, frame
        if has_begun := super()._begin_next(frame):
            self.waits.append((piece.cue, 1000 * (frame - self._due[1]) / OUTPUT_RATE))
        return has_begun


def natural_voice(_):
    """Each game begins with an empty cache and a voice that has yet to load. No microphone."""
    voice, folder, waits = piper.PREFIX + piper.VOICE, piper.voices_folder(), []
    if voice not in piper.installed_voices():
        sys.exit("natural_voice needs Piper: run playbyear setup --also-voices")
    settings = practised(voice=voice)
    for name, seconds, table in (
        ("race", 110, GameOptions(1, "bunnies", COLOURS[:2], 1, newest=True)),
        ("cruise", 70, GameOptions(1, "cruise", COLOURS[:2], newest=True)),
        ("little race", 60, GameOptions(1, "bunnies", COLOURS[:1], little=True, newest=True)),
    ):
        with (
            tempfile.TemporaryDirectory() as empty,
            patch("voice.storage.places.speech_cache", return_value=Path(empty)),
            patch.object(piper, "voices_folder", return_value=folder),
            closing(open_synthesiser(voice)) as synthesiser,
            closing(_TimedPlayer(synthesiser, settings, realtime=True)) as cue_player,
        ):
            capabilities, began = Capabilities(speaks=True), time.monotonic()
            session = Session(table, cue_player, capabilities=capabilities, settings=settings)
            for now in _played(session, "normal"):
                time.sleep(max(0, began + now - time.monotonic()))
                if now > seconds:
                    break
        waits += cue_player.waits
        lines = [wait for cue, wait in cue_player.waits if isinstance(cue, Say)]
        yield f"{name}: wait before a sentence, median of {len(lines)}, ms", median(lines), 150
        yield f"{name}: the same, 90th percentile, ms", np.percentile(lines, 90), None
    calls = [wait for cue, wait in waits if isinstance(cue, Call)]
    # A call is put together on another thread, so it may miss the block in which it was asked for.
    yield f"calls late, of {len(calls)}", sum(wait > 1000 * _BLOCK for wait in calls), 0


PARTS = {
    part.__name__: part
    for part in (ten_evenings, boss, fresh_deck, little_race, short_replay, natural_voice)
}

if __name__ == "__main__":
    sys.exit(run_parts(__doc__, PARTS | music.OTHERS, music.WITH_REAL_VOICES))
