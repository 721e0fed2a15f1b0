import numpy as np
import pytest

from voice.recognisers.whisper import matrix


@pytest.mark.parametrize("in_place", [False, True])
@pytest.mark.parametrize("count", [1, 2, 6, 7, 41])
@pytest.mark.parametrize("width", [10, 128, 200])
def test_strips_give_the_plain_product(monkeypatch, in_place, count, width):
    monkeypatch.setattr(matrix, "multiplies_in_place", lambda: in_place)
    rng = np.random.default_rng(0)
    rows = rng.standard_normal((count, 48), np.float32)
    weights = rng.standard_normal((48, width), np.float32)
    product = matrix.Matrix(weights).multiply(rows)
    assert product.dtype == np.float32
    np.testing.assert_allclose(product, rows @ weights, atol=1e-4)
