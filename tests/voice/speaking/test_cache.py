import numpy as np

from voice.speaking.cache import SpeechCache

CLIP = np.linspace(-0.5, 0.5, 1000, dtype=np.float32)


def test_disk_stays_within_its_bound(tmp_path):
    cache = SpeechCache(tmp_path, disk_bytes=50_000)
    for number in range(200):
        cache.put(str(number), CLIP)
        assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 50_000
    assert SpeechCache(tmp_path).get("199") is not None


def test_with_no_usable_disk_memory_keeps_the_lines_last_used(tmp_path):
    (tmp_path / "file").touch()
    cache = SpeechCache(tmp_path / "file" / "speech", memory_bytes=2 * CLIP.nbytes)
    cache.put("often", CLIP)
    cache.put("once", CLIP)
    cache.get("often")
    cache.put("new", CLIP)
    assert cache.get("once") is None
    assert np.allclose(cache.get("often"), CLIP, atol=1e-4)


def test_half_written_file_is_not_played(tmp_path):
    SpeechCache(tmp_path).put("line", CLIP)
    (path,) = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:1000])
    assert SpeechCache(tmp_path).get("line") is None
