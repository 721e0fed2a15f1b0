"""When hearing keeps failing, the games find another way. Nobody says a word a fourth time."""

import pytest

from grammars import load_grammar
from grammars.loading import suitcase_pictures
from grammars.narration import joined
from tests.support.lines import keys, says
from tests.support.sitting import FakeVoices, Sitting, practised
from voice.decision import Decision
from voice.host.inputs import Capabilities
from voice.host.prompt import NO

PEOPLE = ("red", "blue")


def cruise():
    return Sitting("cruise", "red", seed=8, settings=practised())


def open_one(sitting):
    number = next(
        n
        for n in sitting.game.remaining
        if not sitting.game._suitcases[n].spots and n not in sitting.game.seen
    )
    return sitting.speak(f"open {number}")


def test_a_missed_suitcase_brings_three_pictures_and_then_a_yes_or_no_question():
    sitting = cruise()
    told = [keys(sitting.speak("mumble")) for _ in range(3)]
    assert told == [["common.nudge"], ["cruise.try_pictures"], ["common.offer"]]
    assert says(sitting.speak("no"), "common.offer")
    sitting.speak("yes")
    assert len(sitting.of("opened")) == 1


@pytest.mark.parametrize("unsure", [{}, {"command": None}])
def test_fifteen_heard_as_fifty_gets_the_limit_once_and_then_the_other_ways(unsure):
    sitting = cruise()
    told = [keys(sitting.speak("fifty", **unsure)) for _ in range(3)]
    assert told == [["cruise.only_up_to"], ["cruise.try_pictures"], ["common.offer"]]


def test_three_wrong_guesses_bring_the_question_too():
    sitting = cruise()
    for _ in range(3):
        sitting.speak("seven", doubtful=True)
        told = sitting.speak("no")
    assert says(told, "common.offer")


def mumble(sitting, guess):
    return sitting.speak("mumble", guess=load_grammar("cruise").parse(guess)[0])


@pytest.mark.parametrize(("guess", "event"), [("seven", "opened"), ("move noah back", "moved")])
def test_a_miss_with_a_guess_gets_a_question_in_place_of_a_pardon(guess, event):
    sitting = cruise()
    assert says(mumble(sitting, guess), "common.did_you_say", heard=guess)
    assert not sitting.of(event)
    sitting.speak("yes")
    assert len(sitting.of(event)) == 1


def test_a_guess_that_got_a_no_is_not_made_again_and_counts_as_one_miss():
    sitting = cruise()
    mumble(sitting, "one")
    assert says(sitting.speak("no"), "cruise.turn")
    told = mumble(sitting, "one")
    assert keys(told) == ["cruise.try_pictures"] and "star" not in told


def test_a_guess_is_not_put_in_place_of_an_open_question_nor_for_talk():
    sitting = cruise()
    seven = load_grammar("cruise").parse("seven")[0]
    assert sitting.speak("more salad", command=None, is_aside=True, guess=seven) == ""
    sitting.speak("six", doubtful=True)
    assert not says(mumble(sitting, "seven"), "common.did_you_say")


def test_a_second_wrong_guess_brings_the_pictures():
    sitting = cruise()
    for guess in "one", "two":
        sitting.speak(guess, doubtful=True)
        told = sitting.speak("no")
    assert says(told, "cruise.turn_by_pictures") and "star" not in told and "rainbow" not in told


def test_pictures_after_two_misses_include_the_suitcase_that_is_known_to_be_right():
    sitting = cruise()
    game = sitting.game
    way, animal = next(iter(game.neighbours.items()))
    right = next(n for n in game.remaining if game._suitcases[n].animal == animal)
    sitting.speak(f"open {right}")
    sitting.speak(f"move noah {way}")
    sitting.speak("mumble")
    assert suitcase_pictures()[right] in sitting.speak("mumble")


def test_the_listener_is_told_to_mind_a_no_and_then_not_to_expect_that_suitcase():
    sitting = cruise()
    two, three = (load_grammar("cruise").parse(number)[0] for number in ("two", "three"))
    assert sitting.host.expectation.likes(two) and not sitting.host.expectation.is_no_urgent
    sitting.speak("two", settle=False)
    assert sitting.host.expectation.is_no_urgent
    sitting.speak("no")
    assert [sitting.host.expectation.likes(one) for one in (two, three)] == [False, True]


def test_a_refused_suitcase_stays_unlikely_after_noah_has_moved():
    sitting = cruise()
    call_off(sitting, "two")
    sitting.speak("move noah back")
    assert sitting.of("moved")
    assert sitting.host.expectation.likes(load_grammar("cruise").parse("two")[0]) is False


def call_off(sitting, misheard, protest="no"):
    sitting.speak(misheard, settle=False)
    return sitting.speak(protest)


@pytest.mark.parametrize(("doubtful", "question"), [(False, "which_instead"), (True, "turn")])
def test_no_twice_in_one_breath_does_not_leave_the_game_silent(doubtful, question):
    sitting = cruise()
    sitting.speak("two", settle=doubtful, doubtful=doubtful)
    mark, no = len(sitting.lines), Decision("no", NO, sitting.now, spoken=True)
    sitting.session.hear([no, no], [None], sitting.now)
    sitting.wait(1)
    assert says(sitting.settle(mark), f"cruise.{question}") and not sitting.of("opened")


