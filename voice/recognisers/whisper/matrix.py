"""Multiplies a few rows by a large matrix, sooner than `rows @ matrix` does.

BLAS copies the whole matrix into a layout of its own for each product, which for a few rows costs
more than the sums. Narrow strips avoid that, in one of two ways.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_info

from voice.audio import Samples

_STRIP = 64  # columns, so that a strip stays in the processor's cache
# OpenBLAS's AVX-512 kernels, which multiply a small matrix where it lies.
_IN_PLACE_KERNELS = ("skylakex", "cooperlake", "sapphirerapids")
_FEW_ROWS = 6  # with other kernels, up to this many are quicker one at a time


class Matrix:
    def __init__(self, matrix: Samples) -> None:
        height, self._width = matrix.shape
        starts = range(0, self._width, _STRIP)
        self._strips = np.zeros((len(starts), height, _STRIP), np.float32)
        for strip, start in zip(self._strips, starts, strict=True):
            strip[:, : self._width - start] = matrix[:, start : start + _STRIP]
        self._most_singly = 1 if multiplies_in_place() else _FEW_ROWS

    def columns(self, places: NDArray[np.intp]) -> Samples:
        """`matrix.T[places]`."""
        columns: Samples = self._strips[places // _STRIP, :, places % _STRIP]
        return columns

    def multiply(self, rows: Samples) -> Samples:
        """`rows @ matrix`."""
        count = len(rows)
        if count <= self._most_singly:
            strips = (rows[:, None] @ self._strips[:, None])[:, :, 0]
        else:
            # BLAS takes rows in fours, and odd ones out cost it more than that.
            padding = np.zeros((-count % 4, rows.shape[1]), np.float32)
            strips = (np.concatenate([rows, padding]) @ self._strips)[:, :count]
        product: Samples = strips.transpose(1, 0, 2).reshape(count, -1)[:, : self._width]
        return product


@cache
def multiplies_in_place() -> bool:
    kernels = (str(pool.get("architecture")).lower() for pool in threadpool_info())
    return any(kernel in _IN_PLACE_KERNELS for kernel in kernels)
