"""Devices, files, the mixer and echo cancelling."""

import numpy as np
from numpy.typing import NDArray

# All listening happens at this rate, and the game's clock counts these samples.
RATE = 16_000

Samples = NDArray[np.float32]
