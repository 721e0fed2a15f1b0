"""Results as one web page that needs no other file and no network."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TextIO

from voice.bench.picture import Lane
from voice.bench.results import Result, plain
from voice.bench.rulings import outcome_of
from voice.bench.summary import Summary, comparison_lines
from voice.bench.timeline import Moment, escaped, moments, picture, row_name

_CHUNK = 3 * 2**16  # bytes; a multiple of three, so that pieces of Base64 can be joined
_STATUSES = {"failed": "Failed", "error": "Could not be checked", "passed": "Passed"}

# The page works without this. It shows a mistake, moves the playhead, and lets a click seek.
_SCRIPT = """
for (const svg of document.querySelectorAll("svg[data-scale]")) {
  const players = [...svg.closest("section").querySelectorAll("audio")];
  const scale = Number(svg.dataset.scale), view = svg.parentElement;
  const mistake = svg.querySelector(".wrong, .missed, .extra");
  if (mistake) view.scrollLeft = mistake.getBBox().x - view.clientWidth / 2;
  svg.addEventListener("click", (click) => {
    const at = (click.clientX - svg.getBoundingClientRect().left) / scale;
    for (const player of players) player.currentTime = at;
  });
  for (const player of players) player.addEventListener("timeupdate", () => {
    const x = player.currentTime * scale;
    svg.querySelector(".playhead").setAttribute("transform", `translate(${x} 0)`);
    if (x < view.scrollLeft || x > view.scrollLeft + view.clientWidth) view.scrollLeft = x - 40;
  });
}
"""


def write_report(results: Sequence[Result], file: TextIO) -> None:
    """Written piece by piece, so that a long recording's audio is never all in memory."""
    file.writelines(_page(results))


def _page(results: Sequence[Result]) -> Iterator[str]:
    summaries = Summary.each(results)
    passed = sum(result.status == "passed" for result in results)
    title = f"Play by Ear: {passed} of {len(results)} checks passed"
    digest = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
    policy = "default-src 'none'; media-src data:; style-src 'unsafe-inline'; "
    policy += f"script-src 'sha256-{digest}'"
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    yield (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f"<title>{title}</title><style>\n{style}</style></head><body><main><h1>{title}</h1>\n"
    )
    lines = [*(line for each in summaries for line in each.lines()), *comparison_lines(summaries)]
    yield _list(lines or ["No fixtures were found."])
    groups = {
        "Failures": [r for r in results if r.status != "passed"],
        "Scenarios that passed": [r for r in results if r.status == "passed" and r.kind != "clip"],
        "Clips that passed": [r for r in results if r.status == "passed" and r.kind == "clip"],
    }
    for heading, group in groups.items():
        if group:
            yield f"<h2>{heading}: {len(group)}</h2>\n"
        for result in group:
            yield from _section(result, names_recogniser=len(summaries) > 1)
    yield f"</main><script>{_SCRIPT}</script></body></html>\n"


def _section(result: Result, names_recogniser: bool) -> Iterator[str]:
    name = escaped(result.name) + (f", with {result.recogniser}" if names_recogniser else "")
    is_folded = result.status == "passed" and result.kind == "clip"
    heading = f'<span class="{result.status}">{_STATUSES[result.status]}:</span> {name}'
    yield "<section>"
    yield f"<details><summary>{heading}</summary>" if is_folded else f"<h3>{heading}</h3>"
    yield _list([result.error] if result.error else result.differences)
    if not result.error:
        yield f"<p>{escaped(_facts(result))}</p>"
    if (shown := moments(result)) or result.lanes:
        yield picture(result, shown)
        yield '<div class="players">'
        for lane in result.lanes:
            yield from _player(result, lane)
        yield "</div>"
        yield from _table(name, shown)
    yield "</details></section>\n" if is_folded else "</section>\n"


def _facts(result: Result) -> str:
    facts = f"{result.seconds:.1f} seconds of audio{', in synthetic voices' * result.synthetic}."
    if result.kind == "clip":
        return facts
    outcome = "; ".join(f"{k} {plain(v)}" for k, v in outcome_of(result.events).items())
    return f"{facts} Outcome: {outcome}."


def _list(lines: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{escaped(line)}</li>' for line in lines)}</ul>\n" if lines else ""


def _player(result: Result, lane: Lane) -> Iterator[str]:
    row = row_name(result, lane.mic)
    label = escaped(f"{row}, of {result.name}")
    yield f"<figure><figcaption>{row}</figcaption>"
    yield f'<audio controls preload="none" aria-label="{label}" src="data:audio/ogg;base64,'
    with lane.audio.open("rb") as file:
        while chunk := file.read(_CHUNK):
            yield base64.b64encode(chunk).decode()
    yield '"></audio></figure>'


def _table(name: str, shown: Sequence[Moment]) -> Iterator[str]:
    if not shown:
        yield "<p>No speech was heard.</p>"
        return
    columns = ("Seconds", "Where", "Words", "Command", "Verdict")
    yield f'<div class="facts" tabindex="0" role="region" aria-label="Table of {name}">'
    yield f"<table><caption>What happened in {name}</caption><thead><tr>"
    yield "".join(f'<th scope="col">{column}</th>' for column in columns) + "</tr></thead><tbody>"
    for moment in shown:
        when = f"{moment.start:.2f}" + f" to {moment.end:.2f}" * (moment.end > moment.start)
        verdict = "as expected" if moment.verdict == "right" else moment.verdict  # not the card
        cells = (moment.row, moment.text, moment.meaning, verdict)
        yield f'<tr class="{moment.verdict}"><th scope="row">{when}</th>'
        yield "".join(f"<td>{escaped(cell)}</td>" for cell in cells) + "</tr>\n"
    yield "</tbody></table></div>"
