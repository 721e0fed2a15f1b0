"""Runs a benchmark's parts. Each yields figures: what it is, its value, and its bar or None."""

import argparse
from pathlib import Path


class AtLeast(float):
    """A bar from below. Any other is the most that a figure may be."""


def run_parts(about, parts, with_real_voices):
    """Those that the command line names, or all that can run. Returns the exit status."""
    every = with_real_voices | parts
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("parts", nargs="*", metavar="PART", help=" ".join(every))
    parser.add_argument("--corpus", type=Path)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(every):
        parser.error(f"no such part: {', '.join(unknown)}")
    if not options.corpus and (needy := set(options.parts) & set(with_real_voices)):
        parser.error(f"--corpus is needed for {', '.join(needy)}")
    names = options.parts or (every if options.corpus else parts)
    return report({name: every[name](options.corpus) for name in names})


def report(figures_by_part):
    """Prints each figure beside its bar. Returns the exit status."""
    missed = False
    for name, figures in figures_by_part.items():
        for figure, value, bar in figures:
            side = "least" if isinstance(bar, AtLeast) else "most"
            is_met = bar is None or (value >= bar if side == "least" else value <= bar)
            verdict = "" if bar is None else f" ({'' if is_met else 'MISSED: '}at {side} {bar:g})"
            missed |= not is_met
            print(f"{name}: {figure} = {value:.3g}{verdict}", flush=True)
    return int(missed)
