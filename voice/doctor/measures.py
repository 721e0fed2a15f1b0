"""Judges what a microphone recorded. Levels are in decibels below full scale."""

import math

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.loudspeaker import LEAD_S
from voice.doctor.findings import Finding

FRAME = RATE // 20
FLOOR_DB = -100.0
# A word below this is near a cheap microphone's own hiss; one less than MARGIN_DB above the
# room is often missed.
QUIETEST_DB, MARGIN_DB = -50.0, 10.0
# Resampling rounds a flat top off, so full scale is taken to begin a little early.
CLIPPED = 0.97
# The share of a word's samples that may be clipped before it sounds harsh.
MOST_CLIPPED = 0.01
# The longest delay that the echo canceller is built for, and the longest looked for.
LONGEST_ECHO_S, SEARCH_S = 0.8, 1.2
# How many deviations the best delay must stand out by. Chance alone reaches about five.
ECHO_CLARITY = 12.0


def is_silent(samples: Samples) -> bool:
    return max(_levels(samples)) <= FLOOR_DB


def judge_level(samples: Samples, room: Samples) -> Finding:
    """`samples` should hold a word, and `room` the sound of the room with nobody asked to talk."""
    level = round(max(_levels(samples)))
    noise = round(float(np.percentile(_levels(room), 20)))
    if is_silent(samples):
        cure = "unmute it, allow this program to use it, or choose another with --mic"
        text, ok = f"The microphone was completely silent: {cure}.", False
    elif level < QUIETEST_DB:
        cure = "come closer, or turn it up in the system's sound settings"
        text, ok = f"The microphone is too quiet, at {_said(level)}: {cure}.", False
    elif level - noise < MARGIN_DB:
        cure = "come closer, or move the microphone away from the noise"
        text, ok = f"Nothing stood out from the room's noise, at {_said(noise)}: {cure}.", False
    else:
        text, ok = f"The level is good: {_said(level)}, and {level - noise} above the room.", True
    return Finding("level", text, ok, {"level_db": level, "noise_db": noise})


def judge_clipping(samples: Samples) -> Finding:
    size = np.abs(samples)
    loud = size[size > 0.1 * size.max(initial=0)]
    share = float(np.mean(loud >= CLIPPED)) if len(loud) else 0.0
    ok = share <= MOST_CLIPPED
    text = (
        "The sound is not clipped."
        if ok
        else f"The sound is distorted, with {share:.0%} of it clipped: "
        "move back, or turn the microphone down in the system's sound settings."
    )
    return Finding("clipping", text, ok, {"clipped": round(share, 4)})


def judge_echo(samples: Samples, reference: Samples) -> Finding:
    lag = echo_lag(samples, reference)
    if lag is None:
        text = "The microphone picks up no echo, as is usual with headphones or a speakerphone."
        return Finding("echo", text, facts={"delay_ms": None})
    delay_ms = round(1000 * (lag - LEAD_S))
    if lag < 0:
        cause = "The sound system reports its timing wrongly, so the game may hear itself"
        text, ok = f"{cause}: use headphones, or another loudspeaker.", False
    elif delay_ms > 1000 * LONGEST_ECHO_S:
        cause = f"The echo comes {delay_ms} milliseconds late, so the game may hear itself"
        text, ok = f"{cause}: use a wired loudspeaker, or headphones.", False
    else:
        text, ok = f"The echo delay is {max(delay_ms, 0)} milliseconds, which is fine.", True
    return Finding("echo", text, ok, {"delay_ms": delay_ms})


def echo_lag(samples: Samples, reference: Samples) -> float | None:
    """Seconds by which the reference comes again in the samples, if it does."""
    reach = round(SEARCH_S * RATE)
    size = 1 << (len(samples) + 2 * reach).bit_length()
    cross = np.fft.rfft(samples, size) * np.fft.rfft(reference, size).conj()
    if not cross.any():
        return None
    # Every frequency gets an equal vote, or the voice's pitch would give many peaks.
    match = np.fft.irfft(cross / (np.abs(cross) + 1e-3 * np.abs(cross).mean()))
    match = np.abs(np.roll(match, reach)[: 2 * reach])
    if match.max() < ECHO_CLARITY * np.sqrt(np.mean(match**2)):
        return None
    return (int(match.argmax()) - reach) / RATE


def _levels(samples: Samples) -> list[float]:
    # Deviation rather than RMS: a steady offset is not sound.
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME).std(axis=1)
    floor = 10 ** (FLOOR_DB / 20)
    return [20 * math.log10(max(float(frame), floor)) for frame in frames] or [FLOOR_DB]


def _said(level: int) -> str:
    return f"minus {-level} decibels" if level < 0 else "full scale"
