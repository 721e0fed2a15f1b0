"""Which phone has which seat. A seat waits for a phone that has dropped out."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.seats import COLOURS
from grammars import Command
from grammars.narration import named
from voice.session.session import Session
from voice.web.page import Closing, Page
from voice.web.table_sound import TableSound

KEPT_FOR = 20.0  # seconds before another phone may take the seat, as when a battery has died


@dataclass
class Phone:
    page: Page
    seat: str | None = None
    away_since: float | None = None


class Phones:
    """`wired` are the seats that have a microphone of this machine's."""

    def __init__(self, session: Session, sound: TableSound, wired: Collection[str]) -> None:
        self._session, self._sound, self._wired = session, sound, tuple(wired)
        self._context = session.host.context
        self._by_key: dict[str, Phone] = {}

    @property
    def present(self) -> list[Phone]:
        return [phone for phone in self._by_key.values() if phone.away_since is None]

    @property
    def seated(self) -> dict[str, Phone]:
        return {phone.seat: phone for phone in self._by_key.values() if phone.seat}

    def of(self, page: Page) -> Phone | None:
        phone = self._by_key.get(page.key)
        return phone if phone and phone.page is page else None

    def free_seats(self) -> list[str]:
        """People's first. Taking any other means joining the game."""
        kept = {
            seat
            for seat, phone in self.seated.items()
            if phone.away_since is None or self._session.now < phone.away_since + KEPT_FOR
        }
        taken = {*kept, *self._wired, *self._session.capabilities.key_players}
        in_order = dict.fromkeys((*self._context.people, *COLOURS))
        return [colour for colour in in_order if colour not in taken]

    def remembered(self) -> dict[str, tuple[str, str]]:
        """By their keys: the name, and the seat that each would get."""
        roster, free = self._context.roster, self.free_seats()
        nameless = [colour for colour in free if colour not in roster.names]
        found = {}
        for player in roster.family.players.values():
            seat = roster.seat_of(player) or next(iter(nameless), None)
            if player.name and seat and seat in free:
                found[player.key] = player.name, seat
        return found

    def arrive(self, page: Page) -> None:
        phone = self._by_key.setdefault(page.key, Phone(page))
        if phone.page is not page:
            phone.page.close(Closing.REPLACED)
            phone.page = page
        self.set_present(page, True)

    def set_present(self, page: Page, is_present: bool) -> None:
        if not (phone := self.of(page)):
            return
        if is_present != (phone.away_since is None):
            phone.away_since = None if is_present else self._session.now
            self._announce("phone_back" if is_present else "phone_away", phone.seat)
        self.wire(phone)

    def sit(self, phone: Phone, colour: str | None, player: str | None) -> None:
        name, colour = self.remembered().get(player, ("", None)) if player else ("", colour)
        if colour not in self.free_seats() and (colour or player):
            return
        if phone.seat:
            self._sound.connect(phone.seat, None)
        if colour and (before := self.seated.get(colour)):
            before.seat = None
        phone.seat = colour
        self.wire(phone)
        if colour is None:
            return
        if self._context.match and colour not in self._context.people:
            self.join(colour)
        if name and player:
            roster = self._context.roster
            roster.give_name(colour, name, roster.family.players[player])
        self._announce("phone_seated", colour)

    def join(self, colour: str) -> None:
        if (match := self._context.match) and not match.game.over:
            self._session.command(Command("join", player=colour, text="join"))

    def wire(self, phone: Phone) -> None:
        # A seat stays apart while its phone is away, or the shared microphone would need a sign-in.
        self._session.capabilities.own_microphones = (*self._wired, *self.seated)
        page, sound = phone.page, phone.page.sound
        is_heard = phone.seat and phone.away_since is None and page.has_microphone
        if phone.seat:
            self._sound.connect(
                phone.seat, sound.listen(self._sound.wake) if sound and is_heard else None
            )
        if sound and not is_heard:
            sound.capture = None

    def _announce(self, key: str, seat: str | None) -> None:
        if seat and self._session.host.wait:
            self._session.host.notice(self._context.line(f"web.{key}", player=named(seat)))