def test_suitcases_that_are_called_off_bring_other_pictures_and_then_a_question():
    sitting = cruise()
    told = [call_off(sitting, misheard) for misheard in ("one", "two", "three")]
    assert all(map(says, told, ["cruise.which_instead", "cruise.try_pictures", "common.offer"]))
    assert "star" not in told[1] and "rainbow" not in told[1]
    sitting.speak("yes")
    assert [opened["number"] > 3 for opened in sitting.of("opened")] == [True]


@pytest.mark.parametrize("protest", ["no", "no, two"])
def test_a_number_that_is_misheard_alike_each_time_is_not_named_a_third_time(protest):
    sitting = cruise()
    sitting.speak("two", settle=False)
    sitting.speak(protest, settle=False)
    if protest == "no":
        sitting.settle()
        call_off(sitting, "two")
    told = sitting.speak("two" if protest == "no" else protest)
    assert keys(told)[-1] == "common.offer" and not sitting.of("opened")
    sitting.speak("rainbow")
    assert [opened["number"] for opened in sitting.of("opened")] == [2]


def test_a_child_who_keeps_being_missed_starts_with_pictures_then_questions_and_can_come_back():
    sitting = cruise()

    def turns(count, misses):
        for _ in range(count):
            for _ in range(misses):
                sitting.speak("mumble")
            told = open_one(sitting)
        return told

    assert says(turns(1, misses=2), "cruise.turn")
    assert says(turns(1, misses=2), "cruise.turn_by_pictures")
    told = turns(2, misses=2)
    assert says(told, "cruise.turn_by_questions") and keys(told)[-1] == "common.offer"
    assert says(turns(3, misses=0), "cruise.turn_by_pictures")


def test_talk_that_is_not_for_the_game_gets_no_pardon():
    assert cruise().speak("more salad", is_aside=True, command=None) == ""


@pytest.mark.parametrize(("answer", "detail"), [("yes", "full"), ("no", "normal")])
def test_a_doubtful_setting_is_changed_only_after_a_yes(answer, detail):
    sitting = cruise()
    assert says(sitting.speak("more detail", doubtful=True), "common.did_you_mean")
    sitting.speak(answer)
    assert sitting.host._context.settings.detail == detail


def test_a_yes_that_cannot_be_heard_three_times_is_taken_as_a_no():
    sitting = cruise()
    sitting.speak("quit")
    told = [sitting.speak("mumble") for _ in range(3)][-1]
    assert says(told, "common.taken_as_no") and says(told, "cruise.turn")


@pytest.fixture
def race():
    capabilities = Capabilities(voices=FakeVoices(players=PEOPLE))
    sitting = Sitting(
        "bunnies", "red blue", capabilities=capabilities, settings=practised(), slow=True
    )
    sitting.speak("left")
    return sitting


def lose_two_cards(sitting):
    """Blue garbles each three times. After the first, the race goes on."""
    for _ in range(2):
        mark = len(sitting.lines)
        sitting.speak(next(iter(sitting.game.hand("red"))), voice="red", settle=False)
        for _ in range(3):
            sitting.speak("", suspect="blue", settle=False)
            sitting.wait(1)
        sitting.until(lambda: len(sitting.calls) > 1 and sitting.host.expects())
    return joined(*sitting.lines[mark:])


def test_a_racer_who_keeps_losing_cards_is_offered_a_new_sign_in(race):
    assert says(lose_two_cards(race), "sign_in.offer_sign_in")
    assert says(race.speak("yes"), "sign_in.first", player="Red")


def test_the_next_offer_is_secret_words_for_all_but_one(race):
    lose_two_cards(race)
    assert says(race.speak("no"), "sign_in.offer_secret_words")
    told = race.speak("yes")
    assert says(told, "sign_in.first", player="Blue") and says(told, "sign_in.other_word")


@pytest.mark.parametrize(("answer", "paces"), [("yes", ["fair", "turns"]), ("no", ["fair"])])
def test_the_last_offer_is_taking_turns_and_without_it_the_race_goes_on(race, answer, paces):
    lose_two_cards(race)
    race.speak("no")
    assert says(race.speak("no"), "sign_in.offer_turns")
    race.speak(answer)
    assert [start["pace"] for start in race.of("start")] == paces
    assert race.host.wait.is_race == (answer == "no")


@pytest.mark.parametrize(("every", "is_offered"), [(1, True), (2, False)])
def test_a_table_that_repeats_over_a_third_of_its_cards_is_offered_help_before_the_next_race(
    race, every, is_offered
):
    game, calls = race.game, 0
    while game.hand("red"):
        red, blue = (next(iter(game.hand(player))) for player in PEOPLE)
        race.speak(red, voice="red", settle=False)
        if (calls := calls + 1) % every == 0:
            race.speak(blue, voice="blue", doubtful=True, settle=False)
            race.wait(1.5)
        race.speak(blue, voice="blue")
    told = race.speak("stop", voice="red")
    while not (race.host.wait.is_race or says(told, "sign_in.hard_to_hear")):
        told = race.type(race.host.wait.ask.example)
    assert says(told, "sign_in.offer_sign_in") == is_offered
