"""Lifts one player's utterance out of the room: without neighbours or echo, at a steady level."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from voice.audio import RATE, Samples, spectra
from voice.audio.echo_delay import LONGEST_DELAY
from voice.audio.spectra import BAND_OF_BIN, HOP, WIDTHS, frames
from voice.hearing.front_end.clipping import declipped
from voice.hearing.front_end.noise_model import NoiseModel
from voice.hearing.front_end.residual_echo import is_copy
from voice.hearing.front_end.segmenter import CONSONANTS, RANGE, Span, sustained

_MARGIN = frames(0.144)  # of quiet, kept on either side
_SPLICE = 0.03  # seconds of quiet kept on either side of a splice
_LEVEL = 0.08  # RMS
_ONSET = 0.05  # of a sound's highest sample
# Microphones may run this far apart in time.
_SKEW = frames(0.064)
# A microphone has a voice of its own when this share of its energy is too strong to be the other's
# bleed. Less hears the quieter of two players; more plays no word twice.
_OWN_SHARE = 0.15
_OWN_ONSET = 0.003  # in power, against the loudest frame of that voice
# Of two microphones with the same sound the first counts, unless the other has this much more.
_LOUDER = 1.5
# An utterance has at least this many times the power of the echo that was expected under it.
_OVER_ECHO = 4.0
_MASKING = 1.0  # in power, against the interference that it covers
_NOISE_KEPT = 0.3  # in amplitude; less takes soft consonants away too
_SLIGHT_NOISE = 1e-3  # in power, against the loudest frame
# How hard a neighbour's voice and leftover echo are turned down. Harder distorts the word.
_NEIGHBOUR_WEIGHT, _ECHO_WEIGHT = 0.3, 0.5
# A neighbour is turned down by no more than this many times their bleed. Between headsets there
# is next to none, and the full weight would carve the neighbour's word into ours.
_OVER_BLEED = 20.0


@dataclass(frozen=True)
class Utterance:
    audio: Samples  # as it was in the room
    offset: float  # the time of its first sample, in seconds
    start: float
    end: float
    interference: Samples | None = None  # its mean power in each band

    @property
    def seconds(self) -> float:
        return self.end - self.start

    @property
    def level(self) -> float:
        """RMS, without the quiet on either side, unless a split has left nothing else."""
        first, last = (max(0, round((t - self.offset) * RATE)) for t in (self.start, self.end))
        inside = self.audio[first:last]
        return float((inside if len(inside) > 1 else self.audio).std())

    @property
    def word_start(self) -> float:
        """For a single word, without a click before it, or noise swollen by automatic gain."""
        power = spectra.power(spectra.analyse(self.audio)).sum(axis=1)
        lasting = sustained(power > power.max() * RANGE)
        if not len(lasting):
            return self.start
        loud = lasting[np.argmax(power[lasting] >= power[lasting].max() / 4)]
        onset = self.offset + float(max(lasting[0], loud - CONSONANTS)) * spectra.FRAME
        return max(self.start, min(onset, self.end))

    def spliced(self, later: "Utterance") -> "Utterance":
        """Both, with hardly a pause between. Times inside it are no longer true."""
        last = round((self.end + _SPLICE - self.offset) * RATE)
        first = max(0, round((later.start - _SPLICE - later.offset) * RATE))
        audio = np.concatenate([self.audio[:last], later.audio[first:]])
        return replace(self, audio=audio, end=later.end)

    def split(self, seconds: float) -> tuple["Utterance", "Utterance"]:
        """At so many seconds into its audio. The second starts when its sound does."""
        at, quiet = round(seconds * RATE), _MARGIN * HOP
        rest, time = self.audio[at:], self.offset + seconds
        silent = int(np.argmax(np.abs(rest) > _ONSET * np.abs(rest).max())) / RATE
        return (
            replace(self, audio=np.pad(self.audio[:at], (0, quiet)), end=time),
            replace(
                self,
                audio=np.pad(rest, (quiet, 0)),
                offset=time - quiet / RATE,
                start=min(time + silent, self.end),
            ),
        )

    def levelled(self) -> Samples:
        """For a recogniser, which ignores a steady hiss but writes down a television's words."""
        restored = replace(self, audio=declipped(self.audio))
        audio = restored.audio
        if self.interference is not None:
            audio = audio + spectra.hiss(_MASKING * self.interference, len(audio))
        return audio * np.float32(_LEVEL / (restored.level + 1e-9))


