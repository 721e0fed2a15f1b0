"""What carries over from one evening to the next, and goes when a player is forgotten."""

import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from engine.seats import SKILLS
from grammars.narration import Lines, script
from grammars.rotation import Rotation
from tests.support.evenings import evening, flourishes, play_on, played
from tests.support.in_process import playbyear
from tests.support.lines import keys, says
from tests.support.players import cruising, files_with, say, sql, stored, wins
from tests.support.sitting import Sitting
from voice.host import badges
from voice.host.hosted_game import GAMES
from voice.storage.schema import APPLICATION_ID, MIGRATIONS

SHARP = {"skill": "hard", "reaction": 0.4}
OLD_TABLE = {
    "people": ["red"],
    "bots": 0,
    "skill": "normal",
    "little": False,
    "options": {"pace": "fair", "course": "full", "animals": 1, "soggy": 0},
}


def racing(home, name=None, **options):
    sitting = Sitting("bunnies", "red", home=home, **{"newest": True} | options)
    if name:
        say(sitting, f"my name is {name}", "yes")
    return sitting


def finished(sitting, **style):
    play_on(sitting, **style).autosave.close()
    return sitting


def has_said(sitting, key, **fields):
    return any(says(line, key, **fields) for line in sitting.lines)


def test_a_new_game_recalls_who_won_last_time_and_by_how_much(home):
    first = finished(racing(home, "Sam", skill="easy"), **SHARP)
    margin = first.game.scores["red"] - first.game.scores["blue"]
    recalled = racing(home).lines[0]
    assert keys(recalled) == ["evenings.race_won"]
    assert "Sam" in recalled and f"by {int(margin)} and a half coins" in recalled
    assert not any(key.startswith("evenings.race_") for key in keys(first.opening))


def test_a_small_child_is_not_reminded_of_losing(home):
    sitting = finished(racing(home, little=True, skill="boss"), skill="left")
    assert sitting.game.leaders == ("blue",)
    recalled = racing(home, little=True).lines[0]
    assert keys(recalled) == ["evenings.race_lost"] and "coin" not in recalled


def test_the_cruise_recalls_how_close_it_was(home):
    wins(home, "Sam")
    sitting = cruising(home)
    assert says(sitting.opening, "evenings.voyage_won", tiles="10 tiles")
    assert says(sitting.type("who won last time"), "evenings.voyage_won")


def test_a_quicker_game_is_a_personal_best_but_not_if_it_was_rattled_off(home):
    finished(racing(home, "Sam"), skill="hard", reaction=0.8)
    assert not has_said(
        finished(racing(home), skill="left", reaction=0.15), "bunnies.record_reaction"
    )
    assert has_said(finished(racing(home), **SHARP), "bunnies.record_reaction")
    assert stored(home)["Sam"].best["bunnies/reaction/"] == pytest.approx(0.45, abs=0.06)


def test_a_badge_comes_once_after_several_games_and_can_be_asked_about(home):
    wins(home, "Sam")
    assert says(cruising(home).type("my badges"), "evenings.next_badge", to_go=4)
    earned = [[e["badge"] for e in finished(cruising(home)).of("badge")] for _ in range(5)]
    assert earned == [[], [], [], ["deckhand"], []]
    assert says(cruising(home).type("my badges"), "evenings.has_badges", badges="Deckhand")


def test_feats_add_up_to_badges_across_runs(home):
    for seed in range(3):
        sitting = finished(racing(home, little=True, seed=seed), skill="boss")
    assert has_said(sitting, "evenings.new_badge", badge="Sharp Ears")


def test_beating_the_boss_is_a_badge(home):
    games = (finished(racing(home, skill="boss", seed=seed), **SHARP) for seed in range(20))
    for sitting in games:
        has_won = sitting.game.leaders == ("red",)
        assert ("boss_beater" in [event["badge"] for event in sitting.of("badge")]) == has_won
        if has_won:
            return
    pytest.fail("the boss was never beaten")


def test_every_badge_has_a_title_and_a_reason():
    names = {badge.name for game in ("bunnies", "cruise") for badge in GAMES[game].badges}
    assert names == set(script()["evenings.badges"]) == set(script()["evenings.reasons"])


@pytest.fixture
def today(monkeypatch):
    class Calendar(date):
        now = date(2027, 1, 31)

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr("voice.session.session.date", Calendar)
    return Calendar


def on_the_daily_road(home, name, seed):
    sitting = racing(home, name, seed=seed)
    say(sitting, "daily road")
    if len(sitting.of("start")) == 1:
        sitting.type("yes")
    return sitting


