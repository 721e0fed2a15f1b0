"""How long a replay of four racers takes to hear: python -m benchmarks.replays

Bots play, and the real voice tells each replay at the default rate. The time that people take
over their own turbo and question-mark answers is not in it.
"""

from contextlib import closing
from statistics import median

from engine.game import Setup
from engine.seats import COLOURS
from tests.support.bots import played_by_bots
from voice.audio.mixer import OUTPUT_RATE
from voice.host.outputs import GameEvent
from voice.host.retelling import retell
from voice.settings import DETAILS, Settings
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import open_synthesiser

GAMES = 4


def replays(seed, settings):
    """For each stage: how many cards were judged, and the cues that told them."""
    setup = Setup("bunnies", COLOURS, seed)
    saved = played_by_bots(setup)
    cards, cues = 0, []
    for _, told in retell(saved, settings):
        if not isinstance(told, GameEvent):
            cues += [told] if cards else []
        elif told.name == "verdict":
            cards += 1
        elif cards:
            yield cards, cues
            cards, cues = 0, []


def seconds(cues, synthesiser, settings):
    cue_player = AudioCuePlayer(synthesiser, settings, realtime=False)
    for cue in cues:
        cue_player.queue(cue)
    while True:
        cue_player.render(OUTPUT_RATE)
        for report in cue_player.progress(float("inf")):
            if report.ended and report.cue is cues[-1]:
                return report.at


with closing(open_synthesiser()) as synthesiser:
    for detail in DETAILS:
        settings = Settings(detail=detail)
        stages = [cue_player for seed in range(GAMES) for cue_player in replays(seed, settings)]
        lengths = [seconds(cues, synthesiser, settings) for _, cues in stages]
        print(
            f"{detail} detail: median {median(cards for cards, _ in stages):.0f} cards in "
            f"{median(lengths):.0f} s, from {min(lengths):.0f} to {max(lengths):.0f} s"
        )
