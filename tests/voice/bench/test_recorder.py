import resource
from contextlib import closing

import numpy as np
import pytest

from grammars import load_grammar
from voice.audio import RATE
from voice.audio.files import open_audio
from voice.bench.recorder import Recorder
from voice.errors import BadInput
from voice.session.transcript import TextTranscript

SECOND = np.random.default_rng(0).uniform(-1, 1, (RATE, 3)).astype(np.float32)


def listen(recorder):
    recorder.listened(SECOND[:, :2], SECOND[:, 2], load_grammar("menu"), [])


def samples(path):
    with open_audio(path) as file:
        return np.vstack(list(file.blocks()))


def test_every_sample_is_kept_exactly_even_before_it_is_closed(tmp_path):
    with closing(Recorder(tmp_path, ["red", None], pytest.fail)) as recorder:
        listen(recorder)
        assert np.array_equal(samples(tmp_path / "microphones.wav"), SECOND[:, :2])
    assert np.array_equal(samples(tmp_path / "narrator.wav"), SECOND[:, 2:])


def test_a_folder_that_holds_files_is_left_alone(tmp_path):
    (tmp_path / "scenario.toml").write_text("mine")
    with pytest.raises(BadInput, match="already holds files"):
        Recorder(tmp_path, [None], pytest.fail)
    assert (tmp_path / "scenario.toml").read_text() == "mine"


def test_a_full_disk_brings_one_complaint_and_spoils_nothing_kept(tmp_path):
    complaints, limits = [], resource.getrlimit(resource.RLIMIT_FSIZE)
    load_grammar("menu")
    with closing(Recorder(tmp_path, ["red", "blue"], complaints.append)) as recorder:
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_001, limits[1]))
        try:
            for _ in range(4):
                listen(recorder)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert len(complaints) == 1
    assert np.array_equal(samples(tmp_path / "microphones.wav"), SECOND[:, :2])


def test_the_watched_transcript_passes_captions_through(tmp_path):
    with closing(Recorder(tmp_path, [], pytest.fail)) as recorder:
        recorder.watching(inner := TextTranscript()).captions = False
    assert inner.captions is False
