"""Time and memory to decode a recording, and one ten times as long. Linux only.

usage: python -m benchmarks.audio_files
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from voice.audio.files import AudioWriter

RATE, CHANNELS = 48_000, 2
MINUTES = (2, 20)
# A process of its own for each file, so that its peak memory is that file's.
READ = """
import re, sys, time
import av, soxr
from voice.audio.files import open_audio
began = time.process_time()
with open_audio(sys.argv[1]) as file:
    for block in file.blocks():
        pass
megabytes = int(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1]) / 1024
print(f"{time.process_time() - began:.2f} s of CPU, {megabytes:.0f} MB resident")
"""


def main():
    second = np.random.default_rng(0).standard_normal((RATE, CHANNELS), np.float32) / 50
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("wav", "flac", "opus"):
            for minutes in MINUTES:
                path = Path(folder, f"noise.{kind}")
                with AudioWriter(path, RATE, CHANNELS) as writer:
                    for _ in range(60 * minutes):
                        writer.write(second)
                print(f"{kind}, {minutes} minutes: ", end="", flush=True)
                subprocess.run([sys.executable, "-c", READ, path], check=True)


if __name__ == "__main__":
    main()
