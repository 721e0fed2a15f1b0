"""Notices a microphone and a loudspeaker on different sound cards."""

import re
import subprocess
from collections.abc import Sequence
from contextlib import suppress

from voice.audio.devices import MicSpec
from voice.audio.portaudio import Device, DeviceKind, find_device
from voice.doctor.findings import Finding

_PIPEWIRE_ROUTES = ("default", "pipewire", "pulse")
_PIPEWIRE_DEFAULTS = {"microphone": "@DEFAULT_AUDIO_SOURCE@", "loudspeaker": "@DEFAULT_AUDIO_SINK@"}
_PATIENCE_S = 3


def compare_cards(
    microphones: Sequence[MicSpec], loudspeaker: str | None, devices: list[Device]
) -> Finding | None:
    """It is no fault, since two cards can work. But on a Pi it often means sound sent to HDMI."""
    ins = {_card(find_device(m.device, "microphone", devices), "microphone") for m in microphones}
    out = _card(find_device(loudspeaker, "loudspeaker", devices), "loudspeaker")
    if out is None or out in ins or not (known := sorted(ins - {None}, key=str)):
        return None
    text = (
        f"The microphone is on sound card {known[0]}, and the loudspeaker on card {out}. "
        "If you have a speakerphone, make it the default for both, or name it with --speaker."
    )
    return Finding("cards", text, facts={"microphone_card": known[0], "loudspeaker_card": out})


def _card(device: Device, kind: DeviceKind) -> int | None:
    description = device.name
    if device.name in _PIPEWIRE_ROUTES:
        with suppress(OSError, subprocess.SubprocessError):
            command = ["wpctl", "inspect", _PIPEWIRE_DEFAULTS[kind]]
            description = subprocess.run(
                command, capture_output=True, errors="replace", timeout=_PATIENCE_S
            ).stdout
    number = re.search(r'(?:\(hw:|\balsa\.card = ")(\d+)', description)
    return int(number[1]) if number else None
