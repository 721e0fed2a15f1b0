"""The worker loads the real libraries, in a process whose imports are watched."""

import pytest

from voice.speaking.process import EngineFailed, EngineProcess

WATCH = """
import os, sys, threading
def watch(event, args):
    if event == "import" and args[0] == {library!r} and {fault}:
        raise RuntimeError("stopped before it could do harm")
sys.addaudithook(watch)
"""


@pytest.fixture
def load_piper(tmp_path, monkeypatch):
    """Gets as far as onnxruntime's reading of a model, unless `fault` holds as `library` loads."""

    def load(library, fault):
        (tmp_path / "sitecustomize.py").write_text(WATCH.format(library=library, fault=fault))
        (tmp_path / "voice.onnx").write_text("not a model")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        with pytest.raises(EngineFailed, match="ONNXRuntimeError"):
            EngineProcess("piper", str(tmp_path / "voice.onnx")).describe()

    return load


def test_onnxruntime_loads_with_telemetry_off_and_stores_no_device_id(
    load_piper, tmp_path, monkeypatch
):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    for folder in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(folder, str(tmp_path))
    load_piper("onnxruntime", 'os.environ["ORT_DISABLE_TELEMETRY"] != "1"')
    assert list(tmp_path.rglob("deviceid*")) == []


def test_numpy_loads_before_any_thread_reads_standard_input(load_piper):
    load_piper("numpy", "threading.active_count() > 1")
