"""Names, ages and teams, as they come up in passing."""

import json
import random
import re
from pathlib import Path

import pytest
from hassil import Intents, TextSlotList
from hassil.sample import sample_intents

import grammars
from grammars.yaml_files import read_yaml
from tests.support.by_ear import quoted
from tests.support.in_process import playbyear
from tests.support.lines import says
from tests.support.players import say, stored, wins
from tests.support.sitting import Sitting


def cruise(people="red blue", **options):
    return Sitting("cruise", people, **options)


def names(sitting):
    return sitting.host.context.roster.names


def levels(sitting):
    return sitting.host.context.roster.is_little


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("I'm Mia", "Mia"),
        ("hi, it's Tom here", "Tom"),
        ("my name is İpek", "İpek"),
        ("my name is An", "An"),
        ("call me A.J.", "A.J."),
        ("my name is Оля", "Оля"),
        ("my name is spelt s i o b h a n", "Siobhan"),
    ],
)
def test_a_name_is_taken_however_it_is_given(said, name):
    sitting = cruise()
    assert ".." not in sitting.type(said)
    assert name in sitting.type("yes")
    assert names(sitting) == {"red": name}


@pytest.mark.parametrize("said", ["you're talking", "we're here", "Dad's talking", "Mia is here"])
def test_whoever_is_said_to_be_talking_gives_nobody_a_name(said):
    sitting = cruise()
    sitting.type(said)
    sitting.type("yes")
    assert names(sitting) == {}


def test_a_yes_that_repeats_the_name_ends_the_question():
    sitting = cruise("red")
    sitting.type("I'm Mia")
    assert "Is that right" not in sitting.type("yes, I'm Mia")
    assert names(sitting) == {"red": "Mia"}


@pytest.mark.parametrize(
    ("said", "answer"),
    [("slow down a bit, I'm only four", "Slower"), ("I'm four, where is Noah", "Noah is")],
)
def test_a_request_is_not_lost_beside_an_age(said, answer):
    sitting = cruise("red")
    assert answer in sitting.type(said)
    assert levels(sitting) == {"red": True}


@pytest.mark.parametrize("said", ["Noah is back", "I'm hungry", "I'm Tired", "Daddy is back"])
def test_nobody_is_seated_or_named_on_a_guess(said):
    sitting = cruise()
    say(sitting, said, "one")
    assert (sitting.setup.people, names(sitting)) == (("red", "blue"), {})
    assert len(sitting.of("opened")) == 1


def test_nobody_is_renamed_without_a_yes():
    sitting = cruise("red")
    say(sitting, "I'm Mia", "yes", "I'm Batman", "one")
    assert names(sitting) == {"red": "Mia"}


def test_a_move_is_a_way_out_of_who_is_that():
    sitting = cruise()
    say(sitting, "red is called Ada", "yes", "blue is called Bo", "yes")
    assert says(sitting.type("I'm Kit"), "people.whose_colour", name="Kit")
    sitting.type("one")
    assert (len(sitting.of("opened")), names(sitting)) == (1, {"red": "Ada", "blue": "Bo"})


@pytest.mark.parametrize("said", ["Come here", "Over here?", "what's my name", "Dinner is six"])
def test_a_capital_that_only_begins_a_sentence_makes_no_name(said):
    sitting = cruise("red")
    say(sitting, said, "yes")
    assert names(sitting) == {}


@pytest.mark.parametrize("game", [None, "cruise"])
def test_two_can_give_their_names_at_once(game):
    sitting = Sitting(game, game and "red blue")
    say(sitting, "we're Ann and Bo", "yes")
    assert names(sitting) == {"red": "Ann", "blue": "Bo"}


def test_the_narrator_can_say_who_has_which_colour():
    sitting = cruise()
    assert says(sitting.type("who am I"), "people.roll_call_nameless")
    told = say(sitting, "blue is called Bo", "yes", "what's my name")
    assert says(told, "people.roll_call") and "Bo is blue" in told


def test_two_can_join_at_once():
    sitting = cruise()
    sitting.type("can Zoe and Sam play too")
    assert names(sitting) == {"green": "Zoe", "yellow": "Sam"}