def isolate(noise_model: NoiseModel, channel: int, span: Span, after: int) -> Utterance | None:
    """None if the sound is echo, or another microphone's. Nothing before frame `after` is taken."""
    if _is_echo(noise_model, channel, span):
        return None
    first = max(span.start - _MARGIN, min(after, span.start))
    last = min(span.end + (0 if span.cut_off else _MARGIN), noise_model.now)
    inside = slice(span.start - first, span.end - first)
    sound = spectra.analyse(noise_model.audio(first, last))
    sound[channel] /= np.sqrt(noise_model.swell(channel, first, last))
    power = spectra.power(sound)
    unwanted = _ECHO_WEIGHT * (noise_model.echo(channel, first, last) / WIDTHS)[:, BAND_OF_BIN]
    noise = (noise_model.noise / WIDTHS)[:, None, BAND_OF_BIN]
    voices = np.maximum(power - 2 * noise, 0) / noise_model.gains[:, None, None]
    voices[:, :, :4] = 0
    own = mine = voices[channel]
    for other, theirs in enumerate(voices):
        if other == channel:
            continue
        if _own_share(mine, theirs, inside) >= _OWN_SHARE:
            own = own * _is_own(mine, theirs)
            weight = min(_NEIGHBOUR_WEIGHT, _OVER_BLEED * _bleed(mine, theirs))
            # Their sound may reach us early, as well as ring on.
            around = np.maximum(spectra.ringing(theirs), spectra.ringing(theirs[::-1])[::-1])
            unwanted += weight * noise_model.gains[channel] * around
        elif _own_share(theirs, mine, slice(None)) >= _OWN_SHARE or not _leads(
            mine.sum(), theirs.sum(), channel < other
        ):
            return None
    kept = power[channel] / (power[channel] + unwanted + 1e-20)
    audio = spectra.synthesise(sound[channel] * kept * _quietening(power[channel], noise[channel]))
    offset = (first - 1) * HOP / RATE
    levels = own[inside].sum(axis=1)  # a neighbour who spoke first must not lend their onset
    has_company = voices.sum() - mine.sum() > mine.sum() / 4
    onset = span.start + int(has_company * np.argmax(levels >= _OWN_ONSET * levels.max()))
    start, end = (max(0, (frame - 0.5) * HOP / RATE) for frame in (onset, span.end))
    interference = noise_model.interference[channel]
    return Utterance(audio, offset, start, end, interference.mean if interference.ceiling else None)


def _quietening(power: Samples, noise: Samples) -> Samples:
    """Gains that turn steady noise down, if there is enough to matter."""
    if noise.sum() < _SLIGHT_NOISE * power.sum(axis=1).max():
        return np.ones_like(power)
    padded = np.pad(power, ((1, 1), (0, 0)), "edge")
    smoothed = (padded[:-2] + 2 * power + padded[2:]) / 4
    gains: Samples = np.maximum(1 - noise / (smoothed + 1e-20), _NOISE_KEPT)
    return gains


def _is_echo(noise_model: NoiseModel, channel: int, span: Span) -> bool:
    expected = noise_model.echo(channel, span.start, span.end).sum()
    if noise_model.power(channel, span.start, span.end).sum() < _OVER_ECHO * expected:
        return True
    played = noise_model.played(span.start - LONGEST_DELAY // HOP, span.end)
    if played.any() and is_copy(noise_model.audio(span.start, span.end)[channel], played):
        noise_model.echo_has_changed(channel)
        return True
    return False


def _leads(mine: float, theirs: float, earlier: bool) -> bool:
    return mine * _LOUDER >= theirs if earlier else mine > theirs * _LOUDER


def _bleed(mine: Samples, theirs: Samples) -> float:
    """The share of their power that is in our microphone too. Overlapping voices make it more."""
    strong = theirs > 0.01 * theirs.max()
    return float(np.median(mine[strong] / theirs[strong])) if strong.any() else 0.0


def _is_own(mine: Samples, theirs: Samples) -> NDArray[np.bool_]:
    """The cells that are stronger than anything near them in the other microphone explains."""
    padded = np.pad(spectra.ringing(theirs), ((_SKEW, _SKEW), (0, 0)))
    near = np.max([padded[n : n + len(mine)] for n in range(2 * _SKEW + 1)], axis=0)
    is_own: NDArray[np.bool_] = mine > min(2, _OVER_BLEED * _bleed(mine, theirs)) * near
    return is_own


def _own_share(mine: Samples, theirs: Samples, inside: slice) -> float:
    # Magnitudes, so that one loud harmonic does not decide.
    weights = np.sqrt(mine[inside])
    return float(weights[_is_own(mine, theirs)[inside]].sum() / (weights.sum() + 1e-20))
