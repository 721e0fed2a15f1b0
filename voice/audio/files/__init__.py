"""Reads and writes recordings."""

from voice.audio.files.reader import MOST_CHANNELS, MOST_HOURS, AudioFile, open_audio, read_mono
from voice.audio.files.writer import AudioWriter

__all__ = ["MOST_CHANNELS", "MOST_HOURS", "AudioFile", "AudioWriter", "open_audio", "read_mono"]
