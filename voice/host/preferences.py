"""Changing how the narrator sounds, by asking."""

from grammars.narration import word
from voice.host.inputs import Said
from voice.host.talk import Talk
from voice.settings import DETAILS, FASTEST, SLOWEST

INTENTS = ("rate", "volume", "detail", "captions", "voice")
# Words a minute. Steps grow with the rate, so that each one is easy to hear.
_RATES = (SLOWEST, 125, 150, 180, 210, 250, 300, 350, 400, FASTEST)
_VOLUME_STEP = 0.15
# Speech never goes silent: a blind player could not hear how to get it back.
_QUIETEST = {"speech": 0.1, "effects": 0.0}


def adjust(talk: Talk, said: Said) -> str:
    """Makes the change, and returns what to say about it."""
    step = 1 if said.slot("change") == "more" else -1
    if said.intent == "detail":
        level = min(max(DETAILS.index(talk.settings.detail) + step, 0), len(DETAILS) - 1)
        talk.change_settings(detail=DETAILS[level])
        return talk.line(f"common.detail_{DETAILS[level]}")
    if talk.room.untimed:
        return talk.line("common.ask_the_speaker")
    if said.intent == "rate":
        return _rate(talk, step)
    if said.intent == "volume":
        return _volume(talk, step, said.slot("of"))
    if said.intent == "captions":
        talk.change_settings(captions=bool(said.slot("shown")))
        return talk.line("common.captions_on" if said.slot("shown") else "common.captions_off")
    return _next_voice(talk)


def _rate(talk: Talk, step: int) -> str:
    beyond = [rate for rate in _RATES[::step] if (rate - talk.settings.rate) * step > 0]
    if not beyond:
        return talk.line("common.at_the_limit", how=word("limits", f"rate{step:+}"))
    talk.change_settings(rate=beyond[0])
    return talk.line("common.faster" if step > 0 else "common.slower", rate=beyond[0])


def _volume(talk: Talk, step: int, only: str | None) -> str:
    changes = {}
    for what in [only] if only else _QUIETEST:
        before = getattr(talk.settings, f"{what}_volume")
        after = round(min(max(before + step * _VOLUME_STEP, _QUIETEST[what]), 1.0), 2)
        if after != before:
            changes[f"{what}_volume"] = after
    if not changes:
        return talk.line("common.at_the_limit", how=word("limits", f"volume{step:+}"))
    talk.change_settings(**changes)
    what = word("volumes", only or "all")
    return talk.line("common.louder" if step > 0 else "common.quieter", what=what)


def _next_voice(talk: Talk) -> str:
    voices, voice = talk.room.narrator_voices(), talk.settings.voice
    if len(voices) < 2:
        return talk.line("common.only_voice")
    place = voices.index(voice) if voice in voices else 0
    talk.change_settings(voice=voices[(place + 1) % len(voices)])
    return talk.line("common.new_voice")
