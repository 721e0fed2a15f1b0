"""Checks what can be checked without making a sound."""

import tempfile
from dataclasses import asdict
from pathlib import Path

from voice.audio.devices import list_devices
from voice.doctor.findings import Finding, ShowFinding, fault
from voice.errors import PlayByEarError
from voice.recognisers.recogniser import Recogniser
from voice.recognisers.registry import chosen, recogniser_called
from voice.settings import Settings
from voice.speaking.piper import PREFIX
from voice.speaking.synthesiser import Synthesiser, open_synthesiser
from voice.storage import places
from voice.storage.settings import load_settings


def check_storage(report: ShowFinding) -> Settings:
    """Returns the saved settings, or the defaults if they cannot be read."""
    home = places.home()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home, buffering=0) as file:
            file.write(b"playbyear")
        report(Finding("storage", f"Games are saved in {home}.", facts={"folder": str(home)}))
    except OSError as error:
        cure = "make room, or set PLAYBYEAR_HOME to a folder that you can write to"
        report(fault("storage", f"Games cannot be saved in {home} ({error.strerror}): {cure}."))
    try:
        return load_settings()
    except PlayByEarError as error:
        report(fault("settings", f"{error} Mend that file, or delete it to start afresh."))
        return Settings()


def check_devices(report: ShowFinding) -> bool:
    """Lists the devices, and returns whether PortAudio works."""
    try:
        devices = list_devices()
    except PlayByEarError as error:
        report(fault("devices", error))
        return False
    for device in devices:
        details = [f"{device.inputs} channels in", f"{device.outputs} out", f"{device.rate} Hz"]
        details += ["the default microphone"] * device.default_input
        details += ["the default loudspeaker"] * device.default_output
        text = f"Device {device.index}, {device.name}: {', '.join(details)}."
        report(Finding("device", text, facts=asdict(device)))
    return True


def check_voice(settings: Settings, report: ShowFinding) -> Synthesiser | None:
    """Returns a synthesiser that can speak, if there is one."""
    synthesiser = None
    try:
        synthesiser = open_synthesiser(settings.voice)
        synthesiser.try_voice(settings.voice)
    except PlayByEarError as error:
        report(fault("voice", error))
        if synthesiser:
            synthesiser.close()
        return None
    if settings.voice in synthesiser.voices():
        name = f"voice {settings.voice}" if settings.voice else "default voice"
        report(Finding("voice", f"The {name} works.", facts={"voice": settings.voice}))
    else:
        choice = "piper" if settings.voice.startswith(PREFIX) else "default"
        cause = f"The saved voice {settings.voice} is missing or broken"
        report(fault("voice", f"{cause}: run playbyear setup --voice {choice}."))
    return synthesiser


def check_model(
    settings: Settings, name: str | None, model: Path | None, report: ShowFinding
) -> Recogniser | None:
    """Proves the recogniser that a game would use, but never downloads its model."""
    name, model = chosen(name, model, settings)
    try:
        recogniser = recogniser_called(name).open_offline(model)
    except PlayByEarError as error:
        report(fault("model", error))
        return None
    report(Finding("model", f"The {name.capitalize()} model works.", facts={"recognizer": name}))
    return recogniser
