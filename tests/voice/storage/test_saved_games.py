import errno
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from engine.bunnies.rules import Phase
from engine.game import RULES, Option, Setup
from grammars.narration import joined
from tests.support.bots import played_by_bots
from tests.support.lines import says
from tests.support.sitting import Sitting
from voice.errors import BadInput
from voice.session.events import as_json
from voice.storage import journal
from voice.storage.journal import read_journal

RELEASED = Path(__file__).parent / "version-1"


def saved_cruise(home, *phrases):
    sitting = Sitting("cruise", "red blue", home=home)
    for phrase in phrases:
        sitting.type(phrase)
    sitting.autosave.close()
    return sitting, max(home.glob("games/*"), key=lambda path: path.stat().st_mtime_ns)


def resumed(home):
    return Sitting(home=home, resume=True)


def test_a_resumed_game_recaps_and_goes_on_from_the_last_move_even_mid_turn(home):
    before, _ = saved_cruise(home, "one", "two", "back")
    after = resumed(home)
    (event,) = after.of("resumed")
    game = before.game
    assert (event["line"], event["noah"], event["wet"]) == (game.line, game.noah, game.wet)
    assert says(after.opening, "cruise.resumed")
    assert "step" in after.type("forward")
    assert after.game.noah == game.noah


def test_continue_at_the_menu_goes_on_with_the_unfinished_game(home):
    saved_cruise(home, "one")
    menu = Sitting(home=home)
    assert says(menu.opening, "menu.which_game_or_continue", game="Critter Cruise")
    menu.type("continue")
    assert len(menu.game.history) == 1


@pytest.mark.parametrize("pace", ["fair", "rowdy", "turns"])
def test_a_race_can_be_resumed_after_any_of_its_moves(home, pace):
    setup = Setup("bunnies", ("red", "blue"), 5, bots=("blue",), options={"pace": pace})
    game, lines = setup.begin(), [journal.header_line(setup)]
    (home / "games").mkdir(parents=True)
    for at, move in played_by_bots(setup).moves:
        game.apply(move)
        lines.append(journal.move_line(at, move))
        if not game.over:
            (home / "games/game.jsonl").write_bytes(b"".join(lines))
            sitting = Sitting(home=home, resume=True, settle=False, slow=True)
            assert (sitting.game.pile, sitting.game.purse.coins) == (game.pile, game.purse.coins)
            sitting.settle()
            waits = sitting.game.turn == "red" or sitting.game.phase in (Phase.RACE, Phase.OVER)
            assert waits
            sitting.autosave.close()


def test_a_move_is_on_disk_before_it_is_announced(home):
    sitting = Sitting("cruise", "red", home=home)
    (path,) = home.glob("games/*")
    on_disk = []

    def look(event, at):
        if (line := as_json(event)) and line.name != "say":
            on_disk.append((line.name, len(read_journal(path).saved.moves)))

    sitting.session.subscribe(look)
    sitting.type("seven")
    assert on_disk == [("heard", 0), ("opened", 1)]


def test_a_card_sounds_once_it_is_written_and_is_told_once_it_is_synced(home, monkeypatch):
    sitting, steps = Sitting("bunnies", "red blue", home=home), []
    sitting.type("left")
    (path,) = home.glob("games/*")
    monkeypatch.setattr(os, "fsync", lambda _: steps.append("synced"))
    sitting.cue_player.overlay = lambda _: steps.append(len(read_journal(path).saved.moves))
    sitting.session.subscribe(lambda e, _: steps.append(getattr(as_json(e), "name", None)))
    sitting.type("blue right", settle=False)
    assert list(filter(None, steps)) == ["heard", 2, "synced", "card", "say"]


def test_the_journal_holds_the_calls_and_the_bots_plays(home):
    sitting = Sitting("bunnies", "red", home=home)
    sitting.type("left")
    sitting.wait(5)
    entries = [json.loads(line) for line in next(home.glob("games/*")).read_text().splitlines()]
    assert entries[0]["version"] == 2
    assert entries[2]["call"] == 0
    assert (entries[3]["player"], entries[3]["answering"]) == ("blue", 0)


