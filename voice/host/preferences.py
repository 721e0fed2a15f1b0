"""Changing how the narrator sounds, and how long it waits, by asking."""

from grammars.narration import word
from voice.decision import Decision
from voice.host.context import Context
from voice.settings import DETAILS, FASTEST, MOST_PATIENCE, SLOWEST

INTENTS = ("rate", "volume", "detail", "captions", "voice", "patience", "hints", "calls")
# Words a minute. Steps grow with the rate, so that each one is easy to hear.
_RATES = (SLOWEST, 125, 150, 180, 210, 250, 300, 350, 400, FASTEST)
_VOLUME_STEP = 0.15
# Speech never goes silent: a blind player could not hear how to get it back.
_QUIETEST = {"speech": 0.1, "effects": 0.0}


def adjust(context: Context, said: Decision) -> str:
    """Makes the change, and returns what to say about it."""
    step = 1 if said.slot("change") == "more" else -1
    if said.intent == "detail":
        level = min(max(DETAILS.index(context.settings.detail) + step, 0), len(DETAILS) - 1)
        context.change_settings(detail=DETAILS[level])
        return context.line(f"common.detail_{DETAILS[level]}")
    if said.intent == "hints":
        context.change_settings(hints=said.about)
        return context.line(f"answers.hints_{said.about}")
    if said.intent == "calls" and context.capabilities.untimed:
        return context.line("lessons.no_sounds")
    if said.intent == "calls":
        context.change_settings(calls=said.about)
        return context.line(f"answers.calls_{said.about}")
    if context.capabilities.untimed:
        return context.line("common.ask_the_speaker")
    if said.intent == "patience":
        return _patience(context, 1 if said.about == "more" else -MOST_PATIENCE)
    if said.intent == "rate":
        return _rate(context, step)
    if said.intent == "volume":
        return _volume(context, step, said.slot("of"))
    if said.intent == "captions":
        context.change_settings(captions=bool(said.slot("shown")))
        return context.line("common.captions_on" if said.slot("shown") else "common.captions_off")
    return _next_voice(context)


def _patience(context: Context, step: int) -> str:
    if step > 0 and context.settings.patience == MOST_PATIENCE:
        return context.line("answers.most_time")
    context.change_settings(patience=max(0, context.settings.patience + step))
    return context.line("answers.more_time" if step > 0 else "answers.usual_time")


def _rate(context: Context, step: int) -> str:
    beyond = [rate for rate in _RATES[::step] if (rate - context.settings.rate) * step > 0]
    if not beyond:
        return context.line("common.at_the_limit", how=word("limits", f"rate{step:+}"))
    context.change_settings(rate=beyond[0])
    return context.line("common.faster" if step > 0 else "common.slower", rate=beyond[0])


def _volume(context: Context, step: int, only: str | None) -> str:
    changes = {}
    for what in [only] if only else _QUIETEST:
        before = getattr(context.settings, f"{what}_volume")
        after = round(min(max(before + step * _VOLUME_STEP, _QUIETEST[what]), 1.0), 2)
        if after != before:
            changes[f"{what}_volume"] = after
    if not changes:
        return context.line("common.at_the_limit", how=word("limits", f"volume{step:+}"))
    context.change_settings(**changes)
    what = word("volumes", only or "all")
    return context.line("common.louder" if step > 0 else "common.quieter", what=what)


def _next_voice(context: Context) -> str:
    voices, voice = context.capabilities.narrator_voices(), context.settings.voice
    if len(voices) < 2:
        return context.line("common.only_voice")
    place = voices.index(voice) if voice in voices else 0
    context.change_settings(voice=voices[(place + 1) % len(voices)])
    return context.line("common.new_voice")
