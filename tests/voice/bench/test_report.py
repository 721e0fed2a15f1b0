import base64
from html.parser import HTMLParser

import numpy as np

from tests.support.bench import SHIPPED, check
from voice.audio import RATE
from voice.audio.files import read_mono
from voice.bench.picture import Picture
from voice.bench.report import write_report
from voice.bench.results import Result
from voice.bench.rulings import Event
from voice.hearing.heard import Heard


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], {}
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.setdefault(self.lasttag, []).append(data)


def test_a_scenario_gets_a_timeline_audio_and_a_table_with_the_same_facts(tmp_path):
    check(SHIPPED / "scenarios/near-simultaneous plays.toml", "--report", tmp_path / "page.html")
    page = Page(tmp_path / "page.html")
    assert {"go straight", "2. red straight"} <= set(page.texts["text"]) & set(page.texts["td"])
    assert {"Microphone 1, blue", "Arbiter's order", "Narrator"} <= set(page.texts["td"])
    assert sum(attrs.get("class") == "wave" for _, attrs in page.tags) == 2
    sources = [attrs[key] for _, attrs in page.tags for key in ("src", "href") if key in attrs]
    assert len(sources) == 2
    for source in sources:
        data = base64.b64decode(source.removeprefix("data:audio/ogg;base64,"), validate=True)
        (tmp_path / "lane.opus").write_bytes(data)
        assert np.abs(read_mono(tmp_path / "lane.opus")).max() > 0.2


def test_names_and_transcripts_stay_text(tmp_path):
    markup = '"><img src=x></svg>&amp;'
    result = Result(markup + "\udcff", "scenario", "whisper", differences=[markup])
    result.heard, result.events = [Heard(0, 0, 1, 1, markup)], [Event("say", 1, {"text": markup})]
    with (tmp_path / "page.html").open("w", encoding="utf-8") as file:
        write_report([result, Result(markup, "clip", "whisper", error=markup)], file)
    page = Page(tmp_path / "page.html")
    assert "img" not in dict(page.tags)
    assert page.texts["td"].count(markup) == page.texts["li"].count(markup) == 2


def test_a_long_outline_is_coarser_and_keeps_its_peaks_in_place(tmp_path):
    picture, audio = Picture(tmp_path), np.zeros((70 * RATE, 1), np.float32)
    audio[[10 * RATE, 65 * RATE]] = 1
    for block in np.array_split(audio, 333):
        picture.add(block)
    (lane,) = picture.finish()
    assert len(lane.peaks) == 3500
    assert list(np.flatnonzero(lane.peaks) * lane.column_seconds) == [10, 65]
