"""Tells the table, once, why it cannot be heard and what to do about it."""

from collections.abc import Mapping

from grammars.narration import named
from voice.decision import Decision
from voice.host.context import Context
from voice.reception import Reception

# Seconds after asking for an answer. The first leaves time to finish a line within ten.
_MUTED_AFTER, _DROWNED_AFTER = 7.0, 5.0


class Troubles:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._asked_at: float | None = None
        self._is_typing = False  # then the microphone may be off on purpose
        self._told: set[tuple[str, str | None]] = set()

    def hear(self, said: Decision) -> None:
        self._is_typing = not said.spoken
        if said.command:
            self._asked_at = None

    def mind(self, receptions: Mapping[str | None, Reception], wants_an_answer: bool) -> str | None:
        """Takes each microphone by its owner. Returns anything that should be said now."""
        now = self._context.now
        if self._asked_at is None and wants_an_answer:
            self._asked_at = now
        for seat, reception in receptions.items():
            # One that is silent between words may be working, so it is only mentioned once.
            if reception.is_ungated and not reception.silent_for:
                self._told.discard(("muted", seat))
            trouble = self._trouble(reception) if wants_an_answer else None
            key = trouble, seat if trouble == "muted" else None
            if trouble and key not in self._told:
                self._told.add((trouble, key[1]))
                if trouble == "muted" and seat:
                    return self._context.line("common.own_microphone_muted", player=named(seat))
                return self._context.line(f"common.{trouble}")
        return None

    def _trouble(self, reception: Reception) -> str | None:
        if self._asked_at is None or self._is_typing:
            return None
        waited = self._context.now - self._asked_at
        if min(waited, reception.silent_for) >= _MUTED_AFTER:
            return "muted"
        return reception.trouble if waited >= _DROWNED_AFTER else None
