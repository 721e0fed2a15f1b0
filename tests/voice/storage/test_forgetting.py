"""Forgetting is complete, or says that it is not."""

import base64
import json
import resource
import shutil
import signal
from contextlib import closing, contextmanager

import numpy as np
import pytest

from tests.support.in_process import playbyear
from tests.support.lines import says
from tests.support.players import (
    cruising,
    files_with,
    listed,
    released_home,
    say,
    stored,
    tallies,
    wins,
)
from tests.support.sitting import FakeVoices, Sitting
from voice.cues import Say
from voice.home_assistant.conversation import Conversation
from voice.home_assistant.folder import Folder
from voice.host.inputs import Capabilities
from voice.settings import Settings
from voice.speaking.cache import SpeechCache
from voice.speaking.clips import clip_for, pieces
from voice.speaking.synthesiser import open_synthesiser


@pytest.fixture(autouse=True)
def speech(tmp_path, monkeypatch):
    monkeypatch.setattr("voice.storage.places.cache", lambda: tmp_path / "cache")
    return tmp_path / "cache" / "speech"


@contextmanager
def no_room():
    """The system refuses to write any byte to any file."""
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.getsignal(signal.SIGXFSZ)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def forget(who):
    return playbyear("players", "--forget", who)


def test_a_running_game_drops_a_forgotten_player_and_does_not_write_her_back(home):
    voices = FakeVoices(players=["red"])
    sitting = cruising(home, "Ottoline", animals=2, seed=3, capabilities=Capabilities(voices))
    say(sitting, "yes", "two")
    assert stored(home)["Ottoline"].voice
    assert forget("Ottoline").status == 0
    told = [sitting.type(text) for text in ("repeat", "earlier", "one", "two")]
    sitting.autosave.close()
    assert sitting.game.over and "Ottoline" not in " ".join(told) and not voices.players
    assert files_with("Ottoline", home) == []


def test_a_game_that_ends_before_it_hears_of_the_forgetting_does_not_write_her_back(home):
    sitting = cruising(home, "Ottoline")
    sitting.autosave.take_problems = list
    forget("Ottoline")
    say(sitting, "I need more help", "one")
    assert sitting.game.over and (listed(), files_with("Ottoline", home)) == ([], [])


def test_a_served_table_drops_her_too(home):
    with closing(Conversation(Folder(home / "tables" / "a"), lambda line: None, 3)) as device:
        for text in ("Let's play Critter Cruise.", "My name is Ottoline.", "Yes."):
            reply = device.reply(text)
        assert "Ottoline" in reply.text and forget("Ottoline").status == 0
        assert "Ottoline" not in device.reply("One.").text
    assert files_with("Ottoline", home) == []


@pytest.mark.parametrize("by_command", [False, True])
def test_no_file_has_her_name_or_voice_afterwards(home, speech, by_command):
    released_home("f64f7fe", home)
    old = json.loads((home / "players.json").read_text())
    (home / "players.json").write_text(
        json.dumps(old).replace("Ada", "Ottoline").replace('"ada"', '"ottoline"')
    )
    shutil.copy(home / "players.json", home / ".players.json.4242.tmp")
    SpeechCache(speech).put("Hello, Ottoline!", np.ones(9, np.float32) / 2)
    written = old["players"]["ada"]["voice"]
    voice = base64.b64decode(written)
    parts = [written[2000:2032].encode(), *(voice[at : at + 32] for at in range(2000, 30000, 2000))]
    wins(home, "Ottoline")
    assert sum(bool(files_with(part, home)) for part in parts) > 10
    if by_command:
        run = forget("ottoline")
        assert run.status == 0 and "Ottoline is forgotten" in run.out and "--record" in run.out
    else:
        assert says(say(Sitting(home=home), "forget Ottoline", "yes"), "people.forgotten")
    assert [files_with(part, home) for part in ("Ottoline", *parts)] == [[]] * (len(parts) + 1)
    assert list(speech.iterdir()) == []
    assert [name for name, *_ in tallies()] == ["red", "Zoë", "Ben", "Kit"]
    assert forget("ottoline").status == 2


def test_on_a_full_disk_the_command_says_that_she_is_not_forgotten(home):
    wins(home, "Ada")
    with no_room():
        run = forget("Ada")
    assert (run.status, run.out, "players.db" in run.err) == (1, "", True)
    assert tallies() == [("Ada", 1, 1)]


