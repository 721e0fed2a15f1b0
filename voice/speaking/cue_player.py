"""The stage that is heard: cues in, stereo blocks out."""

import threading
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from voice.audio import Samples
from voice.audio.mixer import OUTPUT_RATE, Playing, frames_in, mastered
from voice.cues import Backdrop, Call, Cue, Progress, Say, Sound
from voice.settings import Settings
from voice.speaking.backdrops import BackdropMixer, backdrop_clip
from voice.speaking.clips import clip_for, gap_after, pieces
from voice.speaking.effects import effect
from voice.speaking.synthesiser import Synthesiser

HUSH_S = 0.006
# Down before a player's first syllable is over; up slowly, so that it does not pump.
DUCK_S, UNDUCK_S = 0.03, 0.2
# Gains while a player talks. Calls and effects dip less: the other racers need them.
DUCKED_LINE, DUCKED_OTHER = 0.25, 0.6
# During speech, all overlays together stay at this share of its volume (-6 dB).
UNDER_SPEECH = 0.5
OVERLAY_GLIDE_S = 0.01
LOOK_AHEAD_S = 0.3  # more than the gap between two sentences
# Volume to gain: makes equal steps of the setting sound about equal.
VOLUME_CURVE = 1.5
# Music's share of the speech volume, at its own usual volume: by itself, under a line or an effect
# (-15 dB), and under a call (-26 dB). Turning it up raises only the first.
MUSIC, MUSIC_UNDER_SPEECH, MUSIC_UNDER_CALL = 0.45, 0.18, 0.05
# Cues waiting to be prepared; beyond this the oldest are forgotten.
MOST_PREPARED = 512

_SILENCE: Samples = np.zeros((0, 2), np.float32)


@dataclass
class _Piece:
    """A queued call or sound, or one sentence of a queued line."""

    whole: Cue
    cue: Cue
    first: bool
    last: bool
    clip: Samples | None = None


