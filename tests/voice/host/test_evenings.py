"""One home, evening after evening. Its players know only what the narrator has said."""

import re
from collections import Counter

import pytest

from tests.support.by_ear import Newcomer, Racer, Sailor, quoted
from tests.support.in_process import playbyear
from tests.support.lines import keys, reads_as, says
from tests.support.players import stored
from tests.support.running import Running
from tests.support.sitting import FakeVoices, Sitting, practised
from voice.host.inputs import Capabilities
from voice.settings import Settings


def say(sitting, *phrases, aloud=False):
    return [(sitting.speak if aloud else sitting.type)(phrase) for phrase in phrases][-1]


def play_out(sitting, player, since=0):
    """Returns the lines from `since` to the end of the game."""
    mark, ends = since, len(sitting.of("end"))
    while len(sitting.of("end")) == ends:
        lines, mark = sitting.lines[mark:], len(sitting.lines)
        sitting.type(phrase) if (phrase := player.reply(lines)) else sitting.next_line()
    return sitting.lines[since:]


class Forgetful(Sailor):
    """Wastes its first turns on one suitcase, and so leaves a record to beat."""

    turns = 0

    def reply(self, lines):
        self.turns += 1
        phrase = super().reply(lines)
        return (
            "open suitcase 1" if self.turns < 9 and "aboard" not in " ".join(lines[-4:]) else phrase
        )


def test_two_evenings_with_a_name_a_rematch_a_record_a_changing_table_and_a_kill(home):
    first = Sitting(home=home, seed=2)
    say(first, "cruise", "two", "red", "no", "no", "five animals", "no soggy suitcases", "start")
    assert "Hello, Zoë" in say(first, "my name is Zoë", "yes").replace("Nice to meet you", "Hello")
    play_out(first, Forgetful(5))
    mark = len(first.lines)
    first.type("rematch")
    assert any(says(line, "cruise.record_turns") for line in play_out(first, Sailor(5), mark))
    first.autosave.close()

    with Running("play", "--input", "keys", "--no-speech", "--seed", 9) as later:
        assert reads_as(later.next("say", saying="Zoë")["text"], "menu.same_table", names="Zoë")
        later.type("yes", "open one", "blue has to go", "can Grandma play too")
        later.next("say", saying="Welcome, Grandma")

    second = Sitting(home=home)
    assert '"continue"' in second.opening.lower()
    assert "Grandma" in " ".join(play_out_after(second, "continue"))
    assert (second.game.players, len(second.game.history) > 1) == (("red", "blue"), True)
    wins = second.type("how many games have I won")
    assert "Zoë has won 3 out of 3" in wins and "Grandma has won 1 out of 1" in wins


def play_out_after(sitting, phrase):
    mark = len(sitting.lines)
    sitting.type(phrase)
    sailor = Sailor(5)
    if 1 not in sitting.game.remaining:
        sailor._unopened.remove(1)
    return play_out(sitting, sailor, mark)


def named(home, name="Sam", game="cruise", **options):
    sitting = Sitting(game, "red", home=home, **options)
    say(sitting, f"call me {name}", "yes")
    return sitting


def test_a_name_that_cannot_be_caught_gives_way_to_a_fun_one():
    sitting = Sitting("cruise", "red")
    offer = say(sitting, "my name is Shiv on", "no", "chevron", "no", aloud=True)
    assert says(offer, "people.fun_name")
    assert sitting.speak(choice := quoted(offer)[1]).count(choice) == 2


def test_names_and_colours_both_stand_for_a_player():
    sitting = Sitting("bunnies", "red blue")
    say(sitting, "blue is called Ada", "yes", "red left")
    sitting.next_call()
    sitting.type("Ada turbo")
    sitting.next_call()
    sitting.type("blue right")
    assert [card["player"] for card in sitting.of("card")] == ["red", "blue", "blue"]


@pytest.mark.parametrize(
    "name", ["{player}", "<b>Al</b>", "Al\x1b[2J", "%s", "../Al", 'A"l', "\\g<0>"]
)
def test_a_name_stays_text_wherever_it_is_written(home, name):
    sitting = Sitting("cruise", "red", home=home)
    told = " ".join(sitting.type(text) for text in (f"my name is {name}", "yes", "skip", "one"))
    assert not set("{}<>\x1b%\\/") & set(told + "".join(stored(home)) + playbyear("players").out)