def test_the_daily_road_is_the_same_for_everyone_until_tomorrow(home, today):
    sam = finished(on_the_daily_road(home, "Sam", 1))
    mia = on_the_daily_road(home, "Mia", 2)
    assert (mia.setup.seed, mia.game.decks) == (sam.setup.seed, sam.game.decks)
    leader = next(line for line in mia.lines if says(line, "evenings.daily_leader"))
    assert "Sam" in leader and str(int(sam.game.scores["red"])) in leader
    finished(mia)
    board = Sitting(home=home).type("today's scores")
    assert says(board, "evenings.daily_board") and "Sam" in board and "Mia" in board
    today.now = date(2027, 2, 1)
    tomorrow = on_the_daily_road(home, None, 1)
    assert tomorrow.game.decks != sam.game.decks
    assert says(tomorrow.type("today's scores"), "evenings.daily_undriven")


def test_forgetting_takes_badges_bests_the_daily_score_and_the_memory_of_last_time(home, today):
    finished(on_the_daily_road(home, "Ottoline", 1), **SHARP)
    for _ in range(5):
        wins(home)
    player = stored(home)["Ottoline"]
    assert badges.earned(player) and player.best and player.feats and player.margins
    assert playbyear("players", "--forget", "Ottoline").status == 0
    assert files_with("Ottoline", home) == []
    assert [sql(home, f"SELECT * FROM {t}") for t in ("results", "scores", "feats")] == [[]] * 3
    sitting = racing(home, "Ottoline")
    assert not any(key.startswith("evenings.") for key in keys(sitting.opening))
    for question, answer in (
        ("my badges", "evenings.no_badges"),
        ("what's my best score", "people.no_best"),
        ("what's my reaction time", "evenings.no_reaction"),
        ("who won last time", "evenings.no_last_time"),
        ("today's scores", "evenings.daily_undriven"),
    ):
        assert says(sitting.type(question), answer), question


def test_games_stored_before_there_were_badges_count_towards_them(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "players.db")) as database, database:
        for statement in MIGRATIONS[0]:
            database.execute(statement)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute("PRAGMA user_version = 1")
        database.execute("INSERT INTO players (place, key, name) VALUES ('', 'k', 'Ada')")
        for game in range(1, 5):
            table = json.dumps(OLD_TABLE)
            database.execute(
                "INSERT INTO games VALUES (?, '', NULL, 'cruise', ?, ?)", (game, table, game)
            )
            database.execute("INSERT INTO seats VALUES (?, 'red', 1, NULL)", (game,))
            database.execute("INSERT INTO results VALUES (?, 1, 'cruise/1/0', 1)", (game,))
    sitting = cruising(home)
    assert "Ada" in sitting.opening and not says(sitting.opening, "evenings.voyage_won")
    assert [event["badge"] for event in finished(sitting).of("badge")] == ["deckhand"]
    assert stored(home)["Ada"].played["cruise"] == 5


def test_no_wording_comes_again_before_the_rest_of_its_kind_from_evening_to_evening(home):
    programme = [{"game": "bunnies", "little": True}, {"game": "cruise", "animals": 4}]
    heard = list(flourishes(line for n in range(1, 5) for line in evening(home, n, programme)))
    assert len(heard) > 200
    assert [wording.text for wording, is_early in heard if is_early] == []


def test_a_wording_that_was_made_but_never_heard_is_still_due():
    rotation = Rotation()
    kind = script()["farm.found"]
    Lines(1, rotation).line("farm.found", player="Red", animal="cow")
    assert len(rotation.due(kind)) == len(kind) - 1
    rotation.release()
    assert rotation.due(kind) == kind


@pytest.mark.parametrize("content", ["{", '{"version": 1, "heard": "all"}', '{"version": 9}'])
def test_an_unreadable_memory_of_wordings_costs_nothing_else(home, content):
    home.mkdir()
    (home / "narrator.json").write_text(content)
    assert finished(cruising(home, animals=2)).of("end")
    assert json.loads((home / "narrator.json").read_text())["heard"]


def test_every_robot_has_lines_that_no_other_has():
    characters = [
        skill if place == 0 else name.lower()
        for skill in SKILLS
        for place, name in enumerate(script()["words.robots"][skill])
    ]
    moments = ("hello", "crash", "wins", "loses")
    entries = [script()[f"robots.{m}_{who}"] for who in characters for m in moments]
    lines = [line for e in entries for line in (e["normal"] if isinstance(e, dict) else e)]
    assert len(lines) == len(set(lines)) > 2 * len(entries)


def test_the_boss_takes_a_seat_when_asked_for_and_has_the_first_and_last_word():
    sitting = Sitting()
    say(sitting, "bunnies", "two", "red", "no", "no", "boss robot", "start")
    assert (sitting.setup.skill, sitting.setup.bots) == ("boss", ("green",))
    alone = played("bunnies", "red", skill="boss")
    assert has_said(alone, "robots.hello_boss")
    assert has_said(alone, "robots.wins_boss") or has_said(alone, "robots.loses_boss")
