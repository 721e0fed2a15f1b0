"""Loading a model leaves some 40 MB of freed memory that glibc would keep."""

import ctypes
import sys


def give_back_freed_memory() -> None:
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
