"""Lets the players hear the system's voice and the natural one, and keeps their choice."""

from voice.decision import Decision
from voice.host.context import Context
from voice.host.prompt import Confirmation, yes_or_no
from voice.host.waits import Script, listen_to
from voice.settings import NATURAL_VOICE


def offer_once(context: Context, is_for_little_ones: bool = False) -> Script[None]:
    """Not to a script, which expects no such question, nor to those who have chosen a voice."""
    settings = context.settings
    is_due = context.capabilities.newest and not (settings.has_heard_voices or settings.voice)
    if is_due and context.capabilities.speaks and (natural := _natural(context)):
        yield from _compare(context, natural, is_for_little_ones)


def on_request(context: Context, said: Decision) -> Script[None]:
    natural, wanted = _natural(context), said.slot("voice")
    if context.capabilities.untimed:
        context.reply(context.line("common.ask_the_speaker"))
    elif wanted == "plain":
        context.change_settings(voice="", has_heard_voices=True)
        context.reply(context.line("voices.plain_chosen"))
    elif natural is None:
        context.reply(context.line("voices.not_installed"))
    elif wanted == "natural":
        context.change_settings(voice=natural, has_heard_voices=True)
        context.reply(context.line("voices.natural_chosen"))
    else:
        yield from _compare(context, natural, context.little)


def _natural(context: Context) -> str | None:
    voices = context.capabilities.narrator_voices()
    return next((voice for voice in voices if voice.startswith(NATURAL_VOICE)), None)


def _compare(context: Context, natural: str, is_for_little_ones: bool) -> Script[None]:
    """The natural voice is only tried: it is saved after a yes."""
    before = context.settings.voice
    context.change_settings(has_heard_voices=True)
    try:
        context.try_settings(voice="")
        context.reply(context.line("voices.plain"))
        yield from listen_to(context)
        context.try_settings(voice=natural)
        advice = "voices.for_yours" if is_for_little_ones else "voices.for_little_ones"
        context.reply(context.line("voices.natural"), context.line(advice))
        keeps = yield from yes_or_no(context, context.line("voices.keep"), Confirmation)
    finally:
        context.try_settings(voice=before)
    context.change_settings(voice=natural if keeps else "")
    context.reply(context.line("voices.natural_chosen" if keeps else "voices.plain_chosen"))
