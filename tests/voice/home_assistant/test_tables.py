import asyncio
import os
import time
from contextlib import closing

from grammars.narration import Lines
from tests.support.service import latest
from voice.home_assistant.conversation import Conversation
from voice.home_assistant.folder import folder_name
from voice.home_assistant.tables import KEPT_FOR, Tables

CRUISE = "Let's play Critter Cruise."


def visit(root, turns, most=10, most_in_memory=10):
    """Runs the tables for these (device, words), and returns the last reply."""

    async def run(tables):
        return [await tables.reply(device, text) for device, text in turns][-1]

    with closing(Tables(root, lambda line: None, 3, most, most_in_memory)) as tables:
        return asyncio.run(run(tables))


def opened(root, device):
    return [event.number for event in latest(root / folder_name(device))[1].history]


def test_tables_put_out_of_memory_go_on_where_they_were(home):
    starts = [(device, CRUISE) for device in "abc"]
    moves = [
        (device, f"Open {n + 3 * turn}") for turn in (0, 1) for n, device in enumerate("abc", 1)
    ]
    visit(home, starts + moves, most_in_memory=1)
    assert [opened(home, device) for device in "abc"] == [[1, 4], [2, 5], [3, 6]]


def test_turns_that_reach_one_table_together_are_taken_in_order(home):
    async def run(tables):
        words = [CRUISE, "Open 1", "Open 2", "Open 3"]
        await asyncio.gather(*(tables.reply(device, w) for w in words for device in "ab"))

    with closing(Tables(home, lambda line: None, 3, most=10, most_in_memory=1)) as tables:
        asyncio.run(run(tables))
    assert opened(home, "a") == opened(home, "b") == [1, 2, 3]


def test_newcomers_cannot_push_out_unfinished_games_even_after_a_restart(home):
    visit(home, [("a", CRUISE), ("b", CRUISE)], most=2)
    reply = visit(home, [("c", CRUISE)], most=2)
    assert (reply.handled, reply.text) == (False, Lines(0).line("serving.full"))
    visit(home, [("c", CRUISE), ("a", "Open 7")], most=2)
    assert opened(home, "a") == [7] and len(list(home.iterdir())) == 2


def test_a_table_with_no_game_makes_room(home):
    visit(home, [("a", CRUISE), ("b", "Let's play"), ("c", CRUISE)], most=2)
    assert {path.name for path in home.iterdir()} == {folder_name("a"), folder_name("c")}


def test_a_long_forgotten_game_makes_room_but_only_for_a_player(home):
    visit(home, [("a", CRUISE), ("b", CRUISE)], most=2)
    long_ago = time.time() - KEPT_FOR - 60
    (journal,) = (home / folder_name("b")).glob("games/*")
    os.utime(journal, (long_ago, long_ago))
    visit(home, [("c", "What time is it?")], most=2)
    assert journal.exists()
    visit(home, [("c", CRUISE)], most=2)
    assert {path.name for path in home.iterdir()} == {folder_name("a"), folder_name("c")}


def test_a_fault_in_one_turn_gets_an_apology_and_costs_no_move(home, monkeypatch):
    working = Conversation.reply
    monkeypatch.setattr(
        Conversation, "reply", lambda self, text: 1 / 0 if text == "Boom" else working(self, text)
    )
    assert not visit(home, [("a", CRUISE), ("a", "Boom")]).handled
    visit(home, [("a", "Open 1"), ("a", "Boom"), ("a", "Open 2")])
    assert opened(home, "a") == [1, 2]
