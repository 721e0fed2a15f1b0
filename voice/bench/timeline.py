"""One fixture's moments, and their picture: a row for each microphone, the order, the narrator."""

import html
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from voice.bench.names import printable
from voice.bench.picture import Lane
from voice.bench.results import Result
from voice.bench.rulings import move_of
from voice.bench.spoken import Spoken

ORDER, NARRATOR, KEYBOARD = "Arbiter's order", "Narrator", "Keyboard"

# In pixels.
_NARROWEST, _WIDEST, _PER_SECOND, _MARGIN = 720, 30_000, 80, 150
_AXIS, _WAVE, _LINE, _LETTER, _PAD = 26, 48, 18, 7, 6
_LINES = 3  # of labels in a row
_LONGEST_LABEL = 44  # letters; the table has the whole text
_TICKS = (0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 120)  # seconds


@dataclass(frozen=True)
class Moment:
    row: str
    start: float
    end: float
    text: str
    meaning: str = ""
    verdict: str = ""  # of a command: right, wrong, missed or extra


def escaped(text: object) -> str:
    return html.escape(printable(text))


def row_name(result: Result, mic: int | None) -> str:
    if mic is None:
        return NARRATOR
    owner = dict(enumerate(result.seats)).get(mic)
    return f"Microphone {mic}" + (f", {owner}" if owner else "")


def moments(result: Result) -> list[Moment]:
    """All that the picture and the table show, in order of time."""
    return sorted([*_utterances(result), *_happenings(result)], key=lambda moment: moment.start)


def picture(result: Result, shown: Sequence[Moment]) -> str:
    """The rows' names, which stay put, beside a drawing that scrolls."""
    seconds = max([result.seconds, 1.0, *(moment.end for moment in shown)])
    scale = min(max(seconds * _PER_SECOND, _NARROWEST), _WIDEST) / seconds
    waves = {row_name(result, lane.mic): lane for lane in result.lanes}
    rows = sorted({*waves, *(m.row for m in shown)}, key=lambda r: (r == NARRATOR, r == ORDER, r))
    names, parts, top = [f'<div style="height:{_AXIS}px">Seconds</div>'], [], _AXIS
    for row in rows:
        wave = _WAVE if row in waves else 0
        labels = list(_labels([m for m in shown if m.row == row], scale))
        height = wave + _LINE * (1 + max((line for _, line, _ in labels), default=0)) + 2 * _PAD
        names.append(f'<div style="height:{height}px">{escaped(row)}</div>')
        parts.append(f'<g transform="translate(0 {top})"><line class="rule" x2="100%"/>')
        parts += [_wave(waves[row], scale)] if wave else []
        labels.sort(key=lambda label: -label[1])  # so that a lower label's stem passes behind
        parts += [_mark(moment, line, label, scale, wave) for moment, line, label in labels]
        parts.append("</g>")
        top += height
    described = f"Timeline of {escaped(result.name)}. The table below holds the same facts."
    return (
        f'<div class="timeline"><div class="rows" aria-hidden="true">{"".join(names)}</div>'
        f'<div class="scroll" tabindex="0" role="img" aria-label="{described}">'
        f'<svg width="{seconds * scale + _MARGIN:.0f}" height="{top}" data-scale="{scale:.4f}" '
        f'aria-hidden="true">{"".join(_axis(seconds, scale))}{"".join(parts)}'
        '<line class="playhead" y2="100%"/></svg></div></div>'
    )


def _utterances(result: Result) -> Iterator[Moment]:
    pairs = {(p.got.mic, p.got.at): p for p in result.pairs if p.got}
    for heard in result.heard:
        said, pair = Spoken.all_in([heard], result.seats), pairs.get((heard.channel, heard.start))
        meaning = str(said[0]) if said else "no command"
        meaning += ", doubtful" if heard.doubtful else ""
        if said and pair and pair.verdict != "right":
            meaning += f"; expected {pair.expected or 'no command'}"
        verdict = pair.verdict if said and pair else ""
        row = row_name(result, heard.channel)
        yield Moment(row, heard.start, heard.end, heard.text, meaning, verdict)
    for pair in result.pairs:
        if pair.expected and not pair.got:
            row, at = row_name(result, pair.expected.mic or 0), pair.expected.at or 0.0
            yield Moment(row, at, at, pair.expected.command.text, str(pair.expected), "missed")


def _happenings(result: Result) -> Iterator[Moment]:
    place = 0
    for event in result.events:
        at, fields = event.at, event.fields
        if move := move_of(event):
            place += 1
            late = ", late" if fields.get("late") else ""
            yield Moment(ORDER, at, at, f"{place}. {move.player} {move.command.text}{late}")
        elif event.name == "say":
            yield Moment(NARRATOR, at, at, str(fields.get("text")))
        elif event.name == "heard" and fields.get("channel") is None:
            yield Moment(KEYBOARD, at, at, str(fields.get("text")))
        elif event.name == "start":
            place = 0


def _labels(row: Sequence[Moment], scale: float) -> Iterator[tuple[Moment, int, str]]:
    """Each moment with a line where its label fits, or with no label if there is none."""
    free = [0.0] * _LINES
    for moment in row:
        label = moment.text[:_LONGEST_LABEL] + "…" * (len(moment.text) > _LONGEST_LABEL)
        label += f" ({moment.verdict})" if moment.verdict not in ("", "right") else ""
        line = next((n for n, x in enumerate(free) if x <= moment.start * scale), None)
        if line is not None:
            free[line] = moment.start * scale + _LETTER * len(label) + _PAD
        yield moment, line or 0, "" if line is None else label


def _mark(moment: Moment, line: int, label: str, scale: float, wave: int) -> str:
    x, baseline = moment.start * scale, wave + _PAD + _LINE * (line + 1) - 4
    width = (moment.end - moment.start) * scale
    return (
        f'<g class="mark {moment.verdict}"><title>{escaped(moment.text)}</title>'
        + (f'<rect x="{x:.1f}" y="2" width="{width:.1f}" height="{wave}"/>' if width else "")
        + f'<path d="M{x:.1f} 2V{baseline + 2 if label else wave + _PAD}"/>'
        f'<text x="{x + 3:.1f}" y="{baseline}">{escaped(label)}</text></g>'
    )


def _wave(lane: Lane, scale: float) -> str:
    # On a square-root scale, so that echo and a neighbour's voice can be seen too.
    half = _WAVE / 2
    heights = np.rint(half * np.sqrt(lane.peaks / (lane.peaks.max() or 1))).astype(int)
    outline = "".join(f"M{x} {-h}v{2 * h}" for x, h in enumerate(heights.tolist()) if h)
    stretch = f"translate(0 {half + 2}) scale({lane.column_seconds * scale:.5f} 1)"
    return f'<path class="wave" transform="{stretch}" d="{outline}"/>'


def _axis(seconds: float, scale: float) -> Iterator[str]:
    step = next((tick for tick in _TICKS if tick * scale >= 60), _TICKS[-1])
    for at in (n * step for n in range(int(seconds / step) + 1)):
        yield f'<path class="rule" d="M{at * scale:.1f} 8V{_AXIS}"/>'
        yield f'<text x="{at * scale + 3:.1f}" y="18">{at:g}</text>'
