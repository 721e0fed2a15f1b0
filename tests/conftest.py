import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has saved games and settings of its own."""
    monkeypatch.setenv("PLAYBYEAR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
