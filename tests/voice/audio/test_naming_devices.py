from types import SimpleNamespace

import pytest

from voice.audio import portaudio
from voice.audio.devices import Device, MicSpec
from voice.audio.portaudio import find_device
from voice.doctor.cards import compare_cards
from voice.errors import BadInput, Unavailable

DEVICES = [
    Device(0, "HDMI (hw:0,3)", 0, 8, 48_000, False, False),
    Device(1, "Jabra: USB Audio (hw:1,0)", 1, 2, 48_000, False, False),
    Device(2, "Singstar: USB Audio (hw:10,0)", 2, 0, 48_000, False, False),
    Device(3, "sysdefault", 2, 2, 44_100, False, False),
    Device(4, "pulse", 32, 32, 44_100, True, True),
]


@pytest.mark.parametrize(
    ("text", "device", "channel"),
    [
        ("USB", "USB", 0),
        (" USB : 1 ", "USB", 1),
        ("2", 2, 0),
        ("0:1", 0, 1),
        (":1", None, 1),
        ("hw:1", "hw:1", 0),
        ("hw:1,0", "hw:1,0", 0),
        ("plughw:1,0:1", "plughw:1,0", 1),
        ("Jabra: USB Audio (hw:1,0)", "Jabra: USB Audio (hw:1,0)", 0),
    ],
)
def test_microphone_is_a_device_and_perhaps_a_channel(text, device, channel):
    assert MicSpec.parse(text) == MicSpec(device, channel)


@pytest.mark.parametrize("text", ["", " ", "USB:", "USB:-1"])
def test_malformed_microphone_is_bad_input(text):
    with pytest.raises(BadInput):
        MicSpec.parse(text)


@pytest.mark.parametrize(
    ("wanted", "index"),
    [(None, 4), ("default", 4), (2, 2), ("jabra", 1), ("hw:1", 1), ("plughw:10,0", 2)],
)
def test_device_is_found_by_number_name_or_card(wanted, index):
    assert find_device(wanted, "microphone", DEVICES).index == index


@pytest.mark.parametrize(("wanted", "cause"), [("usb", "More than one"), ("HDMI", "There is no")])
def test_unclear_device_is_answered_with_the_choices(wanted, cause):
    with pytest.raises(Unavailable, match=f"{cause} microphone .* choose from 1 .Jabra"):
        find_device(wanted, "microphone", DEVICES)


def test_on_windows_only_the_interfaces_that_our_streams_can_use_are_offered(monkeypatch):
    interfaces = ["MME", "Windows DirectSound", "ASIO", "Windows WASAPI", "Windows WDM-KS"]
    common = {"max_input_channels": 1, "max_output_channels": 0, "default_samplerate": 44_100}
    sounddevice = SimpleNamespace(
        query_hostapis=lambda: [{"name": name} for name in interfaces],
        query_devices=lambda: [
            {"index": n, "hostapi": n, "name": name, **common} for n, name in enumerate(interfaces)
        ],
        default=SimpleNamespace(hostapi=0, device=(0, -1)),
    )
    monkeypatch.setattr(portaudio, "library", lambda: sounddevice)
    assert [device.name for device in portaudio.list_devices()] == interfaces[:2]


def test_the_doctor_notices_a_microphone_and_a_loudspeaker_on_different_cards():
    notice = compare_cards([MicSpec("jabra")], "hdmi", DEVICES)
    assert (notice.ok, notice.facts) == (True, {"microphone_card": 1, "loudspeaker_card": 0})
    assert compare_cards([MicSpec("jabra"), MicSpec("singstar")], "jabra", DEVICES) is None
    assert compare_cards([MicSpec("sysdefault")], "hdmi", DEVICES) is None
