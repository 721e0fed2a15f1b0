"""Vosk, as it is registered."""

from pathlib import Path

from grammars.loading import grammar_names, load_grammar
from voice.recognisers.recogniser import Recogniser
from voice.recognisers.registry import RecogniserKind
from voice.recognisers.vosk.model import find_vosk, holds_model
from voice.recognisers.vosk.recogniser import VoskRecogniser, open_vosk, some_of
from voice.storage.downloads import ShowProgress


class VoskKind(RecogniserKind):
    name = "vosk"

    def open(self, model: Path | None) -> Recogniser:
        return open_vosk(model)

    def holds_model(self, folder: Path) -> bool:
        return any(map(holds_model, (folder, *folder.glob("*"))))

    def open_offline(self, model: Path | None) -> VoskRecogniser:
        from voice.recognisers.proof import WORD, prove_hearing, prove_unchanged

        prove_unchanged(folder := find_vosk(model))
        recogniser = open_vosk(folder)
        if WORD not in recogniser.missing_words(load_grammar("bunnies")):  # it may not be English
            prove_hearing(recogniser, folder)
        return recogniser

    def set_up(self, model: Path | None, show: ShowProgress) -> None:
        from voice.recognisers.vosk.fetch import fetch_vosk

        recogniser = self.open_offline(model or fetch_vosk(show))
        games = (load_grammar(name) for name in grammar_names() if name != "wake")
        if missing := sorted({word for game in games for word in recogniser.missing_words(game)}):
            show(f"This model cannot hear these words of the games: {some_of(missing)}.")
