"""Microphones and the loudspeaker: all that the rest of the game needs of sound hardware."""

from voice.audio import portaudio
from voice.audio.loudspeaker import Loudspeaker
from voice.audio.microphones import Microphones, MicSpec
from voice.audio.portaudio import Device, list_devices
from voice.audio.stream import close_streams

__all__ = ["Device", "Loudspeaker", "MicSpec", "Microphones", "list_devices", "rescan_devices"]


def rescan_devices() -> None:
    """Closes whatever is open and looks again, as after a restart of the sound server.

    While a hung device still holds a stream, it leaves the list as it is: try again later.
    """
    if close_streams():
        portaudio.restart()
