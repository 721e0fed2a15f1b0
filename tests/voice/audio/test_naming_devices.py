import pytest

from voice.audio.devices import Device, MicSpec
from voice.audio.portaudio import find_device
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
