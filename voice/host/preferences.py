"""Changing how the narrator sounds, and how long it waits, by asking."""

from grammars import Command
from grammars.narration import word
from voice.decision import Decision
from voice.host.context import QUIETEST_SPEECH, Context
from voice.settings import DETAILS, FASTEST, MOST_PATIENCE, SLOWEST

INTENTS = (
    *("rate", "volume", "detail", "captions", "voice", "patience", "hints", "calls"),
    *("music", "replay", "which_way"),
)
UNDO = Command("cannot", text="undo", about="undo")
# Words a minute. Steps grow with the rate, so that each one is easy to hear.
_RATES = (SLOWEST, 125, 150, 180, 210, 250, 300, 350, 400, FASTEST)
_VOLUME_STEP = 0.15
_STEPS = {"bit": 0.6, None: 1, "lot": 2, "most": len(_RATES)}  # for each degree of asking
# Sounds tell a blind player what happened, so they go silent only if they are named.
_QUIETEST = {"speech": QUIETEST_SPEECH, "effects": 0.1, "music": 0.1}


def adjust(context: Context, said: Decision) -> str:
    """Makes the change, and returns what to say about it."""
    before = context.settings
    told = _adjust(context, said)
    if context.settings != before:
        context.follow_up(UNDO, "undo")
    return told


def undo(context: Context) -> str | None:
    """Takes back the latest change of a setting. None if a move has been made since."""
    if not context.undo_setting():
        return None
    return context.line("answers.undone")


def _adjust(context: Context, said: Decision) -> str:
    step = 1 if said.slot("change") == "more" else -1
    if said.intent == "detail":
        level = min(max(DETAILS.index(context.settings.detail) + step, 0), len(DETAILS) - 1)
        context.change_settings(detail=DETAILS[level])
        return context.line(f"common.detail_{DETAILS[level]}")
    if said.intent == "hints":
        context.change_settings(hints=said.about)
        return context.line(f"answers.hints_{said.about}")
    if said.intent == "replay":
        context.change_settings(replay=said.slot("length"))
        return context.line(f"answers.replay_{said.slot('length')}")
    if said.intent in ("calls", "music") and context.capabilities.untimed:
        return context.line("lessons.no_sounds")
    if said.intent == "calls":
        context.change_settings(calls=said.about)
        return context.line(f"answers.calls_{said.about}")
    if context.capabilities.untimed:
        return context.line("common.ask_the_speaker")
    if said.intent == "which_way":
        return _which_way(context, said.about)
    if said.intent == "music":
        context.change_settings(music=bool(said.slot("playing")))
        return context.line("answers.music_on" if said.slot("playing") else "answers.music_off")
    if said.intent == "patience":
        return _patience(context, 1 if said.about == "more" else -MOST_PATIENCE)
    if said.intent == "rate":
        return _rate(context, step, said.about)
    if said.intent == "volume":
        return _volume(context, step, said.about, said.slot("of"))
    if said.intent == "captions":
        context.change_settings(captions=bool(said.slot("shown")))
        return context.line("common.captions_on" if said.slot("shown") else "common.captions_off")
    return _next_voice(context)


def _which_way(context: Context, setting: str) -> str:
    for change, way in ("more", "up"), ("less", "down"):
        context.follow_up(Command(setting, {"change": change}, text=f"{setting} {way}"), way)
    return context.line(f"answers.which_{setting}")


def _patience(context: Context, step: int) -> str:
    if step > 0 and context.settings.patience == MOST_PATIENCE:
        return context.line("answers.most_time")
    context.change_settings(patience=max(0, context.settings.patience + step))
    return context.line("answers.more_time" if step > 0 else "answers.usual_time")


def _rate(context: Context, step: int, degree: str | None) -> str:
    now, steps = context.settings.rate, _STEPS[degree]
    beyond = [rate for rate in _RATES[::step] if (rate - now) * step > 0]
    if not beyond:
        return context.line("common.at_the_limit", how=word("limits", f"rate{step:+}"))
    rate = beyond[: int(steps)][-1] if steps >= 1 else now + round((beyond[0] - now) * steps)
    context.change_settings(rate=rate)
    return context.line("common.faster" if step > 0 else "common.slower", rate=rate)


def _volume(context: Context, step: int, degree: str | None, only: str | None) -> str:
    changes: dict[str, float] = {}
    for what in [only] if only else ("speech", "effects"):
        before = getattr(context.settings, f"{what}_volume")
        quietest = 0.0 if only == "effects" else min(before, _QUIETEST[what])
        after = round(min(max(before + step * _STEPS[degree] * _VOLUME_STEP, quietest), 1.0), 2)
        if after != before:
            changes[f"{what}_volume"] = after
    if only == "music" and step > 0 and not context.settings.music:
        changes["music"] = True
    if changes:
        context.change_settings(**changes)
    if not changes or degree == "most":
        return context.line("common.at_the_limit", how=word("limits", f"volume{step:+}"))
    what = word("volumes", only or "all")
    return context.line("common.louder" if step > 0 else "common.quieter", what=what)


def _next_voice(context: Context) -> str:
    voices, voice = context.capabilities.narrator_voices(), context.settings.voice
    if len(voices) < 2:
        return context.line("common.only_voice")
    place = voices.index(voice) if voice in voices else 0
    context.change_settings(voice=voices[(place + 1) % len(voices)])
    return context.line("common.new_voice")
