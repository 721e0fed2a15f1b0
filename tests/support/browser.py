"""Real Chromium, as found on the PATH, for tests and benchmarks."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.running import PATIENCE_S

TELEVISION, PHONE = {"width": 1920, "height": 1080}, {"width": 320, "height": 640}
ZOOMED = {"width": 320, "height": 180}  # a laptop at 400%
_OFFLINE = ["--disable-quic", "--disable-gpu", "--no-proxy-server"]
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

expect.set_options(timeout=1000 * PATIENCE_S)


@contextmanager
def chromium_launcher():
    """Gives a function that starts one, with any more arguments."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium is missing: install the package chromium."
    with sync_playwright() as playwright:

        def launch(*args, env=None):
            return playwright.chromium.launch(
                executable_path=path,
                args=[*_OFFLINE, *args],
                ignore_default_args=["--mute-audio"] if env else [],
                env=env,
            )

        yield launch


def open_page(browser, url, viewport=None, **options):
    """Its `faults` are script errors, refusals by the security policy and calls to other hosts."""
    context = browser.new_context(viewport=viewport or {"width": 1280, "height": 720}, **options)
    page = context.new_page()
    page.set_default_timeout(1000 * PATIENCE_S)
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on(
        "console", lambda line: "Security Policy" in line.text and page.faults.append(line.text)
    )
    page.on("request", lambda r: is_own(r.url) or page.faults.append(r.url))

    def is_own(address):
        return address.split("/")[2].partition(":")[0] == url.split("/")[2].partition(":")[0]

    page.goto(url)
    return page


def inspect(page, name, sizes=(TELEVISION, PHONE)):
    """No axe violation, and no scrolling sideways. PLAYBYEAR_SCREENSHOTS keeps the pictures."""
    usual = page.viewport_size
    for size in sizes:
        page.set_viewport_size(size)
        if folder := os.environ.get("PLAYBYEAR_SCREENSHOTS"):
            path = Path(folder, f"{name}-{size['width']}.png")
            page.screenshot(path=path, full_page=True, animations="disabled")
        found = Axe().run(page, options={"runOnly": _WCAG, "resultTypes": ["violations"]})
        violations = found.response["violations"]
        assert [(v["id"], [n["html"][:200] for n in v["nodes"]]) for v in violations] == [], name
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], name
    page.set_viewport_size(usual)
    assert page.faults == []


def start(browser, game, **options):
    page = open_page(browser, game.url, **options)
    page.get_by_role("button", name="Start").click()
    return page


def offered(page, button):
    return page.locator(f'#stage [data-id="{button}"]:not([aria-disabled])')


def answer(page, button):
    """Waits for it to be offered, and then for the next question."""
    offered(page, button).wait_for()
    asked = page.locator("[data-question]")
    question = asked.get_attribute("data-question")
    offered(page, button).click()
    expect(asked).not_to_have_attribute("data-question", question)


def showing(page, kind):
    expect(page.locator("[data-question]")).to_have_attribute("data-kind", kind)
