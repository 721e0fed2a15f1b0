from types import SimpleNamespace

from voice.audio.devices import MicSpec
from voice.cues import Backdrop
from voice.decision import Decision
from voice.host.game_options import GameOptions
from voice.session.session import Tick
from voice.session.silent_cue_player import SilentCuePlayer
from voice.smart_speaker import running


class Television:
    """Talk that never stops, so that the host never pauses for silence."""

    def __init__(self, *_, **__):
        pass

    def ticks(self, session):
        for second in range(0, round(2 * running.IGNORED_FOR), 5):
            session.hear(
                [Decision("and now for the weather", None, second, spoken=True)], [None], second
            )
            yield Tick(second)


def test_the_rain_stops_when_it_rests_from_a_game_that_was_ignored(monkeypatch):
    monkeypatch.setattr(running, "LiveSource", Television)
    cue_player, backdrops, said = SilentCuePlayer(), [], []
    cue_player.set_backdrop = backdrops.append
    equipment = SimpleNamespace(
        cue_player=cue_player,
        clock=SimpleNamespace(now=lambda: 0.0),
        listening=None,
        output_failure=None,
        narrator_voices=list,
        play=lambda line, meanwhile: said.append(line),
    )
    table = GameOptions(1, "cruise", ("red",))
    options = running.SpeakerOptions(table, True, 30, MicSpec())
    running._Speaker(options, None, lambda _: None)._host(equipment, table)
    assert said and (backdrops[-2].place, backdrops[-1]) == ("rain", Backdrop())
