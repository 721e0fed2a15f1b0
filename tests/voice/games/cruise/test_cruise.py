import pytest

from grammars.loading import suitcase_pictures
from tests.support.by_ear import quoted
from tests.support.lines import keys, says
from tests.support.sitting import Sitting, practised


def cruise(people="red blue", **options):
    sitting = Sitting("cruise", people, **options)
    assert len(sitting.game.neighbours) == 2, "pick a seed that puts Noah mid-line"
    return sitting


def number_of(sitting, animal=None, spots=0):
    cases = sitting.game._suitcases.items()
    return next(n for n, case in cases if (case.animal, case.spots) == (animal, spots))


def opened(sitting):
    return [event["number"] for event in sitting.of("opened")]


@pytest.mark.parametrize("settings", [None, practised(), practised(detail="brief")])
def test_each_turn_names_the_player_noahs_animal_and_its_neighbours(settings):
    sitting = cruise(settings=settings)
    game = sitting.game
    sitting.type(f"open {number_of(sitting, spots=2)}")  # a first game's first turn is shorter
    for name in ("Blue", game.beside_noah, *game.neighbours.values()):
        assert name in sitting.lines[-1]


def test_prompts_shrink_with_practice_unless_full_detail_is_asked_for():
    def lengths(**options):
        sitting = cruise("red", **options)
        wrong = number_of(sitting, sitting.game.line[sitting.game.noah - 1])
        return [len(sitting.lines[-1]) for _ in range(10) if sitting.type(str(wrong))]

    first_game = lengths()
    assert first_game[0] > first_game[4] > first_game[9] == lengths(settings=practised())[0]
    assert lengths(settings=practised(detail="full"))[9] > first_game[4]


def test_a_boarding_says_who_boarded_who_filled_the_gap_and_how_many_are_aboard():
    sitting = cruise()
    animal, last = sitting.game.beside_noah, sitting.game.line[-1]
    told = sitting.type(f"open suitcase {number_of(sitting, animal)}")
    assert says(told, f"animals.boards_{animal}")
    assert says(told, "cruise.fills_gap", animal=last)
    assert says(told, "cruise.tally", aboard=1)


def test_a_soggy_suitcase_tells_its_splashes_and_the_water():
    sitting = cruise()
    told = sitting.type(f"open {number_of(sitting, spots=2)}")
    assert says(told, "cruise.soggy", splashes="2 splashes")
    assert says(told, "cruise.rises", wet=2, tiles=10)


def test_open_suitcase_alone_asks_which_and_a_picture_answers():
    sitting = cruise()
    assert says(sitting.type("open suitcase"), "cruise.which")
    assert says(sitting.type("rainbow"), "cruise.naming", suitcase="2, the rainbow")


def test_a_move_and_an_opening_may_come_in_one_breath_and_both_are_told():
    sitting = cruise(slow=True)
    stood = sitting.game.noah
    told = sitting.speak("back, and open twelve")
    assert [(e["noah"], e["number"]) for e in sitting.of("opened")] == [(stood + 1, 12)]
    assert keys(told)[0] == "cruise.stepped" and says(told, "cruise.stepped", step="back")


def test_when_the_move_is_refused_the_opening_in_the_same_breath_is_dropped():
    sitting = cruise()
    sitting.type("back")
    assert says(sitting.type("back, and open twelve"), "cruise.already_moved")
    assert opened(sitting) == []


def test_go_to_an_animal_works_for_a_neighbour_only():
    sitting = cruise()
    game = sitting.game
    far = next(a for a in game.line if a not in (game.beside_noah, *game.neighbours.values()))
    assert says(sitting.type(f"go to the {far}"), "cruise.too_far", animal=far)
    near = game.neighbours["forward"]
    sitting.type(f"go to the {near}")
    assert game.beside_noah == near


def test_a_players_own_microphone_cannot_take_anothers_turn():
    sitting = cruise()
    assert says(sitting.speak("seven", seat="blue"), "common.not_your_turn", player="Red")
    sitting.type("blue, open seven")
    assert opened(sitting) == []


