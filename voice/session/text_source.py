"""One turn of a game whose turns come as text, with no clock."""

from collections.abc import Generator
from dataclasses import dataclass

from voice.session.session import Session, Tick


@dataclass(frozen=True)
class TextSource:
    text: str
    at: float

    def ticks(self, session: Session) -> Generator[Tick]:
        session.type(self.text, self.at)
        yield Tick(self.at)
