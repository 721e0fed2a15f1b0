"""Loading a model, or encoding sounds of many lengths, frees some 50 MB that glibc would keep."""

import ctypes
import sys


def give_back_freed_memory() -> None:
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