def test_a_spoken_suitcase_is_named_while_its_latch_rattles_and_no_nine_corrects_it():
    sitting = cruise(slow=True)
    assert sitting.speak("five", settle=False) == "5, the diamond."
    assert sitting.cue_player.overlays[-1].name == "latch"
    sitting.wait(1.2)
    sitting.speak("no, nine")
    assert opened(sitting) == [9]


def test_the_latch_waits_for_a_correction_that_has_begun():
    sitting = cruise()
    sitting.speak("five", settle=False)
    sitting.wait(0.5)
    began = sitting.now
    sitting.wait(1.2, undecided=[began], talking=True)
    assert says(sitting.speak("no", began=began), "cruise.which_instead")
    assert opened(sitting) == []


def test_once_shown_a_suitcase_stays_shown_and_a_late_correction_takes_nobodys_turn():
    sitting = cruise()
    sitting.speak("five")
    assert says(sitting.speak("no, nine"), "cruise.already_shown")
    assert opened(sitting) == [5]


def test_a_suitcase_named_twice_in_excitement_opens_once():
    sitting = cruise()
    sitting.speak("five", settle=False)
    sitting.wait(0.4)
    sitting.speak("five")
    assert opened(sitting) == [5]


def test_a_parents_coaching_opens_nothing_and_is_not_interrupted():
    sitting = cruise()
    assert sitting.speak("shall we try the star?") == ""
    sitting.speak("yes")
    assert opened(sitting) == []


@pytest.mark.parametrize("question", [
    "where are we", "score", "who is in line", "how high is the water", "which suitcases remain",
    "whose turn", "hint", "who is aboard", "where is Noah", "earlier", "help", "rules", "my cards",
])  # fmt: skip
def test_no_answer_depends_on_what_is_hidden_in_the_suitcases(question):
    plain, swapped = cruise(), cruise()
    cases = swapped.game._suitcases
    cases.update(zip(cases, reversed(list(cases.values())), strict=True))
    assert plain.type(question) == swapped.type(question) != ""


def test_hint_recalls_a_suitcase_that_the_table_has_seen():
    sitting = cruise()
    animal = sitting.game.neighbours["back"]
    number = number_of(sitting, animal)
    sitting.type(str(number))
    sitting.type("back")
    assert says(
        sitting.type("hint"),
        "cruise.hint_owner",
        animal=animal,
        suitcase=f"{number}, the {suitcase_pictures()[number]}",
    )


def test_little_ones_get_five_animals_one_soggy_suitcase_and_three_pictures():
    sitting = Sitting("cruise", "red", little=True)
    assert (len(sitting.game.line), sitting.game.suitcase_count) == (5, 6)
    pictures = quoted(sitting.lines[-1])
    assert len(pictures) == 3
    assert set(pictures) <= set(suitcase_pictures().values())


def test_a_bot_takes_its_own_turns():
    sitting = cruise("red", bots=1)
    sitting.type("seven")
    assert [event["player"] for event in sitting.of("opened")] == ["red", "blue"]


@pytest.mark.parametrize("soggy", [0, 1])
def test_the_introduction_speaks_of_soggy_suitcases_only_if_there_are_some(soggy):
    assert says(cruise(soggy=soggy).opening, "cruise.some_are_soggy") == bool(soggy)


def test_when_two_tiles_flood_both_wet_animals_are_named():
    sitting = cruise()
    told = sitting.type(f"open {number_of(sitting, spots=2)}")
    *_, one, other = sitting.game.line
    assert says(told, "cruise.both_wet", animal=one, other=other)


def test_one_animal_is_a_game_and_the_help_offers_a_hint():
    sitting = cruise()
    sitting.type("one animal")
    assert len(sitting.game.line) == 1 and '"hint"' in sitting.type("help")


def test_a_robot_is_refused_at_a_full_table_and_nothing_is_dealt_again():
    sitting = Sitting("cruise", "red blue green yellow")
    assert says(sitting.type("add a robot"), "people.table_full")
    assert len(sitting.of("start")) == 1
