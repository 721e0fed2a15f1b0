"""The table's secrets, and the limits on guessing and on talking too fast."""

import secrets
from collections import Counter
from collections.abc import Iterable

CODE_DIGITS = 4
# Wrong codes from one address, and from all. Then the code is dead until the board renews it.
MOST_GUESSES, MOST_GUESSES_IN_ALL = 5, 15
MOST_PHONES = 64  # that are let in during one run


class NotAdmitted(Exception):
    """Its message is one of "wrong", "locked" and "full", for the page to put into words."""


class Admission:
    """The board has one secret, and the QR code another. Each phone is given one of its own."""

    def __init__(self) -> None:
        self.board_key, self.invitation = _secret(), _secret()
        self.code = _code()
        self._phone_keys: list[str] = []
        self._guesses: Counter[str] = Counter()

    @property
    def is_locked(self) -> bool:
        """Whether somebody can no longer get in by the code."""
        most = max(self._guesses.values(), default=0)
        return most >= MOST_GUESSES or self._guesses.total() >= MOST_GUESSES_IN_ALL

    def is_board(self, key: str) -> bool:
        return _is_among(key, [self.board_key])

    def is_phone(self, key: str) -> bool:
        return _is_among(key, self._phone_keys)

    def admit_by_secret(self, keys: Iterable[str]) -> str:
        """Returns the phone's own key: the one that it already has, if any."""
        keys = list(keys)
        if known := next(filter(self.is_phone, keys), None):
            return known
        if any(_is_among(key, [self.invitation]) for key in keys):
            return self._new_phone()
        raise NotAdmitted("wrong")

    def admit_by_code(self, code: str, address: str) -> str:
        if self._guesses[address] >= MOST_GUESSES or self._guesses.total() >= MOST_GUESSES_IN_ALL:
            raise NotAdmitted("locked")
        if _is_among(code, [self.code]):
            return self._new_phone()
        self._guesses[address] += 1
        raise NotAdmitted("wrong")

    def renew_code(self) -> None:
        self.code, self._guesses = _code(), Counter()

    def _new_phone(self) -> str:
        if len(self._phone_keys) >= MOST_PHONES:
            raise NotAdmitted("full")
        self._phone_keys.append(key := _secret())
        return key


class RateLimit:
    """A token bucket."""

    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._at = burst, 0.0

    def allows(self, now: float, cost: float = 1) -> bool:
        self._left = min(self._burst, self._left + (now - self._at) * self._a_second) - cost
        self._at = now
        return self._left >= 0


def _secret() -> str:
    return secrets.token_urlsafe(16)


def _code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def _is_among(key: str, known: Iterable[str]) -> bool:
    given = key.encode(errors="replace")
    return any(secrets.compare_digest(given, one.encode()) for one in known)
