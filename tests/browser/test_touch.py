"""Whole games by touch and keys, with a screen reader doing the talking, which is quickest."""

import queue
import re
from copy import deepcopy

import pytest
from playwright.sync_api import expect

from engine.cruise.rules import Cruise
from grammars.loading import suitcase_pictures
from tests.support.browser import (
    PHONE,
    ZOOMED,
    answer,
    inspect,
    offered,
    open_page,
    showing,
    start,
)
from tests.support.sitting import Sitting
from tests.support.web import PHONES, Served

pytestmark = pytest.mark.browser

MICROPHONE_REFUSED = "--use-fake-device-for-media-stream", "--deny-permission-prompts"
ALONE = "--players", "red", "--seed", 1, "--input", "keys", "--no-speech"
MARKUP = "<img src=x>"
HAND = ["left", "straight", "right"] * 3 + ["turbo"]
ARROWS = {"left": "ArrowLeft", "straight": "ArrowUp", "right": "ArrowRight", "turbo": "ArrowDown"}


def suitcase(page, number):
    return page.get_by_role("button", name=f"{number} {suitcase_pictures()[number]}", exact=True)


def more(page, label):
    page.get_by_role("button", name="More").click()
    page.get_by_role("dialog").get_by_role("button", name=label, exact=True).click()


def next_or_nothing(game):
    try:
        return game.next("call", "card", "stop", "end", patience=0.2)
    except queue.Empty:
        return {}


def test_a_child_goes_from_start_through_a_lesson_and_a_reload_to_the_end_of_a_cruise(launch):
    with Served("--seed", 1, "--no-speech") as game:
        page = open_page(launch(*MICROPHONE_REFUSED), game.url)
        expect(page.get_by_role("button")).to_have_text(["Start"])
        inspect(page, "start")
        page.keyboard.press("Enter")
        offered(page, "game game cruise").wait_for()
        expect(page.locator("#trouble")).to_contain_text("To allow it")
        inspect(page, "menu")
        page.get_by_role("button", name="Hide this").click()
        answer(page, "game game cruise")
        offered(page, "players count 1").wait_for()
        inspect(page, "how-many")
        for button in ("players count 1", "no", "yes"):
            answer(page, button)
        showing(page, "lesson")
        offered(page, "open number 7").wait_for()
        inspect(page, "lesson")
        answer(page, "open number 7")
        page.get_by_role("button", name="Skip").click()
        offered(page, "start").wait_for()
        inspect(page, "ready")
        answer(page, "start")

        peek = {n: Cruise(["red"], seed=1).open(n)[0] for n in range(1, 16)}
        owners = {opened.animal: number for number, opened in peek.items()}
        model = Cruise(["red"], seed=1)
        suitcase(page, soggy := owners[None]).click()
        model.open(soggy)
        expect(page.locator(".gauge").last).to_contain_text(f"{model.wet} of 10")
        page.locator('.shore [data-touch="move way back"]').click()  # the animal itself
        model.move("back")
        expect(page.locator(".beside")).to_contain_text(model.beside_noah)
        inspect(page, "cruise")

        page.reload()
        game.next("say", saying="Paused")
        page.get_by_label("High contrast").first.check()
        page.get_by_role("button", name="Start").click()
        showing(page, "paused")
        page.get_by_role("button", name="Hide this").click()
        inspect(page, "paused")
        answer(page, "continue")
        expect(page.locator(".beside")).to_contain_text(model.beside_noah)
        inspect(page, "cruise-high-contrast")
        page.get_by_role("button", name="More").click()
        page.get_by_role("dialog").get_by_label("High contrast").uncheck()
        inspect(page, "more")
        page.keyboard.press("Escape")

        while not model.over:
            model.open(number := owners[model.beside_noah])
            suitcase(page, number).click()
            assert game.next("opened")["number"] == number
        assert game.next("end")["won"]
        expect(page.get_by_role("heading", name="All aboard!")).to_be_visible()
        offered(page, "yes").wait_for()
        inspect(page, "cruise-won")
        more(page, "Wins")
        expect(page.get_by_role("list", name="Records")).to_contain_text("1 Won")
        inspect(page, "records")
        answer(page, "no")
        answer(page, "no")
        expect(page.locator("#trouble")).to_contain_text("The game has ended")
        inspect(page, "goodbye")
        said = [event["text"] for event in game.rest() if event["event"] == "say"]
        assert game.process.returncode == 0
        # One live region has the lines, each once. Only the page's own notice is added.
        assert page.locator("[aria-live], [role=status], [role=alert]").count() == 1
        assert page.get_by_role("log").locator("p").all_text_contents()[-11:-1] == said[-10:]


