"""Takes what the pages send to the session. A phone plays only for its own seat."""

import re

from grammars import Command
from grammars.narration import script
from voice.audio.clock import Clock
from voice.decision import Decision
from voice.host.hosted_game import GAMES
from voice.host.prompt import Prompt
from voice.session.keyboard import Key
from voice.session.live_source import press_key
from voice.session.session import Session
from voice.web.admission import Admission
from voice.web.board import Board
from voice.web.buttons import Button, button, button_id
from voice.web.messages import (
    Equipped,
    InvitationWanted,
    KeyPressed,
    Message,
    SeatChosen,
    Touched,
    TypedText,
)
from voice.web.network import Network
from voice.web.page import Page
from voice.web.page_sound import PageSound, on_clock
from voice.web.phones import Phone, Phones
from voice.web.scene import Scene

_JOIN = Command("join", text="join")


class WebTable:
    """All of it runs on the session's thread."""

    def __init__(
        self,
        session: Session,
        clock: Clock,
        scene: Scene,
        board: Board,
        phones: Phones,
        network: Network,
        admission: Admission,
    ) -> None:
        self.scene, self.board, self.phones = scene, board, phones
        self.network, self.admission = network, admission
        self._session, self._host, self._clock = session, session.host, clock

    @property
    def is_playing(self) -> bool:
        return self.board.page is not None and self._host.wait is not None

    def opened(self, page: Page) -> None:
        page.send("welcome", page=page.id, wants_microphone=self.board.wants_microphone)
        if not page.is_board:
            self.phones.arrive(page)

    def closed(self, page: Page) -> None:
        self.board.leave(page)
        self.phones.set_present(page, False)

    def take(self, page: Page, message: Message, arrived: float) -> None:
        phone, is_board = self.phones.of(page), page is self.board.page
        match message:
            case Equipped():
                self._equip(page, phone, message)
            case SeatChosen(colour, player) if phone:
                self.phones.sit(phone, colour, player)
            case _ if not self.is_playing:
                pass
            case Touched(time=time) if is_board or (phone and phone.seat):
                self._touch(phone, message, on_clock(self._clock, page.clock.when(time, arrived)))
            case KeyPressed(name, time, key_set) if is_board:
                if key_set is not None or name in self._host.question_keys:
                    at = on_clock(self._clock, page.clock.when(time, arrived))
                    press_key(self._session, Key(name, key_set), at)
            case TypedText(text) if is_board and text.strip():
                self._session.type(text, on_clock(self._clock, arrived))
            case InvitationWanted() if is_board and self.network.phones:
                self._invite(self.network.phones)

    def buttons_for(self, phone: Phone, buttons: list[Button]) -> list[Button]:
        """A phone has the question's answers, if they are its to give, and nothing that quits."""
        if phone.seat is None or not self.is_playing:
            return []
        match, is_mine = self._host.match, self.scene.answerer in (None, phone.seat)
        if match and not match.game.over and phone.seat not in match.setup.people:
            return [button(_JOIN, "main", {})]
        return [b for b in buttons if b.rank == "tool" or (b.rank == "main" and is_mine)]

    def board_racers(self) -> list[str]:
        """Those who have their race buttons on the board."""
        held = {phone.seat for phone in self.phones.present}
        return [player for player in self._host.context.people if player not in held]

    def may_say(self, seat: str, said: Decision) -> bool:
        """Whether a phone's microphone may give this command. It may ask about anyone."""
        wait, game = self._host.wait, GAMES.get(self._host.context.topic)
        if said.intent in ("yes", "no", "pick"):
            return self.scene.answerer in (None, seat)
        if said.named in (None, seat) or (game and said.intent in game.question_intents):
            return True
        return said.intent == "colour" and isinstance(wait, Prompt) and "colour" in wait.ask.intents

    def _equip(self, page: Page, phone: Phone | None, equipped: Equipped) -> None:
        page.sound = PageSound(equipped.rate, self._clock, page.clock) if equipped.rate else None
        page.has_microphone = equipped.microphone
        if page.is_board:
            self.board.take_over(page, equipped.speech)
        elif phone:
            self.phones.wire(phone)

    def _touch(self, phone: Phone | None, touch: Touched, at: float) -> None:
        seat = phone.seat if phone else touch.seat
        cards = {button_id(card): card for card in self._host.keys.values()}
        if self.scene.is_racing and touch.id in cards:
            if seat and (phone or seat in self.board_racers()):
                self._session.press(cards[touch.id], at, seat)
            return
        if touch.seat:  # the race is over, and this card must not answer a question
            return
        buttons = self.scene.buttons()
        offered = self.buttons_for(phone, buttons) if phone else buttons
        command = next((one.command for one in offered if one.id == touch.id), None)
        if command is _JOIN and seat:
            self.phones.join(seat)
        elif command and (
            command.intent not in ("yes", "no") or touch.question == self.scene.question
        ):
            self._session.press(command, at, seat)

    def _invite(self, origin: str) -> None:
        if self.admission.is_locked:
            self.admission.renew_code()
        context, spelling = self._host.context, script()["web.spelling"]
        signs = re.findall(r"\d|[.:]", origin.partition("//")[2])
        address = " ".join(f", {spelling[s]}," if s in spelling else s for s in signs)
        fields = {"address": address.replace(" ,", ","), "code": ", ".join(self.admission.code)}
        self._host.notice(context.line("web.invitation", **fields))
