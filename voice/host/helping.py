"""Gives the three most useful things to say now, and the rest on request."""

import re

from grammars import Command
from grammars.narration import Line, joined, script
from voice.host.context import Context
from voice.host.narrator import Part
from voice.host.waits import Wait

MORE = Command("help", text="more help", about="more")
_THINGS = 3
_BETWEEN_SENTENCES = re.compile(r'(?<=[.!?]) |(?<=[.!?]") ')


def first(context: Context, wait: Wait) -> list[Part]:
    now, _ = _divided(wait.help())
    tips = [f"help.{name}" for name in script()["help.tips"].get(context.topic, ())]
    lines = (context.line(key) for key in (*tips, "help.repeat", "help.rules"))
    unsaid = [line for line in lines if line and _phrase(line) not in now]
    things = sum('"' in sentence for sentence in _BETWEEN_SENTENCES.split(now))
    others = joined(*unsaid[: _THINGS - max(things, 1)], context.line("help.more"))
    context.follow_up(MORE, "more")
    # What cannot be interrupted ends with what to say now.
    return [others, now] if context.capabilities.untimed else [now, others]


def more(context: Context, wait: Wait) -> list[Part]:
    questions = context.line(f"{context.topic}.help_questions") if context.match else ""
    keys = context.line("common.help_keys") if context.capabilities.keys else ""
    return [_divided(wait.help())[1], questions, context.line("common.help_always"), keys]


def _divided(help_: str) -> tuple[str, str]:
    """After the third sentence that has something to say in it."""
    sentences = _BETWEEN_SENTENCES.split(help_)
    places = [place for place, sentence in enumerate(sentences) if '"' in sentence]
    if len(places) <= _THINGS:
        return help_, ""
    head, tail = (
        Line(" ".join(s)) for s in (sentences[: places[_THINGS]], sentences[places[_THINGS] :])
    )
    head.entries = tail.entries = getattr(help_, "entries", ())
    return head, tail


def _phrase(line: str) -> str:
    return '"' + line.split('"')[1] + '"'