@pytest.mark.parametrize(("lost", "moves_kept"), [(1, 2), (5, 1), (20, 1)])
def test_a_torn_last_line_is_tolerated_and_mended(home, lost, moves_kept):
    _, path = saved_cruise(home, "one", "two")
    path.write_bytes(path.read_bytes()[:-lost])
    sitting = resumed(home)
    assert len(sitting.game.history) == moves_kept
    sitting.type("three")
    assert len(read_journal(path).saved.moves) == moves_kept + 1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.replace(b'"open"', b"\xff\x00", 1), "damaged at line 2"),
        (lambda data: data.replace(b'"number": 1', b'"number": 99'), "line 2 breaks a rule"),
        (lambda data: data.replace(b'"version": 2', b'"version": 3'), "newer"),
        (lambda data: data.replace(b'"red"', b'"pink"'), "damaged at line 1"),
        (lambda data: data.replace(b'"soggy"', b'"sog"'), "damaged at line 1"),
        (lambda data: b"", "damaged at line 1"),
        (lambda data: b"[1]\n", "damaged at line 1"),
    ],
)
def test_a_damaged_or_newer_save_is_named_and_left_untouched(home, damage, cause):
    _, path = saved_cruise(home, "one", "two")
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(BadInput, match=cause):
        read_journal(path)
    menu = Sitting(home=home)
    assert path.name in menu.opening
    assert '"continue"' not in menu.opening
    assert path.read_bytes() == damaged


def test_two_running_games_do_not_share_a_file(home):
    first = Sitting("cruise", "red", home=home)
    assert '"continue"' not in Sitting(home=home).opening
    Sitting("cruise", "red", home=home)
    assert len(list(home.glob("games/*"))) == 2
    first.autosave.close()


def test_a_finished_game_is_not_offered(home):
    Sitting("cruise", "red", home=home, animals=1, soggy=0).type("one")
    assert '"continue"' not in Sitting(home=home).opening


def test_a_game_left_for_a_new_one_is_kept_but_no_longer_offered(home):
    sitting = Sitting("cruise", "red", home=home, animals=2, soggy=1)
    for phrase in ("one", "new game", "yes", "bunnies", "skip", "skip", "start"):
        sitting.type(phrase)
    sitting.autosave.close()
    closed = {j.saved.setup.game: j.closed for j in map(read_journal, home.glob("games/*"))}
    assert closed == {"cruise": True, "bunnies": False}


def test_a_full_disk_is_said_once_and_play_goes_on_and_is_saved_when_there_is_room(
    home, monkeypatch
):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    sitting = Sitting("cruise", "red", home=home)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        told = joined(*(sitting.type(text) for text in ("one", "two", "faster", "pause")))
    assert told.count("No space left") == 1
    assert says(told, "common.paused") and not says(told, "common.saved")
    sitting.type("continue")
    sitting.type("three")
    assert len(read_journal(next(home.glob("games/*"))).saved.moves) == 3


@pytest.mark.parametrize("content", ["{not json", '{"version": 2}', '{"version": 1, "rate": 9}'])
def test_damaged_or_newer_settings_are_named_and_left_alone(home, content):
    home.mkdir()
    (home / "settings.json").write_text(content)
    sitting = Sitting("cruise", "red", home=home)
    assert "settings.json" in sitting.opening
    assert "210" in sitting.type("faster")
    assert (home / "settings.json").read_text() == content


def ending(path):
    saved = read_journal(path).saved
    game = saved.setup.begin()
    return [game.apply(move) for _, move in saved.moves][-1][-1]


def test_games_and_settings_saved_in_version_1_open_whole(home):
    assert ending(RELEASED / "bunnies.jsonl").scores == {"red": 24.5, "blue": 11}
    assert ending(RELEASED / "cruise.jsonl").won
    shutil.copytree(RELEASED, home)
    settings = Sitting(home=home).autosave.settings()
    assert (settings.rate, settings.detail, settings.played) == (210, "brief", {"cruise": 1})


def test_a_journal_from_before_an_option_was_added_opens_with_its_default(monkeypatch):
    laps = Option("laps", range(1, 9), 3, "")
    race = RULES["bunnies"]
    monkeypatch.setitem(RULES, "bunnies", replace(race, options=(*race.options, laps)))
    setup = read_journal(RELEASED / "bunnies.jsonl").saved.setup
    assert (setup.options["laps"], setup.players) == (3, ("red", "blue"))
