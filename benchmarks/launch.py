"""From launch to the first call, for a player who has raced before: python -m benchmarks.launch

The real command runs against a private sound server. The player types "yes" as "Same as last time?"
ends. Exit status 1 if the slowest of three takes over ten seconds.
"""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support.running import Running
from tests.support.virtual_audio import VirtualAudio
from voice.family import LastTable, TableSeated
from voice.plugins import load_plugins
from voice.storage.database import Database
from voice.storage.family import store
from voice.storage.settings import update_settings

TARGET_S = 10
QUESTION_S = 2.0  # to hear it


def launch(env):
    began = time.monotonic()
    with Running("play", env=env) as game:
        game.next("say", saying="Same as last time")
        time.sleep(QUESTION_S)
        game.type("yes")
        game.next("call")
        return time.monotonic() - began


def main():
    load_plugins()
    times = []
    with VirtualAudio() as audio:
        for _ in range(4):  # the first fills the cache of spoken lines
            with tempfile.TemporaryDirectory() as home:
                update_settings(Path(home), played={"bunnies": 3})
                table = LastTable("bunnies", ("red",), 1, "normal", False, {})
                with closing(Database(Path(home))) as database, database.writing() as connection:
                    store(connection, "", TableSeated(table), None)
                times.append(launch(audio.env | {"PLAYBYEAR_HOME": home}))
    print("Launch to the end of the first call:", ", ".join(f"{t:.1f} s" for t in times[1:]))
    return max(times[1:]) > TARGET_S


if __name__ == "__main__":
    sys.exit(main())