def test_a_newcomer_with_no_letters_is_asked_for_a_name():
    sitting = cruise()
    assert says(sitting.type("🐰 wants to play"), "people.newcomer")
    sitting.type("Bun")
    assert names(sitting) == {"green": "Bun"}


def test_a_name_in_the_count_of_players_is_kept():
    sitting = Sitting()
    assert "Tom" in quoted(say(sitting, "cruise", "me and Tom", "yes"))
    assert names(sitting) == {"blue": "Tom"}


def test_a_spoken_name_is_first_taken_for_one_that_is_remembered(home):
    wins(home, "Siobhan")
    wins(home, "Mia")
    sitting = cruise("red blue", home=home)
    assert says(sitting.speak("my name is Meeya"), "people.is_colour", name="Mia")
    assert says(sitting.speak("no"), "people.is_colour", name="Meeya")
    assert "Siobhan" in quoted(sitting.speak("no"))


def test_a_spelling_may_come_a_letter_at_a_time():
    sitting = cruise("red")
    sitting.speak("my name is Gnome")
    sitting.speak("no")
    for letter in ("en", "oh", "double you", "a"):
        sitting.speak(letter, settle=False)
        sitting.wait(0.5)
    assert says(sitting.wait(5), "people.is_it", name="Nowa")


@pytest.mark.parametrize(("answer", "kept"), [("yes", "Shivawn"), ("no", "")])
def test_a_player_can_correct_how_their_name_is_said(home, answer, kept):
    sitting = cruise("red", home=home)
    say(sitting, "I'm Siobhan", "yes", "it's pronounced Shivawn", answer)
    assert stored(home)["Siobhan"].pronunciation == kept


def test_two_of_one_name_are_told_apart_by_what_they_choose():
    sitting = cruise()
    assert says(say(sitting, "red is called Sam", "yes", "blue is called Sam", "yes"), "people.tag")
    sitting.type("dinosaur")
    assert "Dinosaur Sam" in sitting.type("one")
    assert names(sitting) == {"red": "Sam", "blue": "Sam"}


def test_a_replay_says_names_until_they_are_forgotten(home):
    wins(home, "Ottoline")
    told = playbyear("replay").out
    assert "Ottoline" in told and "Red" not in told
    playbyear("players", "--forget", "Ottoline")
    assert "Ottoline" not in playbyear("replay").out


@pytest.mark.parametrize(
    "phrases",
    [
        ("blue is called Mia", "yes", "she's four"),
        ("I'm Mum", "yes", "she's only four"),
        ("Mia is four", "yes", "blue", "yes"),
        ("I'm Mum", "yes", "this is my daughter Mia she's four", "yes"),
        ("I'm Mum", "yes", "this is my daughter Mia, she's four", "yes"),
    ],
)
def test_an_age_sets_that_players_level_of_help(phrases):
    sitting = cruise()
    say(sitting, *phrases)
    assert levels(sitting) == {"blue": True}


def test_an_age_may_come_with_the_count_of_players():
    sitting = Sitting()
    say(sitting, "cruise", "me and my daughter, she's four")
    assert (sitting.host.context.people, levels(sitting)) == (("red", "blue"), {"blue": True})


def test_a_name_goes_to_the_child_who_was_just_spoken_of():
    sitting = Sitting()
    say(sitting, "me and my daughter, she's four", "her name is Mia", "yes", "I'm Jo", "yes")
    assert (names(sitting), levels(sitting)) == ({"red": "Jo", "blue": "Mia"}, {"blue": True})


def test_a_name_and_an_age_may_both_come_with_the_count_of_players():
    sitting = Sitting()
    say(sitting, "cruise", "me and Tom, he's five", "yes")
    assert (names(sitting), levels(sitting)) == ({"blue": "Tom"}, {"blue": True})


def test_a_grown_ups_age_takes_the_extra_help_away():
    sitting = cruise("red", little=True)
    sitting.type("I'm thirty five")
    assert levels(sitting) == {"red": False}


