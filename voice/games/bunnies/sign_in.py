"""Learns each racer's voice, so that a bare "left" on a shared microphone finds its owner."""

from contextlib import suppress

from engine.moves import Setup
from grammars.narration import listed, named
from voice.cues import Sound
from voice.errors import BadInput
from voice.host.inputs import Said, Voices
from voice.host.prompt import Ask, Prompt
from voice.host.talk import Talk
from voice.host.waits import Narration, Script

_WORDS = 4
_SECONDS_BETWEEN_WORDS = 2.5
_TRIES = 2


def sharing_a_microphone(talk: Talk, setup: Setup) -> tuple[str, ...]:
    """The people who could be mistaken for each other in a race."""
    room = talk.room
    if room.voices is None or setup.game != "bunnies" or setup.pace == "turns":
        return ()
    apart = (*room.own_microphones, *room.key_players)
    sharing = tuple(player for player in setup.people if player not in apart)
    return sharing if len(sharing) > 1 else ()


def sign_in(talk: Talk, setup: Setup) -> Script[None]:
    if voices := talk.room.voices:
        with talk.about("bunnies"):
            yield from _sign_in(talk, voices, setup)


def _sign_in(talk: Talk, voices: Voices, setup: Setup) -> Script[None]:
    players = sharing_a_microphone(talk, setup)
    talk.known_voices = set()
    for player in setup.players:
        voices.forget(player)
    talk.reply(talk.line("menu.sign_in"))
    for player in players:
        if not (yield from _learn(talk, voices, player)):
            # With one voice unknown, its words would go to whoever sounds nearest.
            talk.tell(talk.line("menu.signed_out"))
            break
        talk.tell(Sound("racer", player), talk.line("menu.signed_in", player=named(player)))
    else:
        alike = [p for p in players if any(p in pair for pair in voices.too_alike())]
        talk.known_voices = set(players) - set(alike)
        if alike:
            talk.tell(talk.line("menu.too_alike", players=listed(map(named, alike))))


def _learn(talk: Talk, voices: Voices, player: str) -> Script[bool]:
    question = talk.line("menu.sign_in_words", player=named(player))
    help_ = talk.line("menu.sign_in_help", question=question)
    prompt = _FirstWords(
        talk, Ask(lambda: [question], ("skip",), help_, "left, right, turbo, stop")
    )
    for _ in range(_TRIES):
        first = yield from prompt.answer()
        if first.intent == "skip" or not first.spoken:
            return False
        rest = _RemainingWords(talk, first)
        yield rest
        learned = 0
        for said in rest.heard:
            with suppress(BadInput):
                voices.enrol(player, said.audio)
                learned += len(said.text.split())
        if learned >= _WORDS - 1:
            return True
        talk.reply(talk.line("menu.sign_in_again", question=question))
    return False


def _is_voice_sample(said: Said) -> bool:
    return said.intent in (None, "play", "stop") and not said.overlapped


class _FirstWords(Prompt):
    """Any words will do: it is the voice that matters."""

    def hear(self, said: Said) -> bool:
        usable = _is_voice_sample(said) and (said.command or not self.talk.narrator.busy)
        return (
            self._accept(said) if usable and (said.spoken or said.command) else super().hear(said)
        )


class _RemainingWords(Narration):
    def __init__(self, talk: Talk, first: Said) -> None:
        super().__init__(talk, linger=_SECONDS_BETWEEN_WORDS)
        self.heard: list[Said] = []
        self.hear(first)

    def hear(self, said: Said) -> bool:
        if not said.spoken or not _is_voice_sample(said):
            return False
        self.heard.append(said)
        self._began = self.talk.now
        self.done = said.intent == "stop" or (
            not said.more and sum(len(said.text.split()) for said in self.heard) > _WORDS
        )
        return True
