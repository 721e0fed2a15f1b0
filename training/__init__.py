"""Fits every weight that listening and understanding use. Run `python -m training`."""

import os

# Before NumPy loads: each worker has a core, and idle BLAS threads would spin on the others.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
