"""Vosk, as it is registered."""

from pathlib import Path

from grammars.loading import grammar_names, load_grammar
from voice.recognisers.recogniser import Recogniser
from voice.recognisers.registry import RecogniserKind
from voice.recognisers.vosk.model import holds_model
from voice.recognisers.vosk.recogniser import open_vosk, some_of
from voice.storage.downloads import ShowProgress


class VoskKind(RecogniserKind):
    name = "vosk"

    def open(self, model: Path | None) -> Recogniser:
        return open_vosk(model)

    def holds_model(self, folder: Path) -> bool:
        return any(map(holds_model, (folder, *folder.glob("*"))))

    def set_up(self, model: Path | None, show: ShowProgress) -> None:
        from voice.recognisers.vosk.fetch import fetch_vosk

        recogniser = open_vosk(model or fetch_vosk(show))
        games = (load_grammar(name) for name in grammar_names() if name != "wake")
        if missing := sorted({word for game in games for word in recogniser.missing_words(game)}):
            show(f"This model cannot hear these words of the games: {some_of(missing)}.")
