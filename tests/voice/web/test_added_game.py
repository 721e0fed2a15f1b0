import os

from tests.support.running import ROOT
from tests.support.web import Served


def test_a_game_with_no_view_is_played_to_its_end_by_its_buttons(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests/plugin"), prepend=os.pathsep)
    with Served("pebbles", "--players", "red,blue", "--heap", 3, "--input", "keys") as game:
        board = game.board(speech=False)
        for button in ("take pebbles 2", "take pebbles 1"):
            board.answer(button)
        assert game.next("end")["winner"] == "blue"
        assert board.screen["game"] is None
