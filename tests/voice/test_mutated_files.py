"""Whatever is done to a file, it opens, or is refused by name."""

import json
import random
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from grammars import GrammarError
from grammars.loading import read_grammar, read_phrases
from tests.support.in_process import put
from tests.support.players import HOMES
from tests.support.sitting import Sitting
from voice.errors import BadInput
from voice.fixtures.check.finding import Unreadable, find
from voice.fixtures.check.scenario_running import try_clips
from voice.fixtures.scenario import read_scenario
from voice.fixtures.toml_file import TomlFile
from voice.host.retelling import retell
from voice.settings import Settings
from voice.storage.database import Database, Household
from voice.storage.journal import read_journal
from voice.storage.players_json import import_players
from voice.storage.settings import load_settings

VERSION_1 = Path(__file__).parent / "storage" / "version-1"
MUTANTS = 300
_TOKEN = re.compile(rb'"[^"\n]*"|[\w.+-]+|[\s\S]')
STRANGERS = [
    *b'null true [] {} "" -1 0 0.5 1e999 NaN Infinity .nan 2024-01-01 "red" *a &a !!set'.split(),
    *(b"9" * 30, b"9" * 5000, b"[" * 3000, b"(" * 3000, b'"\\ud800"', b'"\\u0000"', b"\xff", b"\n"),
]
SCENARIO = b"""game = "bunnies"
players = ["red", "blue"]
seed = 3
pace = "fair"
microphones = ["red", "blue"]
[[clip]]
file = "left.opus"
mic = "red"
at = 1.5
gain = 0.5
says = "left"
[expect]
order = ["red left"]
finished = false
"""
GRAMMAR = b"""language: en
skip_words: [please]
expansion_rules: {go: "(go|walk) [on]"}
lists:
  room: {values: [hall, {in: "the den", out: 2}]}
  floor: {range: {from: 1, to: 9, step: 2}}
intents:
  walk:
    data:
      - sentences: ["<go> to {room}", "floor {floor}"]
        slots: {fast: true}
"""


def mutants(data):
    chance = random.Random(len(data))
    for _ in range(MUTANTS):
        tokens = _TOKEN.findall(data)
        values = [place for place, token in enumerate(tokens) if len(token) > 1 or token.isalnum()]
        for _ in range(chance.choice([1, 1, 2, 4])):
            place = chance.choice(values if chance.random() < 0.8 else range(len(tokens)))
            tokens[place] = chance.choice(
                [chance.choice(STRANGERS)] * 3 + [chance.choice(tokens), tokens[place] * 2, b""]
            )
        mutant = b"".join(tokens)
        yield mutant[: chance.randrange(len(mutant) + 1)] if chance.random() < 0.1 else mutant


def opens_or_is_named(path, data, use):
    outcomes = set()
    for mutant in (data, *mutants(data)):
        path.write_bytes(mutant)
        try:
            use(path)
            outcomes.add("opened")
        except (BadInput, GrammarError) as error:
            assert mutant != data and path.name in str(error), (mutant, error)
            outcomes.add("named")
        except Exception as error:
            error.add_note(repr(mutant)[:3000])
            raise
    assert outcomes == {"opened", "named"}


@pytest.mark.parametrize("game", ["bunnies", "cruise"])
def test_journals(tmp_path, game):
    def replay(path):
        for at, told in retell(read_journal(path).saved, Settings()):
            json.dumps([at, getattr(told, "fields", "")], allow_nan=False)

    start = b"".join((VERSION_1 / f"{game}.jsonl").read_bytes().splitlines(keepends=True)[:8])
    opens_or_is_named(tmp_path / "game.jsonl", start, replay)


def test_settings(tmp_path):
    def play(path):
        assert Sitting("cruise", "red", settings=load_settings(path.parent)).type("speak faster")

    opens_or_is_named(tmp_path / "settings.json", (VERSION_1 / "settings.json").read_bytes(), play)


def test_players(home):
    def play(path):
        (home / "players.db").unlink(missing_ok=True)
        with closing(Database(home)) as database:
            import_players(database, Household(home))
        shutil.rmtree(home / "games", ignore_errors=True)
        sitting = Sitting(home=home)
        assert sitting.type("how many games have I won") and sitting.type("yes")
        sitting.autosave.close()

    home.mkdir()
    released = (HOMES / "f64f7fe" / "players.json").read_bytes()
    opens_or_is_named(home / "players.json", released, play)


def test_scenarios(tmp_path):
    put(tmp_path / "left.opus", "left")
    opens_or_is_named(
        tmp_path / "race.toml", SCENARIO, lambda path: try_clips(read_scenario(TomlFile.read(path)))
    )


def parse_each(grammar):
    for phrase in grammar.phrases[:20]:
        json.dumps([dict(command.slots) for command in grammar.parse(phrase)], allow_nan=False)


def test_grammars(tmp_path):
    opens_or_is_named(tmp_path / "own.yaml", GRAMMAR, lambda path: parse_each(read_grammar(path)))


def test_phrase_lists(tmp_path):
    phrases = b'Lights on\nroom 12, please\n"stop"\n'
    opens_or_is_named(tmp_path / "own.txt", phrases, lambda path: parse_each(read_phrases(path)))


def test_tables_of_recordings(tmp_path):
    def look(path):
        for fixture in find([path], None, None):
            if isinstance(fixture, Unreadable):
                raise BadInput(fixture.cause)

    put(tmp_path / "a.opus", "left")
    opens_or_is_named(tmp_path / "said.csv", b'file,says\na.opus,"left"\nb.wav,lights on\n', look)
