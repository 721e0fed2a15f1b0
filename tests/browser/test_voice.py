"""Whole games from a recording at Chromium's microphone, through the real recogniser."""

import pytest
from playwright.sync_api import expect

from tests.support import running, wheel
from tests.support.browser import PHONE, answer, inspect, offered, open_page, showing, start
from tests.support.web import PHONES, Served

pytestmark = pytest.mark.browser


def spoken_commands(game):
    heard = [event for event in game.events if event["event"] == "heard" and event["intent"]]
    assert [event for event in heard if event["channel"] is None] == []
    return heard


def test_an_installed_wheel_plays_a_cruise_by_voice_without_portaudio(
    saying, settings, tmp_path, monkeypatch
):
    command, libraries = wheel.install(wheel.build(tmp_path)[0], tmp_path / "installed")
    monkeypatch.setattr(running, "COMMAND", command)
    monkeypatch.setattr(running, "ROOT", tmp_path)
    monkeypatch.setenv("PYTHONPATH", libraries)
    (tmp_path / "installed/sounddevice.py").write_text("raise OSError('PortAudio not found')")
    settings(rate=450, played={"cruise": 9}, detail="brief")
    with Served("cruise", "--players", "red", "--animals", 2, "--soggy", 0, "--seed", 1) as game:
        page = start(saying("open suitcase one", "open suitcase two"), game)
        expect(page.locator("#ear")).to_have_text("Listening")
        expect(page.locator("#heard")).to_contain_text("open suitcase")
        assert game.next("end")["won"]
        expect(page.get_by_role("heading", name="All aboard!")).to_be_visible()
        assert len(spoken_commands(game)) >= 2
        assert page.faults == []
        # The narrator was heard aloud, so a screen reader is given none of its lines.
        lines = page.get_by_role("log").locator("p").all_text_contents()
        assert not set(lines) & {event.get("text") for event in game.events}


def test_a_phone_races_to_the_end_by_voice_over_https(saying, settings):
    settings(rate=450, played={"bunnies": 9}, detail="brief")
    table = "bunnies", "--players", "red", "--bots", 3, "--pace", "turns", "--course", "short"
    with Served(*table, "--seed", 1, "--no-speech", *PHONES) as game:
        browser = saying("go left", "go right")
        board = game.board(speech=False)
        phone = open_page(browser, game.listening["phones_url"], PHONE, ignore_https_errors=True)
        phone.get_by_role("button", name="Red").click()
        phone.get_by_role("button", name="Settings").click()
        inspect(phone, "phone-settings", [PHONE])
        phone.get_by_role("button", name="Add or remove the certificate").click()
        expect(phone.get_by_role("dialog")).to_contain_text(
            board.screen["invitation"]["fingerprint"]
        )
        inspect(phone, "phone-guide", [PHONE])
        phone.get_by_role("link", name="Open the secure page").click()
        expect(phone.get_by_role("heading", level=1)).to_contain_text("listening")
        assert phone.url.startswith("https:")
        game.next("end")
        assert {event["player"] for event in spoken_commands(game)} == {"red"}
        assert sum(e["event"] == "card" and e["player"] == "red" for e in game.events) == 6
        assert phone.faults == []


def test_the_menu_is_answered_by_voice_and_the_sign_in_has_pictures(saying, settings):
    settings(played={"bunnies": 9})
    with Served("--players", "red,blue", "--no-speech") as game:
        page = start(saying("let's play bunnies"), game)
        offered(page, "start").wait_for()
        assert game.next("heard")["channel"] == 0
        answer(page, "start")
        showing(page, "sign_in")
        expect(page.get_by_role("heading", name="Say “left”")).to_be_visible()
        inspect(page, "sign-in")
