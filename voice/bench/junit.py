"""Results as JUnit XML, which CI servers show."""

from collections.abc import Sequence
from typing import TextIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from voice.bench.names import printable
from voice.bench.results import Result
from voice.bench.summary import Summary


def write_junit(results: Sequence[Result], file: TextIO) -> None:
    """One suite for each recogniser."""
    root = Element("testsuites", _counts(Summary("playbyear check", results)))
    for summary in Summary.each(results):
        suite = SubElement(root, "testsuite", _counts(summary))
        suite.extend([_case(result) for result in summary.results])
    if not results:  # a server must not show an empty run as a good one
        counts = {"tests": "1", "failures": "1"}
        root.attrib |= counts
        case = SubElement(SubElement(root, "testsuite", root.attrib), "testcase", name="fixtures")
        SubElement(case, "failure", message="No fixtures were found.")
    indent(root)
    file.write(f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n')


def _counts(summary: Summary) -> dict[str, str]:
    return {
        "name": summary.recogniser,
        "tests": str(len(summary.results)),
        "failures": str(summary.statuses["failed"]),
        "errors": str(summary.statuses["error"]),
        "time": f"{sum(result.took for result in summary.results):.3f}",
    }


def _case(result: Result) -> Element:
    name, group = printable(result.name), f"{result.recogniser}.{result.kind}"
    case = Element("testcase", name=name, classname=group, time=f"{result.took:.3f}")
    if lines := list(map(printable, [result.error] if result.error else result.differences)):
        kind = "error" if result.error else "failure"
        SubElement(case, kind, message=lines[0]).text = "\n".join(lines)
    SubElement(case, "system-out").text = "\n".join(
        printable(f'{one.start:.2f} s, microphone {one.channel}: "{one.text}"')
        for one in result.heard
    )
    return case
