"""Whose card it is."""

from engine.moves import Setup
from voice.host.inputs import Said
from voice.host.talk import Talk


def who_spoke(talk: Talk, setup: Setup, said: Said, turn: str | None = None) -> str | None:
    """The surest sign decides. None when there is no sure one."""
    only_person = setup.people[0] if len(setup.people) == 1 else None
    voice = said.voice if said.voice in talk.known_voices else None
    return (
        said.named or said.seat or only_person or turn or _only_talker(talk, setup, said) or voice
    )


def _only_talker(talk: Talk, setup: Setup, said: Said) -> str | None:
    """The one person at the shared microphone, when the others have their own, or keys."""
    apart = (*talk.room.own_microphones, *talk.room.key_players)
    talkers = [player for player in setup.people if player not in apart]
    return talkers[0] if said.spoken and len(talkers) == 1 else None
