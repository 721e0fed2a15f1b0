"""Whose card it is."""

from engine.moves import Setup
from voice.host.inputs import Said
from voice.host.talk import Talk


def who_spoke(talk: Talk, setup: Setup, said: Said, turn: str | None = None) -> str | None:
    """The surest sign decides. None when there is no sure one."""
    only_person = setup.people[0] if len(setup.people) == 1 else None
    talkers = talk.room.at_shared_microphone(setup.people)
    only_talker = talkers[0] if said.spoken and len(talkers) == 1 else None
    voice = said.voice if said.voice in talk.signed_in else None
    return said.named or said.seat or only_person or turn or only_talker or voice


def speaking_racers(talk: Talk, setup: Setup) -> tuple[str, ...]:
    if talk.room.voices is None or setup.game != "bunnies":
        return ()
    return tuple(player for player in setup.people if player not in talk.room.key_players)


def sharing_a_microphone(talk: Talk, setup: Setup) -> tuple[str, ...]:
    """The people who could be mistaken for each other in a race."""
    sharing = talk.room.at_shared_microphone(speaking_racers(talk, setup))
    return sharing if len(sharing) > 1 and setup.pace != "turns" else ()
