import asyncio
import base64
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from wyoming.handle import Handled

from tests.support.in_process import check, playbyear
from tests.support.players import HOMES, released_home, stored
from tests.support.service import Service, folder_of, latest, say
from tests.support.sitting import Sitting
from voice.hearing.race_words.sign_ins import SignIns
from voice.home_assistant.conversation import Conversation
from voice.home_assistant.folder import Folder
from voice.host.inputs import Capabilities
from voice.storage.settings import load_settings

RELEASED = Path(__file__).with_name("released")


@pytest.mark.parametrize("release", sorted(path.name for path in HOMES.iterdir()))
def test_a_homes_settings_and_games_open_and_its_last_game_goes_on(home, release):
    released_home(release, home)
    assert {playbyear("replay", path).status for path in home.rglob("*.jsonl")} == {0}
    sitting = Sitting(home=home, resume=True)
    assert (sitting.autosave.settings().rate, sitting.setup.people) == (210, ("red", "blue"))
    sitting.type("three")
    assert [turn.number for turn in latest(home)[1].history] == [1, 2, 3]
    assert playbyear("players").status == 0


def test_every_field_of_every_player_is_imported(home):
    released_home("f64f7fe", home)
    files = [json.loads(path.read_bytes()) for path in home.rglob("players.json")]
    before = {p["name"] or key: p for file in files for key, p in file["players"].items()}
    after = stored(home)
    assert after.keys() == before.keys() == {"red", "Ada", "Zoë", "Ben", "Kit"}
    for name, fields in before.items():
        expected = fields | {"voice": base64.b64decode(fields["voice"])}
        assert {field: getattr(after[name], field) for field in fields} == expected


def test_imported_players_sit_in_their_saved_games_with_their_sign_ins(home):
    released_home("f64f7fe", home)
    cruise = Sitting(home=home, resume=True)
    assert "Zoë" in cruise.opening and "Ben" in cruise.type("three")
    voices = SignIns()
    race = Sitting(home=home, resume=True, capabilities=Capabilities(voices))
    assert (race.setup.game, voices.players, "Ada" in race.opening) == ("bunnies", ("red",), True)
    with closing(Conversation(Folder(folder_of(home, "kitchen")), print)) as kitchen:
        assert "Kit" in kitchen.reply("Open suitcase 3.").text


def test_a_served_table_still_awaits_its_answer_and_goes_on_in_mid_turn(home):
    shutil.copytree(RELEASED / "served", home)
    folder = folder_of(home, "kitchen")
    with Service(home) as service:
        declined = asyncio.run(say(service.port, "No.", device_id="kitchen"))
        asyncio.run(say(service.port, "Open suitcase 4.", device_id="kitchen"))
    assert Handled.from_event(declined).continue_conversation
    assert [(turn.number, turn.noah) for turn in latest(folder)[1].history] == [(3, 6), (4, 7)]
    assert load_settings(folder).detail == "brief"


def test_a_recorded_game_is_heard_and_ruled_as_it_was():
    (line,) = check(RELEASED / "recorded game", "--json").events("fixture")
    assert line["status"] == "passed", line
    cards = playbyear("replay", RELEASED / "recorded game", "--json").events("card")
    assert [card["direction"] for card in cards] == ["left", "right", "right", "straight"]


@pytest.mark.parametrize("path", sorted(RELEASED.glob("scenarios/*.toml")), ids=lambda p: p.stem)
@pytest.mark.slow
def test_a_scenario_passes(path):
    (line,) = check(path, "--json").events("fixture")
    assert line["status"] == "passed", line
