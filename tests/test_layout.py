"""What the docs promise about the shape of the project."""

import ast
import doctest
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def imports(package):
    names = set()
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module)
    return names


def test_the_engine_has_only_the_standard_library_and_no_clock_or_files():
    used = {name.split(".")[0] for name in imports("engine")} - {"engine"}
    assert used <= sys.stdlib_module_names - {"time", "datetime", "os", "io", "pathlib", "sys"}


def test_the_grammars_import_neither_the_engine_nor_the_voice():
    assert not {name.split(".")[0] for name in imports("grammars")} & {"engine", "voice"}


@pytest.mark.parametrize("folder", ["voice/host", "voice/games"])
def test_the_conversation_has_no_audio_clock_or_files(folder):
    outside = r"time|os|pathlib|numpy|voice\.(audio|hearing|speaking|session|storage)"
    assert [name for name in imports(folder) if re.match(rf"({outside})\b", name)] == []


def test_the_recognisers_know_nothing_of_the_listener_or_the_game():
    above = r"voice\.(hearing|host|games|session)\b"
    assert [name for name in imports("voice/recognisers") if re.match(above, name)] == []


def test_the_public_apis_example_runs():
    page = (ROOT / "docs/commands.md").read_text().replace("```", "")
    example = doctest.DocTestParser().get_doctest(page, {}, "commands.md", None, 0)
    assert tuple(doctest.DocTestRunner().run(example))[:2] == (0, 2)


@pytest.mark.parametrize(
    "page", ["README.md", *sorted(f"docs/{p.name}" for p in ROOT.glob("docs/*"))]
)
def test_links_between_pages_lead_somewhere(page):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", (ROOT / page).read_text())
    assert [link for link in links if not (ROOT / page).parent.joinpath(link).exists()] == []