def test_either_of_a_team_plays_for_its_seat_and_both_get_the_result(home):
    sitting = cruise(home=home, animals=2, soggy=0)
    say(sitting, "red is called Mum", "yes", "blue is called Sam", "yes", "Sam and I are a team")
    assert sitting.setup.people == ("red",)
    while not sitting.game.over:
        cases = sitting.game._suitcases.items()
        number = next(n for n, case in cases if case.animal == sitting.game.beside_noah)
        sitting.type(f"open {number}", seat=("blue", "red")[len(sitting.game.history)])
    assert [event["player"] for event in sitting.of("opened")] == ["red", "red"]
    assert [stored(home)[name].won["cruise"] for name in ("Mum", "Sam")] == [1, 1]


def test_a_team_goes_by_whichever_of_them_has_a_name():
    sitting = cruise("red")
    assert "Team Mia" in sitting.type("Mia is on my team")
    assert "Mia is red" in sitting.type("who is playing")


def test_a_team_can_split_up_again():
    sitting = cruise("red")
    say(sitting, "my daughter and I are a team", "her name is Mia", "yes", "she's four")
    sitting.type("we're not a team any more")
    assert (sitting.setup.people, names(sitting)) == (("red", "blue"), {"blue": "Mia"})
    assert levels(sitting) == {"blue": True}


ODD_TEXT = [
    *("🐰", "👩\u200d👩\u200d👧", "🇮🇪", "❤️", "!!!", "...", "'", "-", '"', ",", "&", "_", "#"),
    *("\\", "/", "*", "{player}", "{0}", "%s", "<b>", "\\g<0>", "$HOME", "';--", "[x]", "("),
    *("\x1b[2J", "\0", "\u202e", "Оля", "李明", "محمد", "שרה", "प्रिया", "민준", "Ἀθηνᾶ"),
    *("İ", "ß", "ǅ", "e\u0301", "\u0301", "²", "٣"),
    *("A" * 31, "Wolfeschlegelsteinhausen", "na" * 3000, "Al", "O'Neil", "A.J.", " and ", " "),
]
IS_NOT_TEXT = re.compile("[{}<>%$\\\\\x00-\x1f\u202e]")


def sentences_with_a_name():
    """A wording of each template in people.yaml, with @ for each name."""
    data = read_yaml(Path(grammars.__file__).with_name("people.yaml"))
    lists = {name: TextSlotList.from_strings(["@"]) for name in data["lists"]}
    for intent, entry in data["intents"].items():
        for template in (one for block in entry["data"] for one in block["sentences"]):
            alone = data | {"lists": {}, "intents": {intent: {"data": [{"sentences": [template]}]}}}
            _, wording = next(iter(sample_intents(Intents.from_dict(alone), lists)))
            yield wording


@pytest.mark.parametrize("seed", range(2))
def test_no_text_in_place_of_a_name_is_an_error_and_names_stay_text(home, seed):
    chance = random.Random(seed)

    def odd(_=None):
        return "".join(chance.choices(ODD_TEXT, k=chance.choice((1, 1, 1, 2, 3))))

    sentences = [sentence for sentence in sentences_with_a_name() if "@" in sentence]
    assert len(sentences) > 40
    for sentence in [*sentences, "@ and @", "me and @", "@, @ and @", "the one @ opened"]:
        game = chance.choice(("cruise", "cruise", "bunnies", None))
        sitting = Sitting(game, game and "red blue", home=home)
        for text in ("cruise",) * (not game) + (re.sub("@", odd, sentence),):
            sitting.type(text)
        for _ in range(4):  # whatever it asks next
            sitting.type(chance.choice(("yes", "yes", "no", "red", odd(), odd())))
        assert not IS_NOT_TEXT.search(" ".join(sitting.lines)), sentence
        json.dumps(sitting.events)
        sitting.autosave.close()
    players = stored(home).values()
    texts = [text for player in players for text in (player.name, player.tag, player.pronunciation)]
    assert any(not text.isascii() for text in texts)
    assert all(len(text) <= 30 and not IS_NOT_TEXT.search(text) for text in texts)
    listing = playbyear("players")
    assert listing.status == 0 and not IS_NOT_TEXT.search(listing.out.replace("\n", ""))
