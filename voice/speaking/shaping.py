"""Turns an engine's audio file into a clip that can be spliced."""

import io
import wave

import numpy as np
import soxr

from voice.audio import Samples
from voice.audio.mixer import OUTPUT_RATE, frames_in

# Of the peak (-40 dB). Higher would cut a soft "f" or "s" off a word's edge.
SILENCE = 0.01
EDGE_S = 0.004


def decoded(file: bytes) -> Samples:
    """Mono samples at OUTPUT_RATE. Raises ValueError if the file is not audio."""
    try:
        with wave.open(io.BytesIO(file)) as wav:
            if (wav.getnchannels(), wav.getsampwidth()) != (1, 2):
                return _decoded_by_ffmpeg(file)
            rate, pcm = wav.getframerate(), np.frombuffer(wav.readframes(wav.getnframes()), "<i2")
    except (wave.Error, EOFError):
        return _decoded_by_ffmpeg(file)  # macOS writes AIFF
    return np.asarray(soxr.resample(pcm.astype(np.float32) / 32_768, rate, OUTPUT_RATE))


def _decoded_by_ffmpeg(file: bytes) -> Samples:
    import av

    resampler = av.AudioResampler("flt", "mono", OUTPUT_RATE)
    try:
        with av.open(io.BytesIO(file), "r") as container:
            frames = [*container.decode(audio=0), None]
    except av.FFmpegError as error:
        raise ValueError("it wrote no audio") from error
    parts = [part.to_ndarray()[0] for frame in frames for part in resampler.resample(frame)]
    return np.concatenate(parts, dtype=np.float32)


def trimmed(samples: Samples) -> Samples:
    """Without the silence at either end, and with edges that do not click."""
    size = np.abs(samples)
    sounding = np.flatnonzero(size > SILENCE * size.max(initial=0))
    if not len(sounding):
        return samples[:0]
    edge = frames_in(EDGE_S)
    kept = samples[max(0, sounding[0] - edge) : sounding[-1] + edge]
    from_start = np.arange(len(kept), dtype=np.float32)
    return kept * np.minimum(np.minimum(from_start, from_start[::-1]) / edge, 1)


def quickened(samples: Samples, factor: float) -> Samples:
    """The same speech at the same pitch, `factor` times as fast (from 0.5)."""
    import av

    graph = av.filter.Graph()
    graph.link_nodes(
        graph.add("abuffer", f"sample_rate={OUTPUT_RATE}:sample_fmt=flt:channel_layout=mono"),
        graph.add("atempo", f"{factor:.3f}"),
        graph.add("abuffersink"),
    ).configure()
    # The filter drops its last window, so that had better be silence.
    padded = np.pad(samples, (0, frames_in(0.2)))
    frame = av.AudioFrame.from_ndarray(padded[None], format="flt", layout="mono")
    frame.sample_rate = OUTPUT_RATE
    graph.push(frame)
    graph.push(None)
    parts = []
    try:
        while isinstance(pulled := graph.pull(), av.AudioFrame):
            parts.append(pulled.to_ndarray()[0])
    except EOFError:
        pass
    return trimmed(np.concatenate(parts, dtype=np.float32))
