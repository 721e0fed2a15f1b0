import asyncio
import shutil
from pathlib import Path

import pytest
from wyoming.handle import Handled

from tests.support.in_process import check, playbyear
from tests.support.service import Service, folder_of, latest, say
from voice.storage.settings import load_settings

RELEASED = Path(__file__).with_name("released")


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
