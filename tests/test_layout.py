"""What the docs promise about the shape of the project."""

import ast
import doctest
import re
import sys
from collections import Counter, defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


SOURCE = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text()
    )
    for top in ("engine", "grammars", "voice")
    for path in (ROOT / top).rglob("*.py")
}
# Each part of voice/ imports only from the rows above its own.
LAYERS = [
    "decision errors family memory printable reception settings signing_in",
    "audio cues",
    "deciding storage tones",
    "recognisers speaking host",
    "hearing games",
    "plugins speaker_id",
    "session",
    "smart_speaker home_assistant fixtures web",
    "doctor",
    "cli",
    "__main__",
]


def imported_by(module):
    """Inside functions too, where a cycle can hide."""
    for node in ast.walk(SOURCE[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for whole in (f"{node.module}.{alias.name}" for alias in node.names):
                yield whole if whole in SOURCE else node.module


def modules_in(package):
    return [module for module in SOURCE if f"{module}.".startswith(f"{package}.")]


def imports(package):
    return {name for module in modules_in(package) for name in imported_by(module)}


def test_no_two_files_or_folders_import_each_other_however_indirectly():
    files, siblings = defaultdict(set), defaultdict(set)
    for module in SOURCE:
        for name in set(imported_by(module)) & SOURCE.keys():
            files[module].add(name)
            ours, theirs = module.split("."), name.split(".")
            forks = [n + 1 for n, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b]
            if forks:
                siblings[".".join(ours[: forks[0]])].add(".".join(theirs[: forks[0]]))
    for graph in (files, siblings):
        assert len(list(TopologicalSorter(graph).static_order())) > 100  # or CycleError


def test_no_import_points_upward():
    layer = {part: n for n, row in enumerate(LAYERS) for part in row.split()}
    upward = {
        (part, name)
        for part in {module.split(".")[1] for module in SOURCE if module.startswith("voice.")}
        for name in imports(f"voice.{part}")
        if name.startswith("voice.")
        and name.split(".")[1] != part
        and layer[name.split(".")[1]] >= layer[part]
    }
    assert upward == set()


def test_only_the_register_imports_a_game_or_a_recogniser():
    particular = r"(engine|voice\.games)\.(bunnies|cruise)|voice\.recognisers\.(whisper|vosk)"
    shared = [
        "host",
        "session",
        "storage",
        "hearing",
        "speaking",
        "home_assistant",
        "smart_speaker",
        "web",
    ]
    found = {(part, name) for part in shared for name in imports(f"voice.{part}")}
    assert {pair for pair in found if re.match(particular, pair[1])} == set()


def test_no_type_name_means_two_things():
    names = Counter(
        node.name.lstrip("_")
        for tree in SOURCE.values()
        for node in tree.body
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_only_the_contexts_own_methods_change_it():
    written = [
        (module, ast.unparse(node))
        for module, tree in SOURCE.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    ]
    assert [pair for pair in written if re.search(r"context\.\w+$", pair[1])] == []


def test_the_engine_has_only_the_standard_library_and_no_clock_or_files():
    used = {name.split(".")[0] for name in imports("engine")} - {"engine"}
    assert used <= sys.stdlib_module_names - {"time", "datetime", "os", "io", "pathlib", "sys"}


def test_the_grammars_import_neither_the_engine_nor_the_voice():
    assert not {name.split(".")[0] for name in imports("grammars")} & {"engine", "voice"}


@pytest.mark.parametrize("folder", ["voice.host", "voice.games"])
def test_the_conversation_has_no_audio_clock_or_files(folder):
    outside = r"time|os|pathlib|numpy|voice\.(audio|hearing|speaking|session|storage)"
    assert [name for name in imports(folder) if re.match(rf"({outside})\b", name)] == []


def test_the_public_apis_example_runs():
    page = (ROOT / "docs/commands.md").read_text().replace("```", "")
    example = doctest.DocTestParser().get_doctest(page, {}, "commands.md", None, 0)
    assert tuple(doctest.DocTestRunner().run(example))[:2] == (0, 2)


@pytest.mark.parametrize(
    "page", ["README.md", *sorted(f"docs/{p.name}" for p in ROOT.glob("docs/*.md"))]
)
def test_links_between_pages_lead_somewhere(page):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", (ROOT / page).read_text())
    assert [link for link in links if not (ROOT / page).parent.joinpath(link).exists()] == []
