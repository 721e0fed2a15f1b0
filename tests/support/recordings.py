"""Recordings saved the way other programs save them, and synthetic words to put in them."""

import io
import tempfile
from functools import cache
from pathlib import Path

import av
import numpy as np
import soundfile

from voice.audio import RATE
from voice.fixtures.generate.speech_programs import synthesise


@cache
def spoken(text, voice, pace=1.0, pitch=1.0):
    return synthesise(text, voice, pace, pitch)


def with_pauses(*words, pause=0.8):
    """The words one after another in a quiet room, with a pause before and after each."""
    gap = np.zeros(round(pause * RATE), np.float32)
    audio = np.concatenate([gap, *(part for word in words for part in (word, gap))])
    return audio + np.random.default_rng(0).standard_normal(len(audio), np.float32) * 3e-4


def by_libsndfile(audio, rate, kind="WAV", subtype=None):
    file = io.BytesIO()
    soundfile.write(file, audio, rate, subtype, format=kind)
    return file.getvalue()


def by_ffmpeg(audio, rate, kind, codec, options=None, resumes_at=None):
    """Mono. With `resumes_at`, its second half starts that many seconds in, after a gap."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "encoded")
        with av.open(str(path), "w", kind, container_options=options) as container:
            stream = container.add_stream(codec, rate, layout="mono")
            shift = 0
            frame = av.AudioFrame.from_ndarray(audio[None].astype(np.float32), "flt", "mono")
            frame.sample_rate, frame.pts = rate, 0
            packets = [*stream.encode(frame), *stream.encode(None)]
            for n, packet in enumerate(packets):
                if resumes_at and n == len(packets) // 2:
                    shift = round(resumes_at / packet.time_base) - packet.pts
                packet.pts, packet.dts = packet.pts + shift, packet.dts + shift
                container.mux(packet)
        return path.read_bytes()
