import io
import os
import socket
import struct
import sys
import threading
import tracemalloc
from contextlib import suppress

import numpy as np
import pytest
import soundfile

from tests.support.recordings import by_ffmpeg, by_libsndfile
from voice.audio import RATE
from voice.audio.files import open_audio, read_mono
from voice.errors import BadInput

SECONDS = 3


def siren(rate, seconds=SECONDS):
    """It never repeats, so it matches itself only when the timing is exact."""
    time = np.arange(round(seconds * rate)) / rate
    return (0.5 * np.sin(2 * np.pi * (200 * time + 150 * time**2))).astype(np.float32)


def wav(audio=None, rate=RATE, subtype="PCM_16"):
    return by_libsndfile(siren(rate) if audio is None else audio, rate, "WAV", subtype)


def stating(size, data):
    """The WAV with another length in its header."""
    at = data.index(b"data") + 4
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


SAVED = {
    "8-bit WAV": lambda: wav(rate=8_000, subtype="PCM_U8"),
    "16-bit WAV": wav,
    "24-bit WAV": lambda: wav(rate=96_000, subtype="PCM_24"),
    "32-bit WAV": lambda: wav(rate=44_100, subtype="PCM_32"),
    "float WAV": lambda: wav(rate=48_000, subtype="FLOAT"),
    "double WAV": lambda: wav(rate=11_025, subtype="DOUBLE"),
    "telephone WAV": lambda: wav(rate=8_000, subtype="ULAW"),
    "extensible WAV": lambda: by_libsndfile(siren(22_050), 22_050, "WAVEX"),
    "RF64": lambda: by_libsndfile(siren(RATE), RATE, "RF64"),
    "AIFF": lambda: by_libsndfile(siren(22_050), 22_050, "AIFF"),
    "CAF": lambda: by_libsndfile(siren(22_050), 22_050, "CAF"),
    "FLAC": lambda: by_libsndfile(siren(44_100), 44_100, "FLAC", "PCM_24"),
    "Ogg Vorbis": lambda: by_libsndfile(siren(44_100), 44_100, "OGG"),
    "Opus": lambda: by_libsndfile(siren(48_000), 48_000, "OGG", "OPUS"),
    "MP3": lambda: by_ffmpeg(siren(44_100), 44_100, "mp3", "libmp3lame"),
    "WebM": lambda: by_ffmpeg(siren(48_000), 48_000, "webm", "libopus"),
    "browser's WebM": lambda: by_ffmpeg(siren(48_000), 48_000, "webm", "libopus", {"live": "1"}),
    "M4A": lambda: by_ffmpeg(siren(44_100), 44_100, "ipod", "aac"),
    "lossless M4A": lambda: by_ffmpeg(siren(96_000), 96_000, "ipod", "alac"),
    "streamable M4A": lambda: by_ffmpeg(
        siren(44_100), 44_100, "ipod", "aac", {"movflags": "faststart"}
    ),
}


