"""Ordinary, slow, stuttered and mistaken speech, through the real recogniser and into a game."""

import numpy as np
import pytest

from grammars.narration import joined
from tests.support.lines import says
from tests.support.recordings import with_pauses
from tests.support.scenes import commands, hiss, listen, whisper, word
from tests.support.sitting import Sitting, practised
from voice.audio import RATE
from voice.hearing.listener import Listener
from voice.session.session import Tick

STEP = RATE // 25


def speech(*pieces, pause=0.0, voice="rms"):
    sounds = (word(piece, voice) for piece in pieces)
    return hiss(np.pad(with_pauses(*sounds, pause=pause), (RATE // 2, 5 * RATE)))


def play(sitting, audio):
    """Returns what the narrator said."""
    session, mark = sitting.session, len(sitting.lines)
    listener = Listener(whisper(), sitting.host.grammar)
    listener.seat(session.seating([None]))
    for at in range(0, len(audio), STEP):
        heard = listener.feed(audio[at : at + STEP, None])
        undecided = [since for since in listener.undecided_since if since is not None]
        session.hear(heard, [None], listener.now)
        session.advance(Tick(listener.now, undecided, bool(undecided)))
    return joined(*sitting.lines[mark:])


def cruise(**options):
    return Sitting("cruise", "red", seed=8, **options)


def moves(sitting):
    return [
        e.get("number", e.get("way")) for e in sitting.events if e["event"] in ("opened", "moved")
    ]


@pytest.mark.parametrize(
    ("grammar", "said", "meant"),
    [
        ("cruise", "I want the star", "open one"),
        ("cruise", "can I have number twelve", "open twelve"),
        ("cruise", "can we have the snowman", "open eleven"),
        ("cruise", "go and see the kitty", "go to the cat"),
        ("cruise", "move move move back", "back"),
        ("cruise", "open open open seven", "open seven"),
        ("cruise", "I don't know", "hint"),
        ("cruise", "what?", "repeat"),
        ("cruise", "you pick", "any one"),
        ("bunnies", "middle", "straight"),
        ("bunnies", "why did I crash", "why did i crash"),
        ("menu", "the bunny one", "bunnies"),
        ("menu", "me and my sister", "two players"),
        ("menu", "six animals", "six animals"),
    ],
)
def test_a_sentence_gives_its_one_command(grammar, said, meant):
    assert commands(listen(speech(said), grammar)) == [meant]


@pytest.mark.parametrize(
    "said",
    ["not seven", "don't open number six", "do you want the dragon?", "the cow was in the castle"],
)
def test_talk_about_a_suitcase_opens_none(said):
    sitting = cruise()
    play(sitting, speech(said))
    assert moves(sitting) == []


@pytest.mark.parametrize("pause", [0.1, 0.4, 1.0])
@pytest.mark.parametrize(
    ("pieces", "made"),
    [
        (("one", "step", "back"), ["back"]),
        (("open four", "teen"), [14]),
        (("seven", "no wait", "eight"), [8]),
        (("I want the", "pizza"), [7]),
        (("don't open", "seven"), []),
        (("open", "open", "open", "seven"), [7]),
    ],
)
def test_pauses_of_up_to_a_second_change_nothing(pieces, made, pause):
    sitting = cruise()
    play(sitting, speech(*pieces, pause=pause))
    assert moves(sitting) == made


def test_someone_who_has_asked_for_more_time_may_pause_for_longer():
    sitting = cruise(settings=practised(patience=1))
    play(sitting, speech("open four", "teen", pause=1.9))
    assert moves(sitting) == [14]


def test_a_whole_command_is_still_given_at_once():
    (heard,) = listen(speech("four"), "cruise")
    assert heard.decided - heard.end < 0.25


@pytest.mark.parametrize("voice", ["rms", "slt"])
@pytest.mark.parametrize("said", ["sixteen", "open seventeen", "suitcase twenty", "fifty"])
def test_a_number_out_of_range_gets_the_limit(said, voice):
    sitting = cruise()
    assert says(play(sitting, speech(said, voice=voice)), "cruise.only_up_to")
    assert moves(sitting) == []


def test_five_players_are_not_four():
    sitting = Sitting("bunnies")
    assert says(play(sitting, speech("five")), "answers.out_of_range_players")


@pytest.mark.parametrize("retraction", ["sorry, my mistake", "oh no, that's wrong"])
def test_a_correction_may_pause_before_its_new_move(retraction):
    sitting = Sitting("bunnies", "red blue", pace="turns")
    told = play(sitting, speech("turbo", retraction, "I want to go straight", pause=0.55))
    assert [card["direction"] for card in sitting.of("card")] == ["turbo"]
    assert says(told, "bunnies.already_played")


def test_a_move_after_other_talk_takes_nothing_back():
    heard = listen(speech("back", "good dog", "open seven", pause=0.8)[:, None], "cruise")
    assert [one.intent for one in heard if one.command] == ["move", "open"]


def test_a_correction_that_comes_too_late_is_not_played_as_the_next_card():
    sitting = Sitting("bunnies", "red blue", pace="turns")
    told = play(sitting, speech("left", "no, I mean right", pause=0.6))
    assert [card["direction"] for card in sitting.of("card")] == ["left"]
    assert says(told, "bunnies.already_played")


@pytest.mark.parametrize("voice", ["kal16", "rms", "slt", "awb"])
@pytest.mark.parametrize("cards", ["left left right", "left right right"])
def test_a_card_that_is_repeated_beside_another_is_counted(cards, voice):
    heard = listen(speech(cards, voice=voice))
    assert [said.slot("direction") for said in heard] == cards.split()
