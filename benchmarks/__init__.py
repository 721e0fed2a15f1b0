"""Run each with python -m benchmarks.NAME."""

import os

# As the command line does, before NumPy loads: idle BLAS threads spin, and would be counted.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from voice.plugins import load_plugins

load_plugins()