@pytest.fixture
def saved(tmp_path):
    def save(data, name="recording.wav"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@pytest.fixture
def piped(monkeypatch):
    def pipe(data):
        out, into = os.pipe()

        def feed():
            with suppress(BrokenPipeError), open(into, "wb") as file:
                file.write(data)

        threading.Thread(target=feed, daemon=True).start()
        opened.append(io.TextIOWrapper(os.fdopen(out, "rb")))
        monkeypatch.setattr(sys, "stdin", opened[-1])
        return "-"

    opened = []
    yield pipe
    for file in opened:
        file.close()


@pytest.fixture(params=["saved", "piped"])
def given(request):
    return request.getfixturevalue(request.param)


def assert_is_siren(audio, seconds=SECONDS):
    clean = siren(RATE, seconds)
    assert 0 <= len(audio) - len(clean) < 0.03 * RATE
    assert np.std(audio[: len(clean)] - clean) < 0.1 * clean.std()


def until_fault(source):
    blocks = [np.zeros((0, 1), np.float32)]
    with pytest.raises(BadInput) as fault, open_audio(source) as file:
        for block in file.blocks():
            blocks.append(block)
    return np.vstack(blocks)[:, 0], str(fault.value)


@pytest.mark.parametrize("kind", SAVED)
def test_every_format_gives_the_same_sound_at_the_same_time_whatever_its_name(kind, given):
    assert_is_siren(read_mono(given(SAVED[kind]())))


@pytest.mark.parametrize("name", ["LEFT.WAV", "é ü 左 (2).mp3", "no extension", "x.m3u8", "%d.png"])
def test_the_name_does_not_matter(name, saved):
    path = saved(SAVED["FLAC"](), name)
    with open_audio(path) as file:
        assert file.name == str(path)
        assert_is_siren(np.vstack(list(file.blocks()))[:, 0])


def test_first_and_last_samples_are_kept_exactly(saved):
    samples = np.random.default_rng(0).integers(-32768, 32768, 12_345, dtype=np.int16)
    assert np.array_equal(read_mono(saved(wav(samples))), samples / 32768)


@pytest.mark.parametrize("kind", ["WAV", "FLAC"])
def test_eight_channels_stay_apart_and_in_order(kind, saved):
    gains = np.arange(1, 9) / 8
    with open_audio(saved(by_libsndfile(np.outer(siren(48_000), gains), 48_000, kind))) as file:
        audio = np.vstack(list(file.blocks()))
    assert file.channels == 8
    assert audio.dtype == np.float32
    assert np.allclose(audio.std(axis=0), gains * siren(RATE).std(), rtol=0.01)


@pytest.mark.parametrize("sides", [(1, 1), (1, 0), (0, 1), (1, -1)])
def test_stereo_as_mono_keeps_its_level_with_a_side_silent_or_reversed(sides, saved):
    assert_is_siren(read_mono(saved(wav(np.outer(siren(RATE), sides), subtype="FLOAT"))))


@pytest.mark.parametrize("padding", [b"\0", b""])
def test_extra_chunks_are_not_sound(padding, given):
    data = wav()
    odd = b"bext" + struct.pack("<I", 70_001) + bytes(70_001) + padding
    tags = b"LIST" + struct.pack("<I", 4_000) + b"INFO" + b"x" * 3_996
    audio = read_mono(given(data[:12] + odd + data[12:] + tags))
    assert np.array_equal(audio, read_mono(given(data)))


@pytest.mark.parametrize("kind", ["WAV", "AIFF", "FLAC", "MP3"])
def test_tags_that_are_not_utf_8_do_not_matter(kind, given):
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", RATE, 1, format=kind) as tagged:
        tagged.title = "Zoe's turn"
        tagged.write(siren(RATE))
    clean = file.getvalue()
    assert b"Zoe's" in clean
    in_latin_1 = clean.replace(b"Zoe's", "Zoë's".encode("latin-1"))
    assert np.array_equal(read_mono(given(in_latin_1)), read_mono(given(clean)))


@pytest.mark.parametrize("size", [0, 3_200, 0x7FFF_F000, 0x8000_0000, 0xFFFF_FFFF])
def test_wav_with_an_unfinished_header_is_read_whole(size, given):
    assert_is_siren(read_mono(given(stating(size, wav()))))


def test_unfinished_wav_may_end_in_the_middle_of_a_sample(given):
    assert_is_siren(read_mono(given(stating(0, wav()) + b"\1")))


@pytest.mark.parametrize(
    "kind", ["16-bit WAV", "24-bit WAV", "AIFF", "FLAC", "Opus", "MP3", "WebM", "streamable M4A"]
)
def test_cut_off_file_gives_its_sound_and_then_names_the_cause(kind, given):
    data = SAVED[kind]()
    source = given(data[: len(data) * 3 // 4])
    audio, message = until_fault(source)
    assert message.startswith("standard input" if source == "-" else str(source))
    assert "cut off" in message
    assert len(audio) > 1.5 * RATE
    assert_is_siren(audio[:RATE], seconds=1)


@pytest.mark.parametrize(("kind", "size"), [("M4A", 9_000), ("16-bit WAV", 30), ("FLAC", 20)])
def test_file_cut_off_before_it_can_be_read_says_so(kind, size, given):
    assert "cut off" in until_fault(given(SAVED[kind]()[:size]))[1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (wav(np.zeros(0)), "header but no sound"),
        (b"Dear diary,\nwe played all day.\n" * 50, "not audio"),
        (b"\x89PNG\r\n\x1a\n" + bytes(900), "not audio"),
        (wav()[:24] + struct.pack("<I", 1) + wav()[28:], "header is damaged"),
        (wav(np.full(RATE, np.nan), subtype="FLOAT"), "not numbers"),
    ],
    ids=["empty", "header only", "text", "picture", "absurd rate", "all NaN"],
)
def test_file_with_no_sound_in_it_names_the_cause(data, cause, given):
    assert cause in until_fault(given(data))[1]


def test_folder_and_missing_file_are_told_apart(tmp_path):
    assert until_fault(tmp_path)[1].startswith(f"{tmp_path}: it is a folder")
    assert "gone.wav: there is no such file" in until_fault(tmp_path / "gone.wav")[1]


def test_stray_samples_that_are_not_numbers_become_silence(saved):
    audio = siren(48_000)
    audio[[5, 5_000, 50_000]] = np.nan, np.inf, -np.inf
    assert_is_siren(read_mono(saved(wav(audio, 48_000, "FLOAT"))))


@pytest.mark.parametrize("kind", SAVED)
def test_random_damage_is_either_read_or_explained(kind, saved):
    rng, whole = np.random.default_rng(0), SAVED[kind]()
    for _ in range(4):
        data = np.frombuffer(whole, np.uint8).copy()
        data[[*rng.integers(120, size=2), *rng.integers(len(data), size=9)]] = rng.integers(256)
        path = saved(data.tobytes())
        try:
            assert np.isfinite(read_mono(path)).all()
        except BadInput as fault:
            assert str(fault).startswith(f"{path}: ")


def test_time_with_the_microphone_muted_is_silence(saved):
    data = by_ffmpeg(siren(48_000, 2), 48_000, "webm", "libopus", {"live": "1"}, resumes_at=5)
    audio = read_mono(saved(data))
    assert len(audio) == pytest.approx(6 * RATE, abs=0.03 * RATE)
    assert not audio[2 * RATE : 4 * RATE].any()
    assert audio[round(5.1 * RATE) :].std() > 0.3


def test_name_that_looks_like_an_address_is_a_local_file(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(wav(), "real.wav")
    assert "no such file" in until_fault("concat:real.wav|real.wav")[1]
    saved(wav(), "file:take 1.wav")
    assert_is_siren(read_mono("file:take 1.wav"))


def test_playlists_and_addresses_are_never_followed(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(wav(), "real.wav")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/real.mp3"
        stream = f"#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\n{address}\n#EXT-X-ENDLIST\n"
        assert "no such file" in until_fault(address)[1]
        assert "not audio" in until_fault(saved(stream.encode(), "list.m3u8"))[1]
        assert "not audio" in until_fault(saved(b"ffconcat version 1.0\nfile real.wav\n"))[1]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_nine_channels_are_refused_on_opening(given):
    with pytest.raises(BadInput, match="9 channels, and the limit is 8"):
        open_audio(given(wav(np.zeros((RATE, 9)))))


def silence_lasting(seconds, path):
    """A sparse file: it takes no room."""
    header = stating(seconds * 2 * RATE, wav(np.zeros(0)))
    path.write_bytes(header)
    os.truncate(path, len(header) + seconds * 2 * RATE)
    return path


def test_four_hours_are_allowed_and_more_is_refused_on_opening(tmp_path):
    with open_audio(silence_lasting(4 * 3600, tmp_path / "long.wav")) as file:
        assert len(next(file.blocks()))
    with pytest.raises(BadInput, match="longer than 4 hours"):
        open_audio(silence_lasting(4 * 3600 + 1, tmp_path / "longer.wav"))


@pytest.mark.parametrize("options", [{}, {"live": "1"}], ids=["stated", "not stated"])
def test_overlong_webm_is_refused_on_opening_even_if_it_states_no_length(options, saved):
    data = by_ffmpeg(siren(48_000), 48_000, "webm", "libopus", options, resumes_at=5 * 3600)
    with pytest.raises(BadInput, match="longer than 4 hours"):
        open_audio(saved(data))


def test_ten_times_the_length_takes_the_same_memory(tmp_path):
    def peak(seconds):
        with open_audio(silence_lasting(seconds, tmp_path / "silence.wav")) as file:
            tracemalloc.start()
            assert sum(map(len, file.blocks())) == seconds * RATE
            _, most = tracemalloc.get_traced_memory()
            tracemalloc.stop()
        return most

    assert peak(200) < peak(20) + 500_000
