"""The page that is the loudspeaker and the shared microphone. The game waits while it is away."""

from grammars import Command
from voice.cues import CuePlayer
from voice.hearing.race_words.sign_ins import SignIns
from voice.session.session import Session
from voice.session.silent_cue_player import SilentCuePlayer
from voice.settings import Settings
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import Synthesiser
from voice.web.page import Closing, Page
from voice.web.table_sound import TableSound

_PAUSE, _CONTINUE = Command("pause", text="pause"), Command("continue", text="continue")


class Board:
    """With no `sign_ins` nothing listens to it, and with no `synthesiser` it makes no sound."""

    def __init__(
        self,
        session: Session,
        sound: TableSound,
        synthesiser: Synthesiser | None,
        sign_ins: SignIns | None,
        may_speak: bool,
    ) -> None:
        self.page: Page | None = None
        self.settings: Settings = session.host.context.settings
        self.speaks = False
        self._session, self._sound = session, sound
        self._synthesiser, self._sign_ins, self._may_speak = synthesiser, sign_ins, may_speak
        self._voice: AudioCuePlayer | None = None
        self._paused_by_leaving = False

    @property
    def has_sound(self) -> bool:
        return self._voice is not None

    @property
    def wants_microphone(self) -> bool:
        return self._sign_ins is not None

    @property
    def failure(self) -> str | None:
        return self._voice.failure if self._voice else None

    def take_over(self, page: Page, wants_speech: bool) -> None:
        """Also when the same page's equipment changes."""
        session, sound = self._session, page.sound
        if self.page and self.page is not page:
            self._unplug(self.page)
            self.page.close(Closing.REPLACED)
        self.page = page
        if self.wants_microphone:
            is_heard = sound is not None and page.has_microphone
            self._sound.connect(
                None, sound.listen(self._sound.wake) if sound and is_heard else None
            )
            session.capabilities.voices = self._sign_ins if is_heard else None
        self.close()
        if sound and self._synthesiser:
            self.speaks = self._may_speak and wants_speech
            self._voice = voice = AudioCuePlayer(
                self._synthesiser, self.settings, realtime=True, speech=self.speaks
            )
            self._sound.playout = sound.play(voice)
        session.capabilities.speaks = self.speaks
        session.change_cue_player(self._voice or self._reading_pace())
        if self._paused_by_leaving and session.host.paused_since is not None:
            session.command(_PAUSE if session.host.match else _CONTINUE)  # the first reminds
        self._paused_by_leaving = False

    def leave(self, page: Page) -> None:
        if page is not self.page:
            return
        self.page, self._paused_by_leaving = None, True
        self._unplug(page)
        if self._session.host.paused_since is None:
            self._session.command(_PAUSE)
        self.close()
        self._session.change_cue_player(SilentCuePlayer())

    def go_silent(self) -> None:
        """The voice has failed."""
        self._synthesiser = None
        if self.page and self.page.sound:
            self.page.sound.playout = None
        self.close()
        self._session.change_cue_player(self._reading_pace())

    def close(self) -> None:
        if self._voice:
            self._voice.close()
        self._voice, self._sound.playout, self.speaks = None, None, False

    def _reading_pace(self) -> CuePlayer:
        """A caption shows one line, so each must stay long enough to be read."""
        return SilentCuePlayer(words_a_minute=self.settings.rate if self._may_speak else None)

    def _unplug(self, page: Page) -> None:
        page.sound = None
        if self.wants_microphone:
            self._sound.connect(None, None)
