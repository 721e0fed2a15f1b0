import signal
import subprocess
import sys
import wave

import numpy as np
import pytest
import soundfile

from voice.audio import RATE
from voice.audio.files import AudioWriter, open_audio
from voice.errors import BadInput


def chord(rate, channels):
    """One second, with a note of its own in each channel."""
    time = np.arange(rate) / rate
    return 0.4 * np.sin(2 * np.pi * np.outer(time, 300 + 110 * np.arange(channels)), dtype="f4")


@pytest.mark.parametrize("name", ["a.wav", "a.FLAC", "a.opus"])
@pytest.mark.parametrize(("rate", "channels"), [(16_000, 1), (22_050, 2), (48_000, 6)])
def test_what_is_written_in_blocks_is_read_back(name, rate, channels, tmp_path):
    with AudioWriter(tmp_path / name, rate, channels) as writer:
        for block in np.split(chord(rate, channels), [0, 7, 5_000]):
            writer.write(block)
    with open_audio(tmp_path / name) as file:
        audio = np.vstack(list(file.blocks()))
    assert audio.shape == (RATE, channels)
    assert (audio - chord(RATE, channels)).std(axis=0).max() < 0.03


@pytest.mark.parametrize("name", ["a.wav", "a.flac"])
def test_other_programs_read_it_with_loud_samples_clipped(name, tmp_path):
    with AudioWriter(tmp_path / name, RATE, 1) as writer:
        writer.write(np.array([0.5, 3, -3, np.nan] * 100, np.float32))
    audio, rate = soundfile.read(tmp_path / name, dtype="int16")
    assert (rate, audio.tolist()) == (RATE, [16384, 32767, -32768, 0] * 100)


def test_same_sound_gives_the_same_opus_file(tmp_path):
    for name in ("a.opus", "b.opus"):
        with AudioWriter(tmp_path / name, RATE, 1) as writer:
            writer.write(chord(RATE, 1))
    assert (tmp_path / "a.opus").read_bytes() == (tmp_path / "b.opus").read_bytes()


def test_wav_is_whole_after_its_writer_is_killed(tmp_path):
    program = """
import os, signal, sys, numpy
from voice.audio.files import AudioWriter
writer = AudioWriter(sys.argv[1], 16000, 2)
for _ in range(3):
    writer.write(numpy.full((100, 2), 0.5, "f4"))
os.kill(os.getpid(), signal.SIGKILL)
"""
    done = subprocess.run([sys.executable, "-c", program, tmp_path / "a.wav"])
    assert done.returncode == -signal.SIGKILL
    with wave.open(str(tmp_path / "a.wav")) as file:
        assert file.readframes(999) == b"\x00\x40" * 600


@pytest.mark.parametrize(
    ("name", "cause"), [("gone/a.wav", "cannot be written"), ("a.mp3", "End it in .wav")]
)
def test_unwritable_path_is_named_at_once(name, cause, tmp_path):
    with pytest.raises(BadInput, match=f"{name}: .*{cause}"):
        AudioWriter(tmp_path / name, RATE, 1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.opus"])
def test_full_disk_is_named(name, tmp_path):
    (tmp_path / name).symlink_to("/dev/full")
    with pytest.raises(BadInput, match="No space"), AudioWriter(tmp_path / name, RATE, 1) as writer:
        for _ in range(20):
            writer.write(chord(RATE, 1))
