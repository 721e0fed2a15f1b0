"""Choosing the narrator's voice, and having its lines rendered before they are needed."""

import pytest

from tests.support.evenings import play_on
from tests.support.lines import keys, says
from tests.support.sitting import Sitting, practised
from voice.cues import Say
from voice.host.inputs import Capabilities
from voice.host.outputs import Configure
from voice.session.events import Narrated
from voice.speaking.clips import pieces

NATURAL = "piper:storyteller"


def opened(home, voices=("", NATURAL), speaks=True, **options):
    capabilities = Capabilities(narrator_voices=lambda: list(voices), speaks=speaks)
    return Sitting(home=home, capabilities=capabilities, **{"newest": True} | options)


def is_offered(sitting):
    return says(sitting.opening, "voices.keep")


def with_voices_noted(home):
    """A sitting at the question, its present voice, and the voice that each line last had."""
    sitting, voice, spoken_in = opened(home, slow=True, settle=False), [""], {}

    def note(event, _):
        if isinstance(event, Configure):
            voice[0] = event.settings.voice
        elif isinstance(event, Narrated):
            spoken_in.update(dict.fromkeys(keys(event.cue.text), voice[0]))

    sitting.session.subscribe(note)
    sitting.settle()
    return sitting, voice, spoken_in


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        *((words, NATURAL) for words in ("yes", "natural", "the second one", "this one")),
        *((words, "") for words in ("no", "the plain one", "the first one", "the other one")),
    ],
)
def test_both_voices_are_heard_once_and_the_choice_is_kept(home, answer, kept):
    sitting, voice, spoken_in = with_voices_noted(home)
    assert (spoken_in["voices.plain"], spoken_in["voices.natural"]) == ("", NATURAL)
    assert sitting.autosave.settings().voice == ""
    assert says(sitting.type(answer), "menu.which_game") and voice == [kept]
    again = opened(home)
    assert again.autosave.settings().voice == kept and not is_offered(again)


def test_repeat_gives_each_sample_in_its_own_voice_again(home):
    sitting, _, spoken_in = with_voices_noted(home)
    spoken_in.clear()
    assert says(sitting.type("repeat"), "voices.keep")
    assert (spoken_in["voices.plain"], spoken_in["voices.natural"]) == ("", NATURAL)


def test_the_natural_one_is_suggested_for_little_ones(home):
    assert says(opened(home, little=True).opening, "voices.for_yours")


def test_it_is_not_offered_to_a_script_a_screen_reader_or_a_machine_without_it(home):
    for lack in ({"newest": False}, {"speaks": False}, {"voices": [""]}):
        assert not is_offered(opened(home, **lack))
    assert is_offered(opened(home))


def test_either_can_be_asked_for_in_a_game(home):
    sitting = opened(home, game="cruise", people="red")
    for words, voice in (("natural voice", NATURAL), ("plain voice", "")):
        sitting.type(words)
        assert sitting.autosave.settings().voice == voice
    assert says(sitting.type("hear both voices"), "voices.keep")
    assert says(opened(None, voices=[""]).type("natural voice"), "voices.not_installed")


@pytest.mark.parametrize(
    ("table", "kinds"),
    [
        ({}, ("commentary.crash", "commentary.dodge")),
        ({"little": True}, ("farm.found", "farm.hello")),
    ],
)
def test_with_a_natural_voice_what_will_happen_is_rendered_ahead_and_no_line_changes(table, kinds):
    options = {"game": "bunnies", "people": "red", "newest": True, "slow": True, **table}
    sitting, prepared = Sitting(settings=practised(voice=NATURAL), settle=False, **options), set()
    sitting.cue_player.prepare = lambda cues: prepared.update(
        piece.text for cue in cues for piece in pieces(cue)
    )
    plain = Sitting(settings=practised(), settle=False, **options)
    assert play_on(sitting).lines == play_on(plain).lines
    told = [line for line in sitting.lines if any(key.startswith(kinds) for key in keys(line))]
    ready = [{piece.text for piece in pieces(Say(line))} <= prepared for line in told]
    assert len(ready) > 5 and sum(ready) >= 0.8 * len(ready)
