"""Real time, from pages."""

import time
from dataclasses import replace

from voice.audio.clock import Clock
from voice.decision import Decision
from voice.session.listening_thread import ListenerReport, ListeningThread
from voice.session.live_source import LiveSource
from voice.session.session import Session, Tick
from voice.web.messages import Message
from voice.web.page import Page
from voice.web.page_clock import FURTHEST_BACK
from voice.web.page_sound import on_clock
from voice.web.screens import Screens
from voice.web.table import WebTable
from voice.web.table_sound import TableSound


class WebSource(LiveSource):
    """The server's thread calls its four `PageEvents`, which are carried out on the session's."""

    def __init__(
        self,
        clock: Clock,
        listening: ListeningThread | None,
        sound: TableSound,
        table: WebTable,
        screens: Screens,
    ) -> None:
        super().__init__(clock.now, listening, sound.seats, reads_keyboard=False)
        self.input_has_ended = False
        self._game_clock, self._sound, self._table, self._screens = clock, sound, table, screens

    @property
    def is_hearing(self) -> bool:
        return bool(self.listening and self._listened and self._listened.speaking)

    def wait_for_start(self, session: Session) -> None:
        """Phones may take their seats meanwhile."""
        if self.listening:
            self.listening.report_to(self.post)
        while self._table.board.page is None:
            self._take_inbox(session)
            session.now = self._now()
            self._screens.show()

    def stop_listening(self, session: Session) -> None:
        self.listening, session.capabilities.voices = None, None
        self._sound.shut()
        session.cue_player.duck(False)

    def opened(self, page: Page) -> None:
        self.post(lambda _: self._table.opened(page))

    def said(self, page: Page, message: Message, arrived: float) -> None:
        self.post(lambda _: self._table.take(page, message, arrived))

    def answering(self, page: Page, is_answering: bool) -> None:
        self.post(lambda _: self._table.phones.set_present(page, is_answering))

    def closed(self, page: Page) -> None:
        self.post(lambda _: self._table.closed(page))

    def _hear(self, session: Session, listened: ListenerReport) -> None:
        if not self._table.is_playing:
            return
        live = [n for n, seat in enumerate(self._seats) if seat in self._sound.live_seats]
        receptions = [listened.receptions[n] for n in live]
        session.cue_player.duck(listened.speaking)
        session.check_reception(
            replace(listened, receptions=receptions), [self._seats[n] for n in live]
        )
        allowed: list[Decision] = []
        refused: set[int] = set()  # the rest of that breath goes too, as in "blue, left, left"
        for heard in listened.heard:
            if heard.channel in refused or not self._counts(session, heard):
                refused.add(heard.channel)
            else:
                allowed.append(heard)
        session.hear(allowed, self._seats, self._now())

    def _counts(self, session: Session, heard: Decision) -> bool:
        seat = self._seats[heard.channel]
        if seat in self._table.phones.seated and seat:
            return self._table.may_say(seat, heard)
        # When every racer has a microphone, a card at the shared one is a bystander's.
        people, keys = session.host.context.people, session.host.keys
        is_spare = seat is None and self._sound.live_seats.issuperset(people)
        is_a_card = heard.intent in (None, *(command.intent for command in keys.values()))
        return not (is_spare and is_a_card and self._table.scene.is_racing)

    def _tick(self, session: Session) -> Tick:
        """In a race, a card waits for any that began earlier and is still on its way."""
        tick = super()._tick(session) if self._sound.live_seats else Tick(self._now())
        if not (session.host.wait and session.host.wait.is_race):
            return replace(tick, undecided=())
        pages = [phone.page for phone in self._table.phones.present if phone.seat]
        pages += filter(None, [self._table.board.page] if pages else [])
        oldest = time.perf_counter() - FURTHEST_BACK
        times = (page.complete_until for page in pages if page.complete_until > oldest)
        on_their_way = [on_clock(self._game_clock, moment) for moment in times]
        return replace(tick, undecided=[*tick.undecided, *on_their_way])
