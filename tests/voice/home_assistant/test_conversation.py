import random
import re

import pytest

from grammars import load_grammar
from grammars.narration import Lines
from tests.support.lines import reads_as
from tests.support.service import latest, next_words
from voice.home_assistant.conversation import MOST_MISSES, Conversation
from voice.home_assistant.folder import EARLIER_GAMES, Folder

CRUISE, BUNNIES = "Let's play Critter Cruise.", "Let's play Crash Test Bunnies!"


class Device:
    def __init__(self, folder, seed=3):
        self.folder, self.log, self._seed = folder, [], seed
        self._conversation = None
        self.restart()

    def restart(self):
        if self._conversation:
            self._conversation.close()
        self._conversation = Conversation(Folder(self.folder), self.log.append, self._seed)

    def say(self, *texts):
        return [self._conversation.reply(text) for text in texts][-1]

    def finish(self):
        chance, replies = random.Random(0), []
        while not self.game.over:
            replies.append(self.say(next_words(self.game, chance)))
        return replies

    @property
    def saved(self):
        return latest(self.folder)[0]

    @property
    def game(self):
        return latest(self.folder)[1]

    @property
    def opened(self):
        return [event.number for event in self.game.history]


@pytest.fixture
def device(home):
    device = Device(home / "table")
    yield device
    device.restart()


def line(key, **fields):
    return Lines(0).line(key, **fields).replace('"', "")


@pytest.mark.parametrize("words", [CRUISE, "critter cruise", "Lets play Critter Crews"])
def test_naming_a_game_starts_it_at_once_for_one_player(device, words):
    reply = device.say(words)
    assert device.saved.setup.players == ("red",)
    assert device.game.beside_noah in reply.text
    assert "Bunnies" not in reply.text and reply.keeps_listening


def test_bunnies_is_played_in_turns_against_a_robot_whatever_is_asked(device):
    device.say(BUNNIES, "Rowdy pace.")
    assert (device.saved.setup.options["pace"], device.saved.setup.bots) == ("turns", ("blue",))


def test_lets_play_alone_asks_which_game(device):
    assert device.say("Let's play!").keeps_listening
    assert not device.folder.exists()
    device.say("Cruise.")
    assert device.saved.setup.game == "cruise"


def test_the_table_is_changed_by_voice(device):
    device.say(CRUISE, "2 players.", "Add a robot.", "Easier game.")
    setup = device.saved.setup
    assert (setup.people, setup.bots, setup.options["soggy"]) == (("red", "blue"), ("green",), 3)


def test_text_is_taken_as_other_recognisers_write_it(device):
    device.say(CRUISE)
    noah = device.game.noah
    device.say("Move Noah back!", "Open suitcase 7.", " OPEN SUITCASE #12 ", "The rainbow, please")
    assert device.opened == [7, 12, 2]
    assert device.game.history[0].noah == noah + 1


def test_what_a_splash_would_have_told_is_said_in_words(device):
    device.say(CRUISE)
    for number in range(1, 16):
        reply = device.say(f"Open {number}")
        if spots := device.game.history[-1].spots:
            break
    assert f"{spots} splash" in reply.text and f"{device.game.wet} of 10" in reply.text


@pytest.mark.parametrize("game", [CRUISE, BUNNIES])
def test_the_conversation_stays_open_until_the_game_is_over(device, game):
    device.say(game)
    *during, last = device.finish()
    assert all(reply.keeps_listening and reply.text for reply in during)
    assert last.handled and not last.keeps_listening
    assert not device.say("Open suitcase 1.").handled


def test_ordinary_talk_opens_a_table_sets_it_and_plays(device):
    assert not device.say("Is the car in the garage?").handled
    device.say("Can we play the memory game with two players?")
    device.say("I want the star.", "The animal one was wet.", "The last one.")
    assert (device.game.players, device.opened) == (("red", "blue"), [1, 15])


def test_play_again_keeps_the_table_even_after_a_restart(device):
    device.say(CRUISE, "Two players", "Little ones")
    before = device.saved.setup
    device.finish()
    device.restart()
    device.say("Play again.")
    after = device.saved.setup
    assert (after.players, after.little, device.opened) == (before.players, True, [])
    assert after.seed != before.seed


def test_with_no_game_on_other_talk_is_declined_with_a_way_in(device):
    reply = device.say("Turn on the kitchen lights.")
    assert (reply.handled, reply.text) == (False, line("serving.no_game"))
    assert not device.folder.exists()


def test_after_a_restart_the_first_words_are_played_with_no_recap(device):
    device.say(CRUISE, "Open 7")
    device.restart()
    reply = device.say("Open 8")
    assert device.opened == [7, 8]
    assert reply.text.startswith("8")


def test_a_pause_closes_the_conversation_and_outlasts_a_restart(device):
    assert not device.say(CRUISE, "Pause.").keeps_listening
    device.restart()
    assert not device.say("Seven").keeps_listening
    assert device.opened == []
    assert device.say("Continue").keeps_listening
    device.say("Seven")
    assert device.opened == [7]


def test_a_question_outlasts_a_restart(device):
    device.say(CRUISE, "Open 7", "Three players")
    device.restart()
    device.say("Yes.")
    assert (len(device.saved.setup.people), device.opened) == (3, [])