@pytest.mark.parametrize("by_command", [False, True])
def test_forgetting_leaves_no_trace_of_a_player(home, by_command, monkeypatch):
    monkeypatch.setattr("voice.storage.places.cache", lambda: home / "cache")
    sitting = named(home, "Ottoline", animals=1, soggy=0)
    sitting.type("one")
    assert "Ottoline: won 1 of 1 game" in playbyear("players").out
    if by_command:
        assert playbyear("players", "--forget", "ottoline").status == 0
    else:
        say(Sitting(home=home), "forget me", "yes")
    assert not any(b"ttoline" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert playbyear("players", "--forget", "ottoline").status == 2


@pytest.mark.parametrize("agrees", [True, False])
def test_a_sign_in_is_kept_only_with_a_yes_and_then_the_race_is_one_answer_away(home, agrees):
    def evening():
        return Sitting(home=home, capabilities=Capabilities(voices=FakeVoices()), slow=True)

    first = evening()
    say(first, "bunnies", "two", "red", "no", "no", "start")
    while word := getattr(first.host.wait, "word", None):
        first.speak(word)
    for colour, name in ("red", "Ann"), ("blue", "Bo"):
        assert says(say(first, f"{colour} is called {name}", "yes"), "people.keep_voice")
        first.type("yes" if agrees else "no")
    first.autosave.close()
    assert bool(stored(home)["Ann"].voice) == agrees
    second = evening()
    second.speak("same as last time")
    if agrees:
        second.until(lambda: second.calls)
    else:
        assert second.host.wait.word == "left"


def test_two_wins_bring_a_challenge_and_again_but_harder_takes_it_up(home):
    sitting = Sitting(home=home, settings=practised())
    say(sitting, "cruise", "one", "one animal", "no soggy suitcases", "start")
    assert not says(sitting.type("one"), "cruise.challenge")
    assert says(say(sitting, "again", "one"), "cruise.challenge")
    sitting.type("again but harder")
    assert len(sitting.game.line) > 1


def test_hints_can_be_limited_or_off_and_that_is_remembered(home):
    sitting = Sitting("cruise", "red", home=home)
    sitting.type("fewer hints")
    assert [says(sitting.type("hint"), "cruise.no_hints_few") for _ in range(4)] == [0, 0, 0, 1]
    sitting.type("no hints")
    assert says(Sitting("cruise", "red", home=home).type("hint"), "cruise.no_hints_none")


def test_each_player_has_their_own_level_of_help():
    sitting = Sitting("cruise", "red blue", soggy=0, settings=Settings(played={"cruise": 1}))
    sitting.type("make it easy for blue")
    for_blue, for_red = sitting.type("one"), sitting.type("two")
    assert len(quoted(for_blue)) == 3 and "Noah is beside" not in for_blue
    assert "Noah is beside" in for_red


def test_in_a_race_a_robot_takes_a_seat_and_gives_it_up(home):
    sitting = Sitting("bunnies", "red blue", home=home)
    sitting.type("red left")
    assert says(sitting.type("blue has to go"), "people.robot_takes_over")
    sitting.wait(6)
    assert "blue" in [card["player"] for card in sitting.of("card")]
    sitting.autosave.close()
    again = Sitting(home=home, resume=True)
    again.type("continue")
    assert again.setup.bots == ("blue",)
    assert says(again.type("can Grandad play too"), "people.robot_gives_up")
    assert (again.setup.people, len(again.game.pile) > 1) == (("red", "blue"), True)


def test_a_race_by_sounds_calls_each_lane_on_its_own_side_with_no_word():
    sitting = Sitting("bunnies", "red")
    say(sitting, "sounds only", "left")
    sitting.next_call()
    call = sitting.calls[-1]
    assert [sound.direction for sound in call.sounds] == ["left", "straight", "right"]
    kinds = {"coin": "coin", "dice": "die", "clear": "clear", "block": "obstacle"}
    assert [sound.name for sound in call.sounds] == [f"lane_{kinds[word]}" for word in call.words]


_PROMPTS = ("turn", "which", "call", "warm_up", "your_turn", "choose", "turbo", "wild", "last")
_PROMPTS += ("last_of", "two_cards", "say_stop", "go", "ready", "your_turn_with", "played")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("bunnies", {}),
        ("bunnies", {"bots": 3}),
        ("bunnies", {"pace": "turns"}),
        ("bunnies", {"little": True}),
        ("cruise", {}),
        ("cruise", {"bots": 1}),
        ("cruise", {"little": True}),
    ],
)
def test_at_most_one_sentence_in_ten_is_a_repeat(game, options, seed):
    sitting = Sitting(game, "red", seed=seed, **options)
    player = (
        Newcomer("coin") if "little" in options else Sailor() if game == "cruise" else Racer("red")
    )
    if game == "cruise" and "bots" in options:
        player = Newcomer()
        player.reply = lambda _: (
            f"open {min(sitting.game.remaining, key=sitting.game.seen.__contains__)}"
        )
    told = [
        line for line in play_out(sitting, player) if keys(line)[0].split(".")[1] not in _PROMPTS
    ]
    sentences = Counter(re.split(r"(?<=[.!?]) ", " ".join(told)))
    repeats = sentences - Counter(set(sentences))
    assert repeats.total() <= sentences.total() / 10, repeats
