"""The kinds of recogniser, and how the user's choice of one is opened."""

from abc import ABC, abstractmethod
from pathlib import Path

from voice.errors import BadInput
from voice.recognisers.recogniser import Recogniser
from voice.settings import Settings
from voice.storage.downloads import ShowProgress


class RecogniserKind(ABC):
    """Every command registers it, so it imports its library only when it is opened."""

    name: str

    @abstractmethod
    def open(self, model: Path | None) -> Recogniser:
        """With no folder, its default model. Raises BadInput or Unavailable."""

    def holds_model(self, folder: Path) -> bool:
        return False

    def set_up(self, model: Path | None, show: ShowProgress) -> None:
        """Fetches whatever is missing, and proves that it works."""
        self.open(model)

    def open_offline(self, model: Path | None) -> Recogniser:
        """As `open`, but it never downloads, and it takes time to prove the model sound."""
        return self.open(model)


RECOGNISERS: dict[str, RecogniserKind] = {}  # the first is the default


def register_recogniser(kind: RecogniserKind) -> None:
    RECOGNISERS[kind.name] = kind


def recogniser_called(name: str) -> RecogniserKind:
    if name not in RECOGNISERS:
        raise BadInput(f"There is no recogniser called {name!r}. Use {' or '.join(RECOGNISERS)}.")
    return RECOGNISERS[name]


def owner_of(model: Path) -> str:
    """Whose model a folder holds. The default's, if nobody's: it can then say what is missing."""
    owners = (name for name, kind in RECOGNISERS.items() if kind.holds_model(model))
    return next(owners, next(iter(RECOGNISERS)))


def chosen(name: str | None, model: Path | None, settings: Settings) -> tuple[str, Path | None]:
    """What is not given comes from the settings."""
    name = name or settings.recognizer
    if model is None and name == settings.recognizer and settings.model:
        model = Path(settings.model)
    return name, model


def open_recogniser(name: str, model: Path | None = None) -> Recogniser:
    return recogniser_called(name).open(model)