def test_a_phone_and_the_board_race_to_the_end_by_touch_and_keys(launch, settings):
    settings(rate=450, played={"bunnies": 9})
    table = "bunnies", "--players", "red,blue", "--seed", 1, "--keys", "blue"
    with Served(*table, "--input", "keys", "--no-speech", *PHONES) as game:
        browser = launch()
        board = start(browser, game, reduced_motion="reduce")
        phone = open_page(browser, game.origin, PHONE, has_touch=True, reduced_motion="reduce")
        phone.evaluate("window.buzzes = 0, navigator.vibrate = () => ++window.buzzes, null")
        phone.get_by_label("The code on the board").fill(game.listening["code"])
        inspect(phone, "phone-code", [PHONE])
        phone.get_by_role("button", name="Join").tap()
        phone.get_by_role("button", name="Red").wait_for()
        inspect(phone, "phone-seats", [PHONE])
        phone.get_by_role("button", name="Red").tap()
        offered(phone, "play direction left").wait_for()
        inspect(phone, "phone-question", [PHONE])
        inspect(board, "warm-up")

        # The board can answer any question. It is the cards that come from each racer's own place.
        question = board.locator("#answers [data-id]")
        hands, stage, has_seen_a_replay = {}, 0, False
        while (event := next_or_nothing(game)).get("event") != "end":
            if event.get("event") == "stop":
                hands = {}
            elif event.get("event") == "card":
                stage += not hands
                hands = hands or {"red": [*HAND], "blue": [*HAND]}
                hands[event["player"]].remove(event["direction"])
                if event["player"] == "red" and not hands["red"] and hands["blue"]:
                    phone.get_by_role("button", name="Stop", exact=True).tap()
                elif event["player"] == "blue" and not hands["blue"] and hands["red"]:
                    board.keyboard.press("Space")
            elif event.get("event") == "call":
                if hands["red"] and hands["blue"]:
                    phone.locator(f'.card[data-id$="{hands["red"][0]}"]').tap()
                    if stage == 2:
                        board.keyboard.press(ARROWS[hands["blue"][0]])
                    else:
                        board.locator(f'.card[data-id$="{hands["blue"][0]}"]').click()
            elif not has_seen_a_replay and board.locator(".road .act").count():
                inspect(board, "replay")
                more(board, "Short replays")
                has_seen_a_replay = True
            elif offers := question.evaluate_all("all => all.map((one) => one.dataset.id)"):
                answer(board, offers[0])
        expect(board.get_by_role("list", name="Final scores")).to_contain_text("Winner")
        inspect(board, "podium")
        own = [e for e in game.events if e["event"] in ("card", "stop") and e["player"] == "red"]
        assert stage == 3 and has_seen_a_replay
        assert phone.evaluate("buzzes") == len(own) >= 27


def test_a_remembered_name_stays_text_in_a_race_of_four(launch, settings, home):
    settings(rate=450, played={"bunnies": 9})
    earlier = Sitting("cruise", "red", home=home)
    earlier.host.context.roster.give_name("red", MARKUP, None)
    earlier.wait(0.1)
    earlier.autosave.close()
    table = "bunnies", "--players", "blue,red", "--bots", 2, "--skill", "boss", "--deck", "fresh"
    with Served(*table, "--seed", 1, "--input", "keys", "--no-speech", *PHONES) as game:
        browser = launch()
        board = start(browser, game)
        phone = open_page(browser, game.listening["phones_url"], PHONE)
        phone.get_by_role("button", name=MARKUP).click()
        expect(board.get_by_role("list", name="Players")).to_contain_text(MARKUP)
        assert board.locator("img[src=x]").count() == phone.locator("img").count() == 0
        board.keyboard.type("zzz\n")  # from anywhere on the page
        assert game.next("heard")["text"] == "zzz"
        phone.reload()
        offered(phone, "play direction left").click()
        expect(phone.locator(".card")).to_have_count(5)
        expect(board.locator(".road")).to_have_attribute("aria-label", re.compile("left: "))
        inspect(phone, "phone-race", [PHONE])
        inspect(board, "race")
        board.get_by_label("Or type it").fill("pause")
        board.keyboard.press("Enter")
        expect(board.get_by_role("img", name="QR code")).to_have_js_property("complete", True)
        inspect(board, "invitation")


def test_a_small_child_touches_the_road_itself_and_with_reduced_motion_nothing_moves(launch):
    with Served("bunnies", "--little", "--course", "farm", *ALONE) as game:
        browser = launch()
        inspect(open_page(browser, game.origin), "wrong-address", [PHONE])
        board = start(browser, game, reduced_motion="reduce")
        animals = board.locator(".road [data-touch]")
        animals.first.wait_for()
        inspect(board, "farm")
        touched = animals.last.get_attribute("data-touch").split()[-1]
        animals.last.click()
        assert game.next("visit")["animal"] == touched
        for _ in range(10):
            assert board.evaluate("document.getAnimations().length") == 0
            board.wait_for_timeout(100)
        more(board, "Lesson")
        showing(board, "lesson")
        board.locator("#answers [data-id]").first.wait_for()
        inspect(board, "race-lesson")


def test_at_400_percent_a_cruise_is_lost_by_keyboard_alone(launch, settings):
    settings(rate=450, played={"cruise": 9})
    with Served("cruise", *ALONE) as game:
        board, model = open_page(launch(), game.url, ZOOMED), Cruise(["red"], seed=1)
        for key in ("Tab", "Tab", "Space", "Shift+Tab", "Enter"):  # for a screen reader, and Start
            board.keyboard.press(key)
        expect(board.get_by_label("Or type it")).to_be_focused()
        soggy = next(n for n in model.remaining if deepcopy(model).open(n)[0].spots == 2)
        offered(board, f"open number {soggy}").wait_for()
        inspect(board, "cruise-zoomed", [ZOOMED])
        for _ in range(5 + 16 - soggy):  # the tools, and the later suitcases
            board.keyboard.press("Shift+Tab")
            expect(board.locator(":focus")).to_be_in_viewport()
        while not model.over:
            model.open(soggy)
            offered(board, f"open number {soggy}").wait_for()
            expect(suitcase(board, soggy)).to_be_focused()
            board.keyboard.press("Enter")
            assert game.next("opened")["wet"] == model.wet
        expect(board.get_by_role("heading", name="Time for a swim!")).to_be_visible()
        inspect(board, "cruise-lost")
