"""What the doctor has to tell."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Finding:
    """The result of one check. The text of a fault includes its cure."""

    check: str
    text: str
    ok: bool = True
    facts: dict[str, object] = field(default_factory=dict)

    @property
    def line(self) -> str:
        return self.text if self.ok or self.check == "summary" else f"Fault: {self.text}"

    def as_json(self) -> dict[str, object]:
        return {"check": self.check, "ok": self.ok, "text": self.text, **self.facts}


ShowFinding = Callable[[Finding], None]


def fault(check: str, cause_and_cure: object) -> Finding:
    return Finding(check, str(cause_and_cure), ok=False)


def summary(faults: int) -> Finding:
    counted = "1 fault was" if faults == 1 else f"{faults} faults were"
    text = f"{counted} found." if faults else "No faults were found. You are ready to play."
    return Finding("summary", text, ok=not faults, facts={"faults": faults})
