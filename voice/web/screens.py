"""What each page is sent: its screen, the captions, what was heard, and a buzz."""

from typing import Any

from voice.cues import Say
from voice.decision import Decision
from voice.host.outputs import Configure, GameEvent
from voice.session.events import Narrated, SessionEvent
from voice.session.session import Session
from voice.web.buttons import Button
from voice.web.page import Page
from voice.web.phones import Phone
from voice.web.table import WebTable
from voice.web.table_sound import TableSound

_UNPROMPTED_S = 0.25  # between screens that no event has asked for


class Screens:
    def __init__(self, session: Session, table: WebTable, sound: TableSound) -> None:
        self.is_stale = True
        self._session, self._table, self._sound = session, table, sound
        self._shown_at, self._question, self._is_hearing = 0.0, 0, False

    def note(self, event: SessionEvent, at: float) -> None:
        board, phones = self._table.board, self._table.phones
        self._table.scene.note(event, at)
        self.is_stale = True
        match event:
            case Configure(settings):
                board.settings = settings
            case Narrated(cue):
                # What is heard aloud stays out of the live region, so that nothing is said twice.
                is_heard = board.speaks if isinstance(cue, Say) else board.has_sound
                if board.page:
                    board.page.send("say", text=cue.text, is_heard=is_heard)
                for page in self._seated_pages():
                    page.send("say", text=cue.text, is_heard=True)
            case Decision(spoken=True) if event.command or (event.text and not event.is_aside):
                for page in (*filter(None, [board.page]), *self._seated_pages(event.seat or "")):
                    is_clear = bool(event.command) and not event.doubtful
                    page.send("heard", text=event.phrase, seat=event.player, is_clear=is_clear)
            case GameEvent("card" | "stop", fields) if phone := phones.seated.get(fields["player"]):
                phone.page.send("buzz")

    def show(self, is_hearing: bool = False) -> None:
        """Call it once the session has done all that is due."""
        table, scene, now = self._table, self._table.scene, self._session.now
        scene.refresh()
        is_changed = (scene.question, is_hearing) != (self._question, self._is_hearing)
        if not (self.is_stale or is_changed or now > self._shown_at + _UNPROMPTED_S):
            return
        self.is_stale, self._shown_at = False, now
        self._question, self._is_hearing = scene.question, is_hearing
        common, buttons = scene.screen() | {"seats": self._seats()}, scene.buttons()
        if page := table.board.page:
            page.show(common | self._board(buttons))
        for phone in table.phones.present:
            phone.page.show(common | self._phone(phone, buttons))

    def _seated_pages(self, seat: str | None = None) -> list[Page]:
        phones = self._table.phones.present
        return [phone.page for phone in phones if phone.seat and seat in (None, phone.seat)]

    def _seats(self) -> list[dict[str, Any]]:
        seated = self._table.phones.seated.items()
        phones = {seat: "here" if phone.away_since is None else "away" for seat, phone in seated}
        return [seat | {"phone": phones.get(seat["colour"])} for seat in self._table.scene.seats()]

    def _board(self, buttons: list[Button]) -> dict[str, object]:
        table, scene, network = self._table, self._table.scene, self._table.network
        invitation = None
        if network.phones:
            invitation = {
                "address": network.phones.partition("//")[2],
                "code": None if table.admission.is_locked else table.admission.code,
                "fingerprint": network.certificate and network.certificate.fingerprint,
            }
        racers = table.board_racers() if scene.is_racing else []
        return scene.stage() | {
            "buttons": [one.as_json() for one in buttons],
            "pads": [{"colour": seat, "buttons": scene.cards(seat)} for seat in racers],
            "is_listening": bool(self._sound.live_seats),
            "is_hearing": self._is_hearing,
            "has_captions": table.board.settings.captions or not table.board.speaks,
            "invitation": invitation,
        }

    def _phone(self, phone: Phone, buttons: list[Button]) -> dict[str, object]:
        table, seat, network = self._table, phone.seat, self._table.network
        remembered = {} if seat else table.phones.remembered()
        is_racer = seat is not None and seat in self._session.host.context.people
        microphone = None
        if seat in self._sound.seats and seat and network.certificate:
            microphone = {"origin": network.secure, "fingerprint": network.certificate.fingerprint}
        return {
            "seat": seat,
            "free": [] if seat else table.phones.free_seats(),
            "remembered": [{"key": key, "name": name} for key, (name, _) in remembered.items()],
            "buttons": [one.as_json() for one in table.buttons_for(phone, buttons)],
            "cards": table.scene.cards(seat) if seat and is_racer else [],
            "has_board": table.board.page is not None,
            "is_listening": seat is not None and seat in self._sound.live_seats,
            "microphone": microphone,
        }
