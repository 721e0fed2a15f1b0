"""Accuracy and confusions over many results, and how two recognisers compare."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voice.bench.results import Result
from voice.bench.spoken import Pair

_NO_COMMAND = "no command"
_MOST_TOLD = 10  # confusions in the text; --json has them all


@dataclass(frozen=True)
class Summary:
    """Of one recogniser."""

    recogniser: str
    results: Sequence[Result]

    @classmethod
    def each(cls, results: Sequence[Result]) -> list["Summary"]:
        names = dict.fromkeys(result.recogniser for result in results)
        return [cls(name, [r for r in results if r.recogniser == name]) for name in names]

    @property
    def statuses(self) -> Counter[str]:
        return Counter(result.status for result in self.results)

    @property
    def verdicts(self) -> Counter[str]:
        return Counter(pair.verdict for result in self.results for pair in result.pairs)

    @property
    def accuracy(self) -> float | None:
        """Commands heard right, of all that were expected or heard. None if there were none."""
        verdicts = self.verdicts
        return verdicts["right"] / verdicts.total() if verdicts else None

    @property
    def confusions(self) -> list[tuple[tuple[str, str], int]]:
        """What was expected and what was heard instead, the commonest first."""
        return Counter(
            _confused(pair)
            for result in self.results
            for pair in result.pairs
            if pair.verdict != "right"
        ).most_common()

    def lines(self) -> Iterator[str]:
        statuses, verdicts = self.statuses, self.verdicts
        yield (
            f"{self.recogniser.capitalize()}: {statuses['passed']} of {len(self.results)} fixtures "
            f"passed, {statuses['failed']} failed, {statuses['error']} could not be checked."
        )
        if verdicts:
            counts = ", ".join(f"{verdicts[v]} {v}" for v in ("right", "wrong", "missed", "extra"))
            yield f"Accuracy {_percent(self.accuracy)}. Commands: {counts}."
        synthetic = Summary("", [result for result in self.results if result.synthetic])
        others = Summary("", [result for result in self.results if not result.synthetic])
        if synthetic.verdicts and others.verdicts:
            yield (
                f"Accuracy on synthetic voices {_percent(synthetic.accuracy)}, "
                f"on other recordings {_percent(others.accuracy)}."
            )
        elif synthetic.verdicts:
            yield "All of those were in synthetic voices."
        for (expected, heard), count in self.confusions[:_MOST_TOLD]:
            times = "once" if count == 1 else f"{count} times"
            yield f"Confusion: {expected} was heard as {heard}, {times}."
        if (more := len(self.confusions) - _MOST_TOLD) > 0:
            yield f"Rarer confusions: {more}. --json lists them."

    def as_json(self) -> dict[str, object]:
        statuses, verdicts = self.statuses, self.verdicts
        return {
            "event": "summary",
            "recognizer": self.recogniser,
            "fixtures": len(self.results),
            "passed": statuses["passed"],
            "failed": statuses["failed"],
            "errors": statuses["error"],
            "accuracy": self.accuracy,
            "commands": {v: verdicts[v] for v in ("right", "wrong", "missed", "extra")},
            "confusions": [
                {"expected": expected, "heard": heard, "count": count}
                for (expected, heard), count in self.confusions
            ],
            "seconds": round(sum(result.seconds for result in self.results), 3),
            "took": round(sum(result.took for result in self.results), 3),
        }


def passed_by_one(summaries: Sequence[Summary]) -> dict[str, list[str]]:
    """For each recogniser, the fixtures that it passed and the other did not."""
    passed = [{r.name for r in each.results if r.status == "passed"} for each in summaries]
    only = [sorted(names - set.intersection(*passed)) for names in passed]
    return {each.recogniser: names for each, names in zip(summaries, only, strict=True)}


def comparison_lines(summaries: Sequence[Summary]) -> Iterator[str]:
    if len(summaries) < 2:
        return
    for summary, (name, only) in zip(summaries, passed_by_one(summaries).items(), strict=True):
        took = sum(result.took for result in summary.results)
        some = ", ".join(only[:_MOST_TOLD]) + (" and others" if len(only) > _MOST_TOLD else "")
        yield f"Only {name} passed: {some or 'none'}. It worked for {took:.1f} s."


def _confused(pair: Pair) -> tuple[str, str]:
    """Names the players only if they are all that differs."""
    expected, got = (one.meaning if one else _NO_COMMAND for one in (pair.expected, pair.got))
    return (str(pair.expected), str(pair.got)) if expected == got else (expected, got)


def _percent(share: float | None) -> str:
    # Rounded down, so that only a clean sheet reads 100%.
    return f"{int((share or 0) * 1000 + 1e-9) / 10:g}%"