class AudioCuePlayer:
    """A `CuePlayer` whose clock is the number of frames it has rendered.

    With `realtime`, threads synthesise ahead and `render` never waits for them. Without, `render`
    synthesises as it goes, so timing depends only on the calls made. With no `speech`, lines are
    silent and take no time. The synthesiser stays the caller's to close.

    `full_sound` adds backdrops and recordings, and by default goes with `realtime`: a scenario
    must sound the same whatever has been downloaded.
    """

    def __init__(
        self,
        synthesiser: Synthesiser,
        settings: Settings,
        *,
        realtime: bool,
        speech: bool = True,
        full_sound: bool | None = None,
    ) -> None:
        self.failure: str | None = None
        self._synthesiser = synthesiser
        self._settings = settings
        self._realtime = realtime
        self._speech = speech
        self._full_sound = realtime if full_sound is None else full_sound
        self._backdrops = BackdropMixer()
        self._changed = threading.Condition()
        self._closed = False
        self._queue: deque[_Piece] = deque()
        self._to_prepare: deque[Cue] = deque(maxlen=MOST_PREPARED)
        self._call_words: dict[str, Call] = {}  # to prepare again for a new rate or voice
        self._reports: deque[Progress] = deque()
        self._position = 0
        self._quiet_until = 0
        self._current: tuple[_Piece, Playing] | None = None
        self._volume = 0.0  # of the current cue, fixed when it began
        self._ducked = False
        self._overlays: list[Playing] = []
        self._fading: list[Playing] = []
        if realtime:
            # Two threads, so that a call that is cached never waits for a line being prepared.
            for work in (self._render_queued, self._render_prepared):
                threading.Thread(target=work, name="narrator", daemon=True).start()

    def queue(self, cue: Cue) -> None:
        parts = pieces(cue)
        with self._changed:
            for part in parts:
                clip = _SILENCE if self._is_mute(part) else None
                self._queue.append(_Piece(cue, part, part is parts[0], part is parts[-1], clip))
            self._changed.notify_all()

    def overlay(self, sound: Sound) -> None:
        clip = effect(sound, self._full_sound)
        with self._changed:
            self._overlays.append(Playing(clip, self._overlay_gain(len(self._overlays) + 1)))

    def hush(self) -> None:
        with self._changed:
            if self._current:
                self._current[1].fade_out(HUSH_S)
                self._fading.append(self._current[1])
            self._current = None
            self._queue.clear()
            self._reports.clear()
            self._quiet_until = 0
            self._changed.notify_all()

    def duck(self, ducked: bool) -> None:
        with self._changed:
            self._ducked = ducked
            if self._current:
                piece, playing = self._current
                playing.glide(self._cue_gain(piece.cue), DUCK_S if ducked else UNDUCK_S)

    def set_backdrop(self, backdrop: Backdrop) -> None:
        if not (self._full_sound and self._settings.music):
            backdrop = Backdrop()
        if backdrop == self._backdrops.backdrop:
            return
        for name in filter(None, (backdrop.place, backdrop.theme)):
            backdrop_clip(name)  # made now, while the loudspeaker is not held up
        with self._changed:
            if (alone := self._backdrops.change(backdrop)) and self._speech:
                self._quiet_until = max(self._quiet_until, self._position + alone)

    def configure(self, settings: Settings) -> None:
        with self._changed:
            before, self._settings = self._settings, settings
            if not _same_speech(before, settings):
                for piece in self._queue:
                    if not self._is_mute(piece.cue):
                        piece.clip = None
                self._to_prepare.extendleft(self._call_words.values())
                self._changed.notify_all()

    def prepare(self, cues: Iterable[Cue]) -> None:
        if not self._realtime:
            return
        parts = [part for cue in cues for part in pieces(cue) if not self._is_mute(part)]
        with self._changed:
            self._to_prepare.extendleft(reversed(parts))  # the latest are wanted soonest
            self._call_words |= {w: c for c in parts if isinstance(c, Call) for w in c.words}
            self._changed.notify_all()

    def progress(self, now: float) -> list[Progress]:
        due = []
        with self._changed:
            while self._reports and self._reports[0].at <= now:
                due.append(self._reports.popleft())
        return due

    def render(self, frames: int) -> Samples:
        """The next block: float32, `frames` by 2, at OUTPUT_RATE."""
        block = np.zeros((frames, 2), np.float32)
        with self._changed:
            is_busy = self._current or self._queue or self._overlays or self._fading
            if not (is_busy or self._backdrops.is_sounding):
                self._position += frames
                return block
            if self._backdrops.is_sounding:
                self._backdrops.add_to(block, self._music_gain())
            self._play_queue(block)
            for overlay in self._overlays:
                overlay.glide(self._overlay_gain(len(self._overlays)), OVERLAY_GLIDE_S)
            for sounds in (self._overlays, self._fading):
                sounds[:] = [sound for sound in sounds if sound.add_to(block) == frames]
            self._position += frames
        return mastered(block)

    def skip_to(self, frame: int) -> None:
        """Moves the clock forward over time when nothing could be heard. No sound is lost."""
        with self._changed:
            self._position = max(self._position, frame)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _play_queue(self, block: Samples) -> None:
        done = 0
        while True:
            if not self._current:
                done = max(done, self._quiet_until - self._position)
                if done > len(block) or not self._begin_next(self._position + done):
                    return
            assert self._current
            piece, playing = self._current
            sounded = playing.add_to(block[done:])
            done += sounded
            if playing.remaining:
                return
            self._current = None
            if sounded:
                self._quiet_until = self._position + done + gap_after(piece.cue, self._settings)
            if piece.last:
                at = (self._position + done) / OUTPUT_RATE
                self._reports.append(Progress(piece.whole, ended=True, at=at))

    def _begin_next(self, frame: int) -> bool:
        if not self._queue:
            return False
        piece = self._queue[0]
        if piece.clip is None:
            if self._realtime:
                return False
            piece.clip = self._clip(piece.cue, self._settings)
        self._queue.popleft()
        settings = self._settings
        volume = settings.effects_volume if isinstance(piece.cue, Sound) else settings.speech_volume
        self._volume = volume**VOLUME_CURVE
        self._current = piece, Playing(piece.clip, self._cue_gain(piece.cue))
        if piece.first:
            self._reports.append(Progress(piece.whole, ended=False, at=frame / OUTPUT_RATE))
        return True

    def _cue_gain(self, cue: Cue) -> float:
        if not self._ducked:
            return self._volume
        return self._volume * (DUCKED_LINE if isinstance(cue, Say) else DUCKED_OTHER)

    def _overlay_gain(self, overlays: int) -> float:
        gain: float = self._settings.effects_volume**VOLUME_CURVE
        speech: float = self._settings.speech_volume**VOLUME_CURVE
        if speech and self._current and not isinstance(self._current[0].cue, Sound):
            return min(gain, UNDER_SPEECH * speech / float(np.sqrt(overlays)))
        return gain

    def _music_gain(self) -> float:
        """It dips a moment before a cue begins, and stays down between cues."""
        is_near = self._queue and self._quiet_until - self._position < frames_in(LOOK_AHEAD_S)
        piece = self._current[0] if self._current else self._queue[0] if is_near else None
        own = (self._settings.music_volume / Settings.music_volume) ** VOLUME_CURVE
        if piece and isinstance(piece.cue, Call):
            share = MUSIC_UNDER_CALL * min(own, 1)
        elif piece or self._ducked or not self._speech:  # a screen reader may talk at any time
            share = MUSIC_UNDER_SPEECH * min(own, 1)
        else:
            share = MUSIC * own
        gain: float = share * self._settings.speech_volume**VOLUME_CURVE
        return gain * (DUCKED_LINE if self._ducked else 1)

    def _is_mute(self, cue: Cue) -> bool:
        return isinstance(cue, Say) and not self._speech

    def _clip(self, cue: Cue, settings: Settings) -> Samples:
        try:
            return clip_for(cue, self._synthesiser, settings, self._full_sound)
        except Exception as error:  # whatever it was, the host is waiting for this cue to end
            self.failure = str(error)
            return _SILENCE

    def _unrendered(self) -> _Piece | None:
        return next((piece for piece in self._queue if piece.clip is None), None)

    def _render_queued(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._unrendered())
                piece, settings = self._unrendered(), self._settings
                if self._closed or not piece:
                    return
            clip = self._clip(piece.cue, settings)
            with self._changed:
                if _same_speech(settings, self._settings):
                    piece.clip = clip
                self._changed.notify_all()

    def _render_prepared(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._closed or (self._to_prepare and not self._unrendered())
                )
                if self._closed:
                    return
                cue, settings = self._to_prepare.popleft(), self._settings
            self._clip(cue, settings)


def _same_speech(one: Settings, other: Settings) -> bool:
    return (one.rate, one.voice) == (other.rate, other.voice)