def test_on_a_full_disk_the_narrator_says_so_too_and_erases_her_when_there_is_room(home):
    sitting = cruising(home, "Ottoline")
    with no_room():
        told = say(sitting, "forget me", "yes")
    assert says(told, "people.not_forgotten") and not says(told, "people.forgotten")
    sitting.autosave.close()
    assert files_with("Ottoline", home) == []


def test_what_could_not_be_deleted_is_named_and_a_second_try_finishes_it(home):
    wins(home, "Ada")
    (draft := home / ".players.json.1.tmp").mkdir()
    run = forget("Ada")
    assert (run.status, str(draft) in run.err, run.out) == (1, True, "")
    draft.rmdir()
    draft.write_text("Ada")
    assert forget("Ada").status == 2 and not draft.exists()


@pytest.mark.parametrize(("name", "status"), [("Zoë", 1), ("Ada", 0)])
def test_a_damaged_old_file_stands_in_the_way_only_if_it_holds_the_name(home, name, status):
    wins(home, name)
    (path := home / "tables" / "a" / "players.json").parent.mkdir(parents=True)
    path.write_text(damaged := json.dumps({"players": {"zoë": {"name": "Zoë"}}})[:-3])
    run = forget(name)
    assert (run.status, str(path) in run.err, path.read_text()) == (status, True, damaged)
    assert listed() == []


def two_sams(home):
    sitting = Sitting("cruise", "red blue", home=home)
    say(sitting, "red is called Sam", "yes", "blue is called Sam", "yes")
    sitting.autosave.close()


def test_two_with_one_name_are_listed_and_an_id_chooses(home):
    two_sams(home)
    run = forget("Sam")
    assert (run.status, run.out.count("Sam:"), "1 or 2" in run.err) == (2, 2, True)
    assert forget(2).status == 0
    assert [line["id"] for line in listed()] == [1]
    wins(home, "Tom")
    assert forget(2).status == 2  # an id is never given to another


def test_aloud_each_of_the_two_is_asked_about(home):
    two_sams(home)
    assert says(say(Sitting(home=home), "forget Sam", "no", "yes"), "people.forgotten")
    assert [line["id"] for line in listed()] == [1]


def test_nobody_is_erased_if_one_of_the_names_is_unknown(home):
    wins(home, "Ada")
    assert playbyear("players", "--forget", "Ada", "--forget", "Al\x1b").status == 2
    assert tallies() == [("Ada", 1, 1)]


def test_a_colour_erases_its_nameless_player(home):
    wins(home)
    assert (forget("red").status, listed()) == (0, [])


def test_a_command_typed_right_behind_the_yes_is_not_lost(home):
    sitting = cruising(home, "Ada")
    sitting.type("forget me")
    sitting.session.type("yes", sitting.now)
    sitting.type("one")
    assert sitting.game.over and tallies() == [("red", 1, 1)]


def queued_by(sitting, *phrases):
    cues, queue = [], sitting.cue_player.queue
    sitting.cue_player.queue = lambda cue: (cues.append(cue), queue(cue))
    say(sitting, *phrases)
    return [piece for cue in cues if isinstance(cue, Say) for piece in pieces(cue)]


def test_a_sentence_with_a_name_is_never_cached_on_disk(home, speech):
    sentences = queued_by(cruising(home), "my name is Otto", "no", "Ottoline", "yes")
    with closing(open_synthesiser()) as synthesiser:
        assert all(len(clip_for(sentence, synthesiser, Settings())) for sentence in sentences)
    nameless = {sentence.text for sentence in sentences if "Otto" not in sentence.text}
    assert len(list(speech.iterdir())) == len(nameless) > 0


def test_a_name_is_printed_as_it_is_spelt_and_said_as_it_is_pronounced(home):
    class Notes(list):
        def render(self, text, *_, **__):
            self.append(text)
            return np.zeros(1, np.float32)

    sitting, rendered = cruising(home, "Siobhan"), Notes()
    assert playbyear("players", "--pronounce", "siobhan", "Shiv-awn").status == 0
    assert playbyear("players", "--pronounce", "siobhan", "<break/>").status == 2
    for sentence in queued_by(sitting, "I need more help"):
        clip_for(sentence, rendered, Settings())
    assert "Siobhan" in sitting.lines[-1] and "Siobhan" not in " ".join(rendered)
    assert "Shiv-awn" in " ".join(rendered)
