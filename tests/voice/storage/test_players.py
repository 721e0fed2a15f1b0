"""Players are never lost or mixed up."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.in_process import playbyear
from tests.support.lines import says
from tests.support.players import cruising, listed, say, sql, stored, tallies, wins
from tests.support.service import next_words
from tests.support.sitting import Sitting
from voice.home_assistant.conversation import Conversation
from voice.home_assistant.folder import Folder
from voice.session import family_keeper
from voice.session.events import as_json
from voice.storage import database, saves, seen_journals
from voice.storage.saves import SaveFile


class Killed(BaseException):
    pass


def kill(*_):
    raise Killed


def saved_by(home, *names):
    sitting = Sitting("cruise", " ".join(["red", "blue"][: len(names)]), home=home)
    for colour, name in zip(["red", "blue"], names, strict=False):
        say(sitting, f"{colour} is called {name}", "yes")
    return sitting


def at_table(home, table, *phrases):
    with closing(Conversation(Folder(home / "tables" / table), lambda line: None, 3)) as device:
        return [device.reply(phrase).text for phrase in ("Let's play Critter Cruise.", *phrases)]


def test_two_games_that_end_together_both_count(home):
    wins(home, "Ada")
    games = [cruising(home), cruising(home)]
    for game in games:
        game.type("one")
    assert tallies() == [("Ada", 3, 3)]


def test_a_result_is_stored_before_any_of_the_ending_is_told(home):
    sitting, at_the_end = cruising(home, "Ada"), []
    sitting.session.subscribe(
        lambda event, _: as_json(event) and at_the_end.append((as_json(event).name, tallies()))
    )
    sitting.type("one")
    assert at_the_end[:2] == [("heard", [("Ada", 0, 0)]), ("opened", [("Ada", 1, 1)])]


def test_a_game_that_ends_again_after_a_kill_counts_once(home, monkeypatch):
    sitting = cruising(home, "Ada")
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(SaveFile, "sync", kill)
        sitting.type("one")
    shutil.rmtree(home / "locks")
    Sitting(home=home, resume=True).type("one")
    assert tallies() == [("Ada", 1, 1)]


@pytest.mark.parametrize("request_", ["can Cy play too", "blue has to go"])
@pytest.mark.parametrize("is_journalled", [False, True])
def test_a_kill_as_someone_comes_or_goes_loses_no_name(home, monkeypatch, request_, is_journalled):
    sitting, sync = saved_by(home, "Ada", "Ben"), SaveFile.sync
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(SaveFile, "sync", lambda file: kill(is_journalled and sync(file)))
        sitting.type(request_)
    shutil.rmtree(home / "locks")
    again = Sitting(home=home, resume=True)
    assert len(again.setup.people) == 2 + is_journalled * (1 if "Cy" in request_ else -1)
    for colour in again.setup.people:
        name = {"red": "Ada", "blue": "Ben", "green": "Cy"}[colour]
        assert name in again.type(f"{colour} needs more help")


@pytest.mark.parametrize("from_menu", [False, True])
def test_a_saved_game_goes_back_to_its_own_player(home, from_menu):
    saved_by(home, "Ada").autosave.close()
    wins(home, "Ben")
    again = Sitting(home=home, resume=not from_menu)
    told = say(again, "my name is Ben", "yes", "continue") if from_menu else again.opening
    assert "Ada" in told and "Ben" not in told


def test_a_game_saved_with_no_name_does_not_go_to_whoever_played_since(home):
    Sitting("cruise", "red", home=home).autosave.close()
    wins(home, "Ben")
    assert "Ben" not in Sitting(home=home, resume=True).opening


def test_a_win_from_before_a_name_was_given_moves_to_that_name(home):
    wins(home)
    sitting = Sitting(home=home)
    say(sitting, "yes", "one", "my name is Ada", "yes")
    assert tallies() == [("red", 1, 1), ("Ada", 1, 1)]
    assert stored(home)["Ada"].best == stored(home)["red"].best != {}


def test_a_record_is_the_best_of_all_the_games(home):
    turns = []
    for seed in (1, 2, 3):
        sitting = cruising(home, "Ada", animals=3, seed=seed)
        while not sitting.game.over:
            sitting.type(next_words(sitting.game, random.Random(seed)))
        turns.append(len(sitting.game.history))
    assert listed()[0]["best"]["cruise/turns/3/0"] == min(turns) < max(turns)


def test_two_players_with_one_name_are_told_apart_and_keep_their_own(home):
    sitting = saved_by(home, "Sam", "Sam")
    assert "Blue Sam" in sitting.type("one") and "Red Sam" in sitting.type("two")
    assert "blue Sam" in sitting.type("blue Sam needs more help")
    assert [(line["name"], line["extra_help"]) for line in listed()] == [("Sam", 0), ("Sam", 1)]


def test_a_name_that_two_have_is_asked_about(home):
    saved_by(home, "Sam", "Sam").autosave.close()
    sitting = cruising(home)
    assert says(say(sitting, "my name is Sam", "yes"), "people.is_namesake")
    assert says(say(sitting, "no", "yes"), "people.hello_again")
    sitting.type("one")
    assert tallies() == [("Sam", 0, 0), ("Sam", 1, 1)]


@pytest.mark.parametrize(("answer", "players"), [("yes", 2), ("no", 3)])
def test_last_times_player_may_have_changed_seats_or_have_a_namesake(home, answer, players):
    saved_by(home, "Ada", "Ben").autosave.close()
    sitting = Sitting("cruise", "red blue", home=home)
    assert says(say(sitting, "red is called Ben", "yes"), "people.is_namesake")
    sitting.type(answer)
    assert len(listed()) == players


def test_served_tables_share_the_database_but_not_their_players(home):
    wins(home, "Ada")
    for table in "ab":
        *_, greeting = at_table(home, table, "My name is Ada.", "Yes.")
        assert "back" not in greeting.split("!")[0]
    assert [line["table"] for line in listed()] == [None, "a", "b"]
    assert [path.parent for path in home.rglob("players.*")] == [home]
    Folder(home / "tables" / "a").remove()
    assert [line["table"] for line in listed()] == [None, "b"]


def test_a_table_with_a_damaged_row_is_named_and_the_rest_are_listed(home):
    for table in "ab":
        at_table(home, table, "My name is Ada.", "Yes.")
    sql(home, "UPDATE games SET setup = '{' WHERE place = 'a'")
    run = playbyear("players")
    assert (run.status, "table a" in run.err, "at table b" in run.out) == (2, True, True)


def test_players_are_listed_in_plain_english_and_as_json(home):
    assert (playbyear("players").out, listed()) == ("Nobody is remembered.\n", [])
    assert not home.exists()
    wins(home, "Ada")
    cruising(home, "Ben")
    assert playbyear("players").out.splitlines() == [
        "Ada: won 1 of 1 game, last played red. Id 1.",
        "  Won 1 out of 1 at Critter Cruise.",
        "  Ada's record for turns with 1 in line is 1.",
        "  On the driest with 1 in line, the water stood at 0.",
        "Ben: no finished games yet, last played red. Id 2.",
    ]
    best = {"cruise/turns/1/0": 1, "cruise/wet/1/0": 0}
    assert {"id": 1, "name": "Ada", "played": 1, "won": 1, "best": best}.items() <= listed()[
        0
    ].items()


def test_a_busy_database_is_said_once_and_written_when_it_is_free(home, monkeypatch):
    monkeypatch.setattr(family_keeper, "PATIENCE", 0)
    monkeypatch.setattr(family_keeper, "RETRY_AFTER", 0)
    sitting = cruising(home)
    with closing(sqlite3.connect(home / database.FILE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        told = [sitting.type(text) for text in ("my name is Ada", "yes", "one")]
    assert [says(lines, "common.cannot_save_players") for lines in told] == [False, True, False]
    sitting.wait(0.1)
    assert tallies() == [("Ada", 1, 1)]


def test_a_start_does_not_open_the_finished_games_again(home, monkeypatch):
    saved_by(home, "Ada").autosave.close()
    wins(home, "Ben")
    finished = saves.Saves(home).newest_first()[0]
    for number in range(seen_journals.WORTH_NOTING):
        shutil.copy(finished, finished.with_stem(str(number)))
    Sitting(home=home).autosave.close()
    opened = []
    for module in (saves, seen_journals):
        monkeypatch.setattr(module, "is_closed", opened.append)
    assert "Ada" in Sitting(home=home, resume=True).opening
    assert len(opened) == 1
