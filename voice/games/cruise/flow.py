"""A game of Critter Cruise from start to finish."""

from engine.cruise.bots import plan_turn, three_choices
from engine.cruise.rules import Cruise, Opened
from engine.moves import Move, Open, Walk
from engine.refusals import AlreadyMoved, EndOfLine, NoSuchSuitcase, Refusal, SuitcaseAboard
from grammars import Command
from grammars.loading import suitcase_pictures
from grammars.narration import choices, named, word
from grammars.text import NUMBER_WORDS
from voice.cues import Sound
from voice.games.cruise import facts, story
from voice.host.inputs import Said
from voice.host.match import Match
from voice.host.prompt import Ask, Offer, Prompt
from voice.host.talk import Talk
from voice.host.waits import Narration, Script, listen_to

# Seconds after a suitcase is named. Longer gives more time for "no, nine", but every turn waits.
_LATCH_HOLDS = 0.8
_TOO_LATE_FOR = 4.0  # seconds after it is shown, in which "no, nine" is a correction gone stale


def play_cruise(talk: Talk, match: Match, game: Cruise) -> Script[None]:
    return _Flow(talk, match, game).run()


class _Latch(Narration):
    """The moment between naming a spoken suitcase and showing it."""

    def __init__(self, talk: Talk, number: int) -> None:
        super().__init__(talk, linger=_LATCH_HOLDS)
        self._number = number
        self.called_off = False

    def hear(self, said: Said) -> bool:
        if said.intent == "open" and said.slot("number") in (None, self._number):
            return True  # said twice, in excitement
        self.called_off = said.intent in ("no", "open", "stop", "pause")
        if not self.called_off:
            return False
        self.talk.hush()
        self.done = True
        if said.intent != "no":
            self.talk.unheeded = said
        return True


class _Turn(Prompt):
    def __init__(self, talk: Talk, ask: Ask, shown_at: float) -> None:
        super().__init__(talk, ask)
        self._shown_at = shown_at

    def hear(self, said: Said) -> bool:
        if super().hear(said):
            return True
        if said.intent == "no" and said.start < self._shown_at + _TOO_LATE_FOR:
            # People also groan "no!" at a soggy suitcase; only a correction gets an answer.
            if said.more:
                self.talk.drop_rest_of_breath = True
                self.talk.reply(self.talk.line("cruise.already_shown"), *self.ask.parts())
            return said.more or said.spoken
        return said.intent == "no" and said.more


class _Flow:
    def __init__(self, talk: Talk, match: Match, game: Cruise) -> None:
        self._talk, self._match, self._game = talk, match, game
        self._shown_at = float("-inf")

    def run(self) -> Script[None]:
        talk, game = self._talk, self._game
        if self._match.resumed:
            talk.tell(talk.line("cruise.resumed"), facts.status(talk, game))
        else:
            talk.tell(*story.beginning(talk, game))
        while not game.over:
            yield from self._bot_turn() if game.turn in self._match.setup.bots else self._turn()

    def _bot_turn(self) -> Script[None]:
        talk, setup = self._talk, self._match.setup
        yield from listen_to(talk)
        way, number = plan_turn(self._game, setup.skill, setup.seed)
        talk.tell(talk.line("cruise.robot_turn", player=named(self._game.turn)))
        self._commit(Walk(way))
        self._commit(Open(number))

    def _turn(self) -> Script[None]:
        talk, game = self._talk, self._game
        prompt = self._prompt("turn")
        while True:
            said = yield from prompt.answer()
            number = said.slot("number")
            try:
                if (said.named or said.seat or game.turn) != game.turn:
                    prompt.refuse(talk.line("common.not_your_turn", player=named(game.turn)))
                elif said.intent != "open":
                    if way := self._way(said, prompt):
                        self._commit(Walk(way))
                        prompt = self._prompt("which")
                elif number is None:
                    prompt = self._prompt("which")
                elif (yield from self._open(number, said.spoken)):
                    return
                else:
                    prompt = self._prompt("which_instead")
            except Refusal as refusal:
                prompt.refuse(self._reason(refusal))

    def _way(self, said: Said, prompt: Prompt) -> str | None:
        talk, game, animal = self._talk, self._game, said.slot("animal")
        if animal is None:
            return str(said.slot("way"))
        for way, there in {"stay": game.beside_noah, **game.neighbours}.items():
            if there == animal:
                return way
        key = (
            "too_far" if animal in game.line else "is_aboard" if animal in game.aboard else "absent"
        )
        prompt.refuse(talk.line(f"cruise.{key}", animal=animal, near=facts.neighbours(talk, game)))
        return None

    def _open(self, number: int, spoken: bool) -> Script[bool]:
        """Returns whether the suitcase was shown."""
        talk = self._talk
        self._game.check_can_open(number)
        talk.overlay(Sound("latch"))
        if spoken:
            talk.reply(story.naming(talk, number))
            latch = _Latch(talk, number)
            yield latch
            if latch.called_off:
                return False
        self._commit(Open(number), named_already=spoken)
        self._shown_at = talk.now
        return True

    def _commit(self, move: Move, named_already: bool = False) -> None:
        for event in self._match.commit(move):
            parts = story.told(self._talk, self._game, event)
            self._talk.tell(*parts, said_already=int(named_already and isinstance(event, Opened)))

    def _prompt(self, question: str) -> Prompt:
        talk, game = self._talk, self._game
        numbers = self._suggestions()
        pictures = [suitcase_pictures()[number] for number in numbers]
        example = pictures[0] if talk.little else f"open {NUMBER_WORDS[numbers[0]]}"
        ways = [] if game.has_moved else list(game.neighbours)
        fields = {
            "player": named(game.turn),
            "animal": game.beside_noah,
            "example": example,
            "pictures": choices(pictures),
            "count": game.suitcase_count,
            "moving": talk.line("cruise.to_move", ways=choices(ways)) if ways else "",
        }

        def parts() -> list[str]:
            near = facts.neighbours(talk, game) if ways and question == "turn" else ""
            return [talk.line(f"cruise.{question}", near=near, **fields)]

        offers = [
            Offer(
                word("offers", "open", suitcase=facts.suitcase(talk, number)),
                Command("open", {"number": number}),
            )
            for number in numbers
        ]
        help_ = talk.line("cruise.help", **fields)
        ask = Ask(parts, ("move", "go_to", "open"), help_, example, offers, costly=True)
        return _Turn(talk, ask, self._shown_at)

    def _suggestions(self) -> list[int]:
        """Only small children are steered toward the right suitcase."""
        game = self._game
        if self._talk.little:
            return three_choices(game, self._match.setup.seed)
        return sorted(game.remaining, key=lambda number: number in game.seen)[:3]

    def _reason(self, refusal: Refusal) -> str:
        talk, game = self._talk, self._game
        match refusal:
            case EndOfLine(way):
                return talk.line(f"cruise.no_way_{way}", animal=game.beside_noah)
            case AlreadyMoved():
                return talk.line("cruise.already_moved", animal=game.beside_noah)
            case SuitcaseAboard(number):
                return talk.line("cruise.suitcase_aboard", suitcase=facts.suitcase(talk, number))
            case NoSuchSuitcase(number):
                name = facts.suitcase(talk, number)
                return talk.line("cruise.no_suitcase", suitcase=name, count=game.suitcase_count)
        raise refusal
