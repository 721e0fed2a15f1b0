"""Loads PortAudio, and finds its devices."""

import atexit
import ctypes
import os
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from voice.errors import Unavailable

DeviceKind = Literal["microphone", "loudspeaker"]

# On Windows: WASAPI and ASIO need COM on the thread that opens them, and WDM-KS gives no times.
_UNUSABLE_INTERFACES = ("Windows WASAPI", "Windows WDM-KS", "ASIO")


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    inputs: int  # channels
    outputs: int
    rate: int
    default_input: bool
    default_output: bool

    def channels(self, kind: DeviceKind) -> int:
        return self.inputs if kind == "microphone" else self.outputs


@cache
def library() -> Any:
    """The sounddevice module. Raises Unavailable."""
    _silence_c_libraries()
    try:
        import sounddevice
    except OSError as error:
        raise Unavailable(
            "The PortAudio library is missing: install it "
            "(on Debian: sudo apt install libportaudio2)."
        ) from error
    except Exception as error:  # its own error class cannot be named when the import fails
        raise Unavailable(
            f"Sound could not be started ({error}): restart the sound server."
        ) from error
    # Its handler waits for ever on a dead device. Streams close themselves at exit instead.
    atexit.unregister(sounddevice._exit_handler)
    return sounddevice


def restart() -> None:
    """Makes PortAudio look for devices again. No stream may be open."""
    sounddevice = library()
    with suppress(sounddevice.PortAudioError):  # it is down already if the last restart failed
        sounddevice._terminate()
    with suppress(sounddevice.PortAudioError):  # then there are no devices, and opening says so
        sounddevice._initialize()


def list_devices() -> list[Device]:
    """Every device, those of the system's usual sound interface first. Raises Unavailable."""
    sounddevice = library()
    try:
        found = sounddevice.query_devices()
        interfaces = [interface["name"] for interface in sounddevice.query_hostapis()]
        usual = sounddevice.default.hostapi
        default_input, default_output = sounddevice.default.device
    except sounddevice.PortAudioError:
        return []
    return [
        Device(
            index=device["index"],
            name=device["name"],
            inputs=device["max_input_channels"],
            outputs=device["max_output_channels"],
            rate=round(device["default_samplerate"]),
            default_input=device["index"] == default_input,
            default_output=device["index"] == default_output,
        )
        for device in sorted(found, key=lambda device: device["hostapi"] != usual)
        if interfaces[device["hostapi"]] not in _UNUSABLE_INTERFACES
    ]


def find_device(wanted: str | int | None, kind: DeviceKind, devices: list[Device]) -> Device:
    """The device with this number, name or part of a name; None means the default."""
    usable = [device for device in devices if device.channels(kind)]
    if not usable:
        raise Unavailable(f"No {kind} was found: plug one in, or start the sound server.")
    if wanted is None or wanted == "default":
        is_input = kind == "microphone"
        defaults = (d for d in usable if (d.default_input if is_input else d.default_output))
        return next(defaults, usable[0])
    matches = _matching(str(wanted), usable)
    if len({device.name for device in matches}) == 1:
        return matches[0]
    choices = "; ".join(f"{device.index} ({device.name})" for device in matches or usable)
    problem = f"More than one {kind} matches" if matches else f"There is no {kind}"
    raise Unavailable(f'{problem} "{wanted}": choose from {choices}.')


def _matching(wanted: str, devices: list[Device]) -> list[Device]:
    if wanted.isdecimal():
        return [device for device in devices if device.index == int(wanted)]
    wanted = wanted.casefold()
    if exact := [device for device in devices if device.name.casefold() == wanted]:
        return exact
    # PortAudio ends a card's name with "(hw:1,0)", which ALSA also calls hw:1 and plughw:1,0.
    if card := re.fullmatch(r"(?:plug)?hw:(\d+)(?:,(\d+))?", wanted):
        wanted = f"hw:{card[1]},{card[2] or 0})"
    return [device for device in devices if wanted in device.name.casefold()]


def _silence_c_libraries() -> None:
    """ALSA and PortAudio print from their own threads, and a screen reader would read it all out.

    glibc lets C's `stderr` be pointed elsewhere. Python's does not go through it.
    """
    if sys.platform != "linux" or os.environ.get("PLAYBYEAR_DEBUG"):
        return
    libc = ctypes.CDLL(None)
    if hasattr(libc, "gnu_get_libc_version"):
        libc.fopen.restype = ctypes.c_void_p
        if nowhere := libc.fopen(os.fsencode(os.devnull), b"we"):
            ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere
