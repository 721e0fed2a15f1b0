"""`web`, from its options to its goodbye."""

import subprocess
import sys
import time
from contextlib import ExitStack, closing

import click

from engine.seats import COLOURS
from grammars import load_grammar
from voice.audio.blocks import BlockReader
from voice.audio.clock import Clock
from voice.audio.files import open_audio
from voice.audio.microphones import Microphones
from voice.audio.stream import favour_audio_threads
from voice.errors import Unavailable
from voice.hearing.listener import Listener
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.hosted_game import GAMES
from voice.host.outputs import GameEvent
from voice.recognisers.recogniser import Recogniser
from voice.session.listening_thread import ListeningThread
from voice.session.output import JsonOutput
from voice.session.playing import PlayOptions, Run
from voice.session.session import Session
from voice.session.silent_cue_player import SilentCuePlayer
from voice.speaking.synthesiser import Synthesiser, open_synthesiser
from voice.web.admission import Admission
from voice.web.board import Board
from voice.web.buttons import commands_of
from voice.web.network import Network, WebOptions, open_network
from voice.web.phones import Phones
from voice.web.scene import Scene
from voice.web.screens import Screens
from voice.web.server import WebServer
from voice.web.source import WebSource
from voice.web.table import WebTable
from voice.web.table_sound import DeviceFeed, RecordingFeed, TableSound

_LAST_WORD = 0.25  # seconds for the page's buffer to empty


def play_in_a_browser(options: PlayOptions, web: WebOptions, opens: bool) -> None:
    with ExitStack() as stack:
        WebRun(options, stack, open_network(web, stack), opens).run()


class WebRun(Run):
    def __init__(
        self, options: PlayOptions, stack: ExitStack, network: Network, opens: bool
    ) -> None:
        super().__init__(options, stack)
        self._network, self._opens = network, opens
        self._clock, self._admission = Clock(), Admission()

    def _play(self) -> None:
        options, stack = self._options, self._stack
        favour_audio_threads()
        recording = None
        if options.source not in ("mic", "keys"):
            file = stack.enter_context(open_audio(options.source))
            recording = BlockReader(file.blocks(), file.channels)
        recogniser = self._open_recogniser() if options.source != "keys" else None
        sound = self._open_microphones(recogniser)
        listening = self._listen(recogniser, sound)
        session = self._new_session(SilentCuePlayer())
        sign_ins = self._capabilities.voices
        sign_ins = sign_ins if isinstance(sign_ins, SignIns) and not recording else None
        board = Board(session, sound, self._open_voice(), sign_ins, options.speech)
        stack.callback(board.close)
        phones = Phones(session, sound, options.microphones)
        scene = Scene(session)
        table = WebTable(session, self._clock, scene, board, phones, self._network, self._admission)
        screens = Screens(session, table, sound)
        session.subscribe(screens.note)
        source = WebSource(self._clock, listening, sound, table, screens)
        stack.enter_context(WebServer(self._network, self._admission, source))
        stack.callback(screens.show)
        for topic in ("menu", *GAMES):
            commands_of(load_grammar(topic))
        self._tell_the_address()
        source.wait_for_start(session)
        if recording and recogniser:
            sound.connect(None, RecordingFeed(recording.take, self._clock))
        self._capabilities.keys = bool(options.key_players) or not sound.live_seats
        scene.has_begun = True
        self._start(session, self._clock.now())
        session.run(source, until=lambda: self._mind_the_pages(session, source, board, screens))
        time.sleep(_LAST_WORD)

    def _open_recogniser(self) -> Recogniser | None:
        """What was asked for by name must be there."""
        options = self._options
        try:
            recogniser = self._recogniser()
        except Unavailable as error:
            if options.recognizer or options.model or options.microphones:
                raise
            self._notices.append(self._line("web.without_mic", cause=error))
            return None
        self._read_sign_ins(recogniser)
        return recogniser

    def _open_microphones(self, recogniser: Recogniser | None) -> TableSound:
        wired = self._options.microphones
        self._capabilities.own_microphones = tuple(wired)
        owners = dict.fromkeys((*wired, *(COLOURS if self._network.phones else ())))
        # The shared one is last, since the earlier of two that hear a voice alike keeps it.
        sound = TableSound((*owners, None) if recogniser else (), self._clock)
        if wired:
            devices = Microphones(list(wired.values()), self._clock)
            feed = DeviceFeed(self._stack.enter_context(closing(devices)), len(wired))
            sound.is_steered = True
            for column, seat in enumerate(wired):
                sound.connect(seat, feed, column)
        return sound

    def _listen(self, recogniser: Recogniser | None, sound: TableSound) -> ListeningThread | None:
        tap = self._start_recording(sound.seats)
        if recogniser is None:
            return None
        grammar = load_grammar(self._options.game_options.game or "menu")
        listener = Listener(recogniser, grammar, len(sound.seats))
        thread = ListeningThread(sound, sound, listener, grammar, tap)
        return self._stack.enter_context(closing(thread))

    def _open_voice(self) -> Synthesiser | None:
        try:
            voice = self._stack.enter_context(closing(open_synthesiser(self._settings.voice)))
        except Unavailable as error:
            self._note("without_speaker", cause=error)
            return None
        self._capabilities.narrator_voices = voice.voices
        self._text.sounds_are_heard, self._text.speech_is_heard = True, self._options.speech
        return voice

    def _tell_the_address(self) -> None:
        network, admission = self._network, self._admission
        url = f"{network.board}/board?key={admission.board_key}"
        if self._options.as_json:
            fields = {"url": url}
            if network.phones:
                fields |= {"phones_url": f"{network.phones}/#{admission.invitation}"}
                fields |= {"code": admission.code}
            JsonOutput()(GameEvent("listening", fields), 0.0)
        else:
            click.echo(f"The board is at {url}")
            if network.phones:
                click.echo(f"Phones go to {network.phones} and give the code {admission.code}.")
            click.echo("Press Start on the page. Ctrl-C saves the game and stops.")
        if self._opens:
            # Apart, so that a browser neither writes into our output nor is stopped with us.
            subprocess.Popen(
                [sys.executable, "-m", "webbrowser", "-t", url],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def _mind_the_pages(
        self, session: Session, source: WebSource, board: Board, screens: Screens
    ) -> bool:
        """When the voice or the listener fails, the game goes on without it."""
        if failure := board.failure:
            board.go_silent()
            self._text.speech_is_heard = self._text.sounds_are_heard = False
            session.host.notice(self._line("common.without_speaker", cause=failure))
        if source.listening and (failure := source.listening.failure):
            source.stop_listening(session)
            session.host.notice(self._line("web.without_mic", cause=failure))
        screens.show(source.is_hearing)
        return False
