import json
import os
import zipfile

from tests.support.recordings import by_libsndfile, spoken, with_pauses
from tests.support.wheel import build, install, run
from voice.audio import RATE


def test_wheel_holds_every_file_of_the_packages_and_runs_outside_the_checkout(tmp_path):
    wheel, files = build(tmp_path)
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files

    playbyear, libraries = install(wheel, tmp_path / "installed")
    (tmp_path / "left.wav").write_bytes(by_libsndfile(with_pauses(spoken("left", "rms")), RATE))
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": libraries}}
    heard = run(*playbyear, "hear", "left.wav", "--grammar", "bunnies", "--json", **outside)
    assert json.loads(heard)["slots"] == {"direction": "left"}
