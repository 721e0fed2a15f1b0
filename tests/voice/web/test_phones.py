"""Phones and a board at one table, as plain WebSocket clients."""

import json
import signal
import time

import pytest

from tests.support.lines import reads_as
from tests.support.running import events, playbyear
from tests.support.web import PHONES, Served
from voice.web.page import Closing

QUIET = ("--input", "keys", "--no-speech", *PHONES)


@pytest.fixture(autouse=True)
def practised(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "played": {"bunnies": 9}}))


def cards(game, count):
    return [
        (card["player"], card["direction"]) for card in (game.next("card") for _ in range(count))
    ]


def test_two_phones_race_by_when_they_touched_and_each_only_for_itself():
    with Served("bunnies", "--players", "red,blue", "--seed", 1, *QUIET) as game:
        red, blue = game.phone(colour="red"), game.phone(colour="blue", skew=-77.0, delay=0.3)
        board = game.board()
        red.until(lambda _: "play direction left" in red.buttons("main"))
        assert blue.buttons("main") == [] and "quit" not in blue.buttons()
        red.answer("play direction left")
        assert cards(game, 1) == [("red", "left")]

        # Blue touches first, and Red's touch overtakes it on the way.
        game.next("call")
        blue.touch("play direction right")
        time.sleep(0.12)
        red.touch("play direction straight", seat="blue")
        assert cards(game, 2) == [("blue", "right"), ("red", "straight")]
        assert board.screen["pads"] == []

        # Red claims to have touched five seconds ago.
        game.next("call")
        blue.touch("play direction left")
        time.sleep(0.6)
        red.touch("play direction right", time=red.now() - 5)
        first, second = game.next("card"), game.next("card")
        assert (first["player"], second["player"], second["late"]) == ("blue", "red", False)
        red.until(lambda _: len(red.of("buzz")) == 3)
        red.until(lambda screen: [card["count"] for card in screen["cards"]] == [2, 2, 2, 1, None])

        # Blue's phone locks. Red is not held up, and Blue gets its seat back.
        game.next("call")
        blue.frozen = True
        red.touch("play direction left")
        assert reads_as(game.next("say", saying="phone")["text"], "web.phone_away", player="Blue")
        assert [e["player"] for e in game.events if e["event"] == "card"][5:] == ["red"]
        stranger = game.phone()
        assert stranger.until(lambda screen: screen["free"]) == ["green", "yellow"]
        stranger.send("sit", colour="blue")
        stranger.send("text", text="quit")
        again = game.phone(blue.key)
        assert reads_as(game.next("say", saying="phone")["text"], "web.phone_back", player="Blue")
        assert again.until(lambda screen: screen["seat"]) == "blue"
        assert blue.closed() == Closing.REPLACED
        assert stranger.screen["seat"] is None and stranger.of("say") == []
        assert "quit" not in [event.get("intent") for event in game.events]


def test_closing_the_board_pauses_and_saves_and_a_phone_picks_a_remembered_player():
    with Served("cruise", "--players", "red", "--seed", 987654321, *QUIET) as game:
        board = game.board()
        board.until(lambda _: "open number 3" in board.buttons())
        board.send("text", text="my name is Ada")
        board.answer("yes")
        board.until(lambda screen: screen["seats"][0]["name"] == "Ada")
        board.answer("open number 3")
        opened = game.next("opened")
        assert "987654321" not in json.dumps(board.received)
        board.close()
        game.next("say", saying="Paused")
        game.process.kill()
    assert events(playbyear("replay", "--json").stdout, "opened")[0]["line"] == opened["line"]

    with Served("bunnies", "--players", "red,blue", *QUIET) as game:
        phone = game.phone()
        (ada,) = phone.until(lambda screen: screen["remembered"])
        phone.send("sit", player=ada["key"])
        seat = phone.until(lambda screen: screen["seat"])
        board = game.board()
        board.until(lambda screen: screen["kind"] == "game")
        seats = {one["colour"]: one for one in board.screen["seats"]}
        assert (seats[seat]["name"], seats[seat]["phone"]) == ("Ada", "here")

        second = game.board()
        assert board.closed() == Closing.REPLACED
        second.until(lambda screen: screen["kind"] == "game")
        game.process.send_signal(signal.SIGINT)
        assert second.closed() == phone.closed() == Closing.OVER
        game.rest()
        assert game.process.returncode == 0
