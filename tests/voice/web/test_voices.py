"""Synthetic voices at pages' microphones, in real time, with the real narrator and recogniser."""

import json
import time

import pytest

from tests.support.asked_again import MOST_SAYINGS, reply_to
from tests.support.scenes import word
from tests.support.web import PHONES, PlainPage, Served
from tests.support.web_room import WebRoom


def say(room, game, page, player, text):
    """Says it once, and goes on only if the game asks, until that player's card lands."""
    words = text
    for _ in range(MOST_SAYINGS):
        room.speak(page, word(words))
        words = None
        while words is None:
            if (told := game.next("card", "say")).get("player") == player:
                return
            line = told.get("text", "")
            words = reply_to(line.replace(player.title(), "Red"), text)
    raise AssertionError(f"{text!r} was never taken: {game.events[-6:]}")


@pytest.mark.slow
@pytest.mark.real_time
def test_a_phone_the_shared_microphone_keys_and_a_robot_each_play_only_their_own_cards(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "played": {"bunnies": 9}}))
    table = "bunnies", "--players", "red,blue,green", "--keys", "green", "--bots", 1, "--seed", 1
    with Served(*table, *PHONES) as game:
        phone, board = game.phone(colour="red", skew=-77.0), PlainPage(game.origin, game.key)
        room = WebRoom(board, phone)
        phone.until(lambda _: "play direction left" in phone.buttons("main"))
        # The narrator says every card into Red's phone, while Red's is awaited.
        phone.touch("help")
        time.sleep(len(game.next("say", saying='"left"')["text"].split()) / 2)
        say(room, game, phone, "red", "go straight")
        for red, blue in (("left", "right"), ("right", "left")):
            game.next("call")
            say(room, game, board, "blue", f"go {blue}")
            say(room, game, phone, "red", f"go {red}")
            board.send("key", name="straight", key_set=0, time=board.now())
            while game.next("card")["player"] != "green":
                pass
        game.next("call")
    cards = {player: [] for player in ("red", "blue", "green", "yellow")}
    for card in (event for event in game.events if event["event"] == "card"):
        cards[card["player"]].append(card["direction"])
    assert cards.pop("yellow")
    assert cards == {
        "red": ["straight", "left", "right"],
        "blue": ["right", "left"],
        "green": ["straight", "straight"],
    }
    assert len(phone.of("buzz")) == 3 and board.blocks and not phone.blocks
    assert {heard["seat"] for heard in phone.of("heard")} == {"red"}
