"""Whose card it is."""

from engine.game import Setup
from voice.decision import Decision
from voice.host.context import Context


def who_spoke(
    context: Context, setup: Setup, said: Decision, turn: str | None = None
) -> str | None:
    """The surest sign decides. None when there is no sure one."""
    only_person = setup.people[0] if len(setup.people) == 1 else None
    talkers = context.capabilities.at_shared_microphone(setup.people)
    only_talker = talkers[0] if said.spoken and len(talkers) == 1 else None
    voice = said.voice if said.voice in context.signed_in else None
    return said.named or said.seat or only_person or turn or only_talker or voice


def speaking_racers(context: Context, setup: Setup) -> tuple[str, ...]:
    if context.capabilities.voices is None:
        return ()
    return tuple(
        player for player in setup.people if player not in context.capabilities.key_players
    )


def sharing_a_microphone(context: Context, setup: Setup) -> tuple[str, ...]:
    """The people who could be mistaken for each other in a race."""
    sharing = context.capabilities.at_shared_microphone(speaking_racers(context, setup))
    return sharing if len(sharing) > 1 and setup.options["pace"] != "turns" else ()


def has_secret_words(context: Context, player: str) -> bool:
    voices = context.capabilities.voices
    return voices is not None and player in voices.secret_words
