import os

import pytest

# As the command line does, before NumPy loads: idle BLAS threads spin, and starve the recogniser.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["PLAYBYEAR_RECORDINGS_URL"] = ""  # so that `setup` fetches none


from voice.plugins import load_plugins

load_plugins()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has saved games and settings of its own."""
    monkeypatch.setenv("PLAYBYEAR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
