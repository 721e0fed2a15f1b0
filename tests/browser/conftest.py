import json

import pytest

from tests.support.browser import chromium_launcher
from tests.support.recordings import by_libsndfile, spoken, with_pauses
from voice.audio import RATE


@pytest.fixture
def launch():
    with chromium_launcher() as launch:
        yield launch


@pytest.fixture
def saying(launch, tmp_path):
    """Starts a Chromium whose microphone says these phrases over and over, in a synthetic voice."""

    def browser(*phrases):
        recording = with_pauses(*(spoken(phrase, "rms") for phrase in phrases), pause=2.5)
        (path := tmp_path / "microphone.wav").write_bytes(by_libsndfile(recording, RATE))
        return launch(
            "--use-fake-ui-for-media-stream",
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-audio-capture={path}",
        )

    return browser


@pytest.fixture
def settings(home):
    def write(**chosen):
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text(json.dumps({"version": 1, **chosen}))

    return write
