"""The whole check, in order, told aloud as it goes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from grammars import load_grammar
from voice.audio import RATE, Samples
from voice.audio.devices import MicSpec, list_devices
from voice.audio.mixer import panned
from voice.cues import Sound
from voice.decision import Decision
from voice.doctor.cards import compare_cards
from voice.doctor.findings import Finding, ShowFinding, fault, summary
from voice.doctor.measures import is_silent, judge_clipping, judge_echo, judge_level
from voice.doctor.software import check_devices, check_model, check_storage, check_voice
from voice.doctor.sound_check import SoundCheck
from voice.errors import Unavailable
from voice.hearing.listener import Listener
from voice.recognisers.recogniser import Recogniser
from voice.settings import Settings
from voice.speaking.cue_player import VOLUME_CURVE
from voice.speaking.effects import effect
from voice.speaking.synthesiser import Synthesiser

SIDES = (("Left", (1, 0)), ("Centre", (1, 1)), ("Right", (0, 1)))
PROMPTS = ("After the chime, say: stop.", "Once more, after the chime. Say: left.")
# Seconds for the chime's echo to pass, so that it is not measured as the word.
AFTER_CHIME_S = 0.15


@dataclass(frozen=True)
class Request:
    microphones: Sequence[MicSpec]
    loudspeaker: str | None
    recogniser: str | None
    model: Path | None
    wait: float  # seconds for each word
    speech: bool


class Examination:
    def __init__(self, request: Request, show: ShowFinding) -> None:
        self._request, self._show = request, show
        self._faults = 0
        self._unsaid: list[str] = []
        self._settings = Settings()
        self._synthesiser: Synthesiser | None = None

    def run(self, libraries: Finding) -> int:
        """Returns the number of faults, counting any among the libraries."""
        request = self._request
        self._report(libraries)
        self._settings = check_storage(self._report)
        # However low the game was turned, the doctor must be heard.
        volume = max(self._settings.speech_volume, Settings().speech_volume) ** VOLUME_CURVE
        sound_check = SoundCheck(volume, self._report)
        try:
            has_sound = check_devices(self._report)
            self._synthesiser = check_voice(self._settings, self._report)
            recogniser = check_model(
                self._settings, request.recogniser, request.model, self._report
            )
            if has_sound:
                sound_check.open(request.microphones, request.loudspeaker)
            if sound_check.microphones and sound_check.loudspeaker:
                self._compare_cards()
            self._say_pending(sound_check)
            if sound_check.loudspeaker:
                self._play_sides(sound_check)
            for column in range(len(request.microphones)):
                if sound_check.microphones:
                    self._try_microphone(sound_check, column, recogniser)
                self._say_pending(sound_check)
            faults = self._faults
            self._tell(summary(faults))
            self._say_pending(sound_check)
        finally:
            sound_check.close()
            if self._synthesiser:
                self._synthesiser.close()
        return faults

    def _compare_cards(self) -> None:
        request = self._request
        if notice := compare_cards(request.microphones, request.loudspeaker, list_devices()):
            self._tell(notice)

    def _play_sides(self, sound_check: SoundCheck) -> None:
        text = "Playing left, centre and right. If you hear nothing, turn the loudspeaker up."
        self._show(Finding("loudspeaker", text))
        for word, ears in SIDES:
            spoken = self._spoken(word)
            clip = np.concatenate([effect(Sound("die")), spoken])
            sound_check.play(clip * np.array(ears, np.float32), then_wait=0.3)

    def _try_microphone(
        self, sound_check: SoundCheck, column: int, recogniser: Recogniser | None
    ) -> None:
        spec, several = self._request.microphones[column], len(self._request.microphones) > 1
        which = f"Microphone {column + 1}. " if several else ""
        for prompt in PROMPTS:
            self._tell(Finding("prompt", which + prompt))
            self._say_pending(sound_check)
            sound_check.play(effect(Sound("listening")), AFTER_CHIME_S)
            sound_check.catch_up()
            began = sound_check.position
            self._show(Finding("listening", "Listening."))
            heard = self._await_word(sound_check, column, recogniser)
            if not heard or heard.command:
                break
        if not sound_check.microphones:
            return
        recorded = sound_check.recorded()
        samples, reference = recorded[:, column], recorded[:, -1]
        # The zeros from before the microphone opened are not the room.
        room = np.trim_zeros(samples, "f")
        findings = [judge_level(samples[began:], room)]
        # Of a dead microphone there is nothing more to say.
        if not is_silent(samples[began:]):
            findings.append(judge_clipping(samples[began:]))
            if recogniser:
                findings.insert(0, _judge_word(heard))
        if sound_check.loudspeaker and not is_silent(samples):
            findings.append(judge_echo(samples[:began], reference[:began]))
        source = {"device": spec.device, "channel": spec.channel}
        for finding in findings:
            self._tell(replace(finding, facts=source | finding.facts))

    def _await_word(
        self, sound_check: SoundCheck, column: int, recogniser: Recogniser | None
    ) -> Decision | None:
        began = sound_check.position
        listener = Listener(recogniser, load_grammar("bunnies")) if recogniser else None
        # From the very start, so that the canceller has learnt the room as it would in a game.
        block = sound_check.recorded() if sound_check.microphones else None
        while block is not None:
            over = sound_check.position >= began + self._request.wait * RATE
            results = listener.feed(block[:, [column]], block[:, -1]) if listener else []
            results += listener.flush() if listener and over else []
            answer = next((h for h in results if h.text and h.end * RATE > began), None)
            if answer or over:
                return answer
            block = sound_check.listen()
        return None

    def _report(self, finding: Finding) -> None:
        """Prints a finding, and keeps it to be spoken if it is a fault."""
        self._show(finding)
        if not finding.ok:
            self._faults += 1
            self._unsaid.append(finding.line)

    def _tell(self, finding: Finding) -> None:
        """The same, but it is spoken in any case."""
        self._report(finding)
        if finding.ok:
            self._unsaid.append(finding.line)

    def _say_pending(self, sound_check: SoundCheck) -> None:
        while self._unsaid and sound_check.loudspeaker:
            line = self._unsaid.pop(0)
            if self._request.speech:
                sound_check.play(self._spoken(line))

    def _spoken(self, text: str) -> Samples:
        if self._synthesiser:
            # The voice has had its own check, and every line is printed too.
            with suppress(Unavailable):
                settings = self._settings
                return panned(self._synthesiser.render(text, settings.rate, settings.voice))
        return np.zeros((0, 2), np.float32)


def _judge_word(heard: Decision | None) -> Finding:
    if heard is None:
        cure = "speak after the chime, close to the microphone, or choose another with --mic"
        return replace(fault("word", f"No word was heard: {cure}."), facts={"heard": None})
    said = heard.phrase.strip(" .")
    facts: dict[str, object] = {"heard": said, "confidence": round(heard.confidence, 2)}
    if heard.command:
        return Finding("word", f'I heard "{said}".', facts=facts)
    cure = "say the word by itself, close to the microphone, in a quiet room"
    return Finding("word", f'I heard "{said}", which is not the word: {cure}.', False, facts)