def test_a_game_that_was_quit_takes_no_moves_until_it_is_asked_for(device):
    assert not device.say(CRUISE, "Open 7", "Quit", "Yes").keeps_listening
    device.restart()
    assert device.say("Eight").text == line("serving.game_waits", game="Critter Cruise")
    device.say("Continue", "Nine")
    assert device.opened == [7, 9]


@pytest.mark.parametrize("meanwhile", [[], ["Pause"], ["Quit"], ["Quit", "Yes", "Help"]])
@pytest.mark.parametrize("words", [CRUISE, "Let's play."])
def test_asking_for_the_unfinished_game_goes_on_with_it(device, meanwhile, words):
    reply = device.say(CRUISE, "Open 7", *meanwhile, words)
    assert reply.keeps_listening and device.game.beside_noah in reply.text
    device.say("Open 8")
    assert device.opened == [7, 8]


def test_naming_the_other_game_starts_it_and_keeps_this_one(device):
    device.say(CRUISE, "Two players", "Open 7", BUNNIES)
    assert (device.saved.setup.game, device.saved.setup.people) == ("bunnies", ("red", "blue"))
    device.say("Left", CRUISE, "Quit", "Yes")
    device.restart()
    device.say("Continue", "Open 8")
    assert device.opened == [7, 8]


def test_a_game_given_up_for_a_new_one_is_not_offered_again(device):
    device.say(CRUISE, "Open 7", "Quit", "Yes", "New game", "Cruise")
    assert device.opened == []
    device.finish()
    assert device.say("Hello").text == line("serving.no_game")


def test_a_table_keeps_only_so_many_past_games(device):
    device.say(CRUISE, *["Two players", "One player"] * EARLIER_GAMES)
    assert len(list(device.folder.rglob("*.jsonl"))) == EARLIER_GAMES + 1


def test_a_television_cannot_keep_the_microphone_open(device):
    device.say(CRUISE)
    listening = [device.say("And now the weather").keeps_listening for _ in range(MOST_MISSES)]
    assert listening == [True] * (MOST_MISSES - 1) + [False]
    device.say("Open 7")
    assert device.opened == [7]


def test_a_damaged_game_is_named_in_the_log_and_not_aloud(device):
    device.say(CRUISE, "Open 7")
    device.restart()
    (journal,) = device.folder.glob("games/*")
    journal.write_text("nonsense\nnonsense\n")
    reply = device.say(CRUISE)
    assert line("serving.unreadable") in reply.text and "/" not in reply.text
    assert any(journal.name in entry for entry in device.log)
    assert reply.keeps_listening and device.opened == []


def test_a_damaged_bookmark_costs_no_game(device):
    device.say(CRUISE, "Open 7")
    device.restart()
    (device.folder / "bookmark.json").write_text("[")
    device.say("Continue", "Open 8")
    assert device.opened == [7, 8]


def test_with_nowhere_to_save_it_says_so_and_plays_on(home):
    home.write_text("a file where the folder should be")
    device = Device(home / "table")
    reply = device.say(CRUISE).text
    assert reads_as(reply, "common.cannot_save_game") and reply.endswith("?")
    assert any(reads_as(entry, "common.cannot_save_game") for entry in device.log)
    assert device.say("Open 7").text.startswith("7")


@pytest.mark.parametrize("seed", range(4))
def test_anything_at_any_time_gets_a_reply_that_a_voice_can_read(device, seed):
    chance = random.Random(seed)
    phrases = [load_grammar(name).phrases for name in ("menu", "cruise", "bunnies")]
    common = [CRUISE, BUNNIES, "yes", "no", "continue", "left", "seven", "", "what a day"]
    for _ in range(300):
        if chance.random() < 0.1:
            device.restart()
        text = chance.choice(chance.choice([*phrases, common, common]))
        reply = device.say(text)
        assert reply.text and not set('"{}\n') & set(reply.text), text


@pytest.mark.parametrize("game", [CRUISE, BUNNIES])
@pytest.mark.parametrize("seed", range(3))
def test_replies_are_short_and_end_with_what_to_say(home, game, seed):
    device = Device(home / "table", seed)
    replies = [device.say(words) for words in (game, "Rules.", "Help.", "Add a robot.")]
    *during, last = replies + device.finish()
    assert max(len(reply.text.split()) for reply in (*during, last)) <= 70
    for reply in during:
        assert re.search(r"(\?|\b([Ss]ay|name|Pick|You have)\b[^.]*\.)$", reply.text), reply.text


def test_the_first_game_tells_what_to_do_when_the_speaker_stops_listening(device):
    assert line("serving.if_i_stop") in device.say(CRUISE).text
    assert device.say("Continue.").text.endswith("?")


def test_names_records_and_a_changing_table_outlast_a_restart(device):
    device.say(CRUISE, "My name is Zoe.", "Yes.", "Open 1.", "Can Grandma play too?")
    device.restart()
    assert "Zoe" in device.say("Skip my turn.", "Zoe has to go.").text
    assert device.game.players == ("blue",)
    device.finish()
    device.restart()
    assert "Grandma has won" in device.say("How many games have I won?").text
