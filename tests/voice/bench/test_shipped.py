"""What the shipped set holds. CI runs the set itself, with `playbyear check`."""

import pytest

from grammars.loading import BUILT_IN, load_grammar
from tests.support.bench import SHIPPED
from voice.bench.finding import ScenarioFile, find
from voice.bench.scenario import read_scenario
from voice.bench.stories import stories
from voice.bench.tables import Table


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_intent_has_a_clip(name):
    grammar = load_grammar(name)
    intents = {command.intent for phrase in grammar.phrases for command in grammar.parse(phrase)}
    clips = find([SHIPPED / name], None, None)
    covered = {one.command.intent for clip in clips for one in clip.expectation()[1]}
    assert covered == intents, "add a phrase to voice/bench/phrases.py; run playbyear fixtures"


def test_there_is_a_scenario_for_each_story_and_a_whole_game_of_each_kind():
    paths = [one.path for one in find([SHIPPED], None, None) if isinstance(one, ScenarioFile)]
    assert {path.stem for path in paths} == {story.name for story in stories()}
    scenarios = [read_scenario(Table.read(path)) for path in paths]
    assert {s.wishes.game for s in scenarios if s.game.outcome["finished"]} == {"bunnies", "cruise"}


def test_the_set_is_small_and_every_file_names_one_of_several_voices():
    files = [path for path in SHIPPED.parent.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 5_000_000
    voices = {path.stem.rpartition("(")[2].rstrip(")") for path in SHIPPED.rglob("*.opus")}
    assert voices == {"flite-rms", "flite-slt", "flite-kal16", "system-1", "narrator"}
