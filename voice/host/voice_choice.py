"""Lets the players hear the system's voice and the natural one, and keeps their choice."""

from grammars.narration import script
from voice.decision import Decision
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.prompt import NO, YES, Ask, Confirmation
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
    advice = "voices.for_yours" if is_for_little_ones else "voices.for_little_ones"
    answer: str | None = "repeat"
    try:
        while answer == "repeat":  # the usual one would say both samples in one voice
            context.try_settings(voice="")
            context.reply(context.line("voices.plain"))
            yield from listen_to(context)
            context.try_settings(voice=natural)
            context.reply(context.line("voices.natural"), context.line(advice))
            context.point_at(YES)
            answer = (yield from Confirmation(context, _which(context)).answer()).intent
    finally:
        context.try_settings(voice=before)
    keeps = answer == "yes"
    context.change_settings(voice=natural if keeps else "")
    context.reply(context.line("voices.natural_chosen" if keeps else "voices.plain_chosen"))


def _which(context: Context) -> Ask:
    """Either voice can be named too, in place of a yes or a no."""
    question, names = context.line("voices.keep"), script()["voices.names"]
    return Ask(
        lambda: [question],
        ("yes", "no", "repeat"),
        context.line("common.help_yes_no", question=question),
        YES.text,
        costly=True,
        choices=[Offer("", NO, names["plain"]), Offer("", YES, names["natural"])],
    )
