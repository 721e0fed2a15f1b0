"""A game of Critter Cruise from start to finish."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.cruise.bots import plan_turn, three_choices
from engine.cruise.moves import Open, Walk
from engine.cruise.rules import Cruise, Opened
from engine.game import Move
from engine.refusals import AlreadyMoved, EndOfLine, NoSuchSuitcase, Refusal, SuitcaseAboard
from grammars import Command
from grammars.expectation import Expectation
from grammars.loading import suitcase_pictures
from grammars.narration import choices, named, word, words
from grammars.text import NUMBER_WORDS
from voice.cues import Sound
from voice.decision import Decision
from voice.games.cruise import facts, story
from voice.games.cruise.asking import Struggles, TurnPrompt, WayOfAsking
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.match import Match
from voice.host.prompt import Ask, Prompt, as_a_no
from voice.host.waits import Narration, Script, listen_to

# Seconds after a suitcase is named. Longer gives more time for "no, nine", but every turn waits.
_LATCH_HOLDS = 0.8
_JUST_A_NAME = 2  # words, as in "the cow"
_CALL_IT_OFF = ("no", "open", "no_such_suitcase", "stop", "pause")


class _Latch(Narration):
    """The moment between naming a spoken suitcase and showing it."""

    def __init__(self, context: Context, number: int) -> None:
        super().__init__(context, linger=_LATCH_HOLDS)
        self._number = number
        self.called_off = False

    @property
    def expectation(self) -> Expectation:
        return Expectation(is_no_urgent=True)

    def tick(self) -> None:
        super().tick()
        # "Four ... teen" must get in, even where the naming takes no time.
        self.done &= self.context.is_due(self._began + self.context.longest_pause)

    def in_context(self, said: Decision) -> Decision:
        return as_a_no(said)

    def hear(self, said: Decision) -> bool:
        if said.doubtful and not said.is_exact:
            return True  # talk about the suitcase
        if said.intent == "open" and said.slot("number") in (None, self._number):
            return True  # said twice, in excitement
        self.called_off = said.intent in _CALL_IT_OFF or said.about == "undo"
        if not self.called_off:
            return False
        self.context.hush()
        self.done = True
        if said.intent not in ("no", "cannot"):
            self.context.chain.hand_on(said)
        return True


class CruiseFlow:
    def __init__(self, context: Context, match: Match[Cruise]) -> None:
        self._context, self._match, self._game = context, match, match.game
        self._shown_at = float("-inf")
        self._struggles = Struggles()
        self._prompts: list[Prompt] = []  # of this turn

    @property
    def _is_first_game(self) -> bool:
        """Small children have a short opening of their own, and full detail keeps the long one."""
        context = self._context
        is_usual = context.settings.detail == "normal" and not context.capabilities.untimed
        return context.is_learning and is_usual and not context.little

    def run(self) -> Script[None]:
        context, game = self._context, self._game
        if self._match.resumed and not self._match.is_under_way:
            context.tell(context.line("cruise.resumed"), facts.status(context, game))
        elif not self._match.is_under_way:
            context.tell(*story.beginning(context, game, self._is_first_game))
        context.hurry(False)
        while not game.over:
            context.address(game.turn)
            yield from self._bot_turn() if game.turn in self._match.setup.bots else self._turn()

    def _bot_turn(self) -> Script[None]:
        context, setup = self._context, self._match.setup
        yield from listen_to(context)
        way, number = plan_turn(self._game, setup.style_of(self._game.turn), setup.seed)
        context.tell(context.line("cruise.robot_turn", player=named(self._game.turn)))
        if way != "stay":
            self._commit(Walk(way))
        else:
            self._match.commit(Walk(way))
        self._commit(Open(number))

    def _turn(self) -> Script[None]:
        context, game = self._context, self._game
        player, self._prompts = game.turn, []
        prompt = self._prompt("turn")
        while True:
            said = yield from prompt.answer()
            number = said.slot("number")
            try:
                if (said.named or said.seat or game.turn) != game.turn:
                    prompt.refuse(context.line("common.not_your_turn", player=named(game.turn)))
                elif said.intent != "open":
                    if way := self._way(said, prompt):
                        self._commit(Walk(way))
                        prompt = self._prompt("which")
                elif number is None:
                    prompt = self._prompt("which")
                elif (yield from self._open(number, said.spoken)):
                    self._struggles.note(player, sum(one.repeats for one in self._prompts))
                    return
                else:
                    prompt = self._prompt_instead_of(said)
            except Refusal as refusal:
                prompt.refuse(self._reason(refusal))

    def _way(self, said: Decision, prompt: Prompt) -> str | None:
        context, game, animal = self._context, self._game, said.slot("animal")
        if animal is None:
            return str(said.slot("way"))
        if animal in (*game.line, *game.aboard):
            is_only_called = context.little and len(said.text.split()) <= _JUST_A_NAME
            context.reply(*facts.voice_of(context, animal)[: 2 if is_only_called else 1])
            if is_only_called:
                prompt.resume(ask_again=True)
                return None
        for way, there in {"stay": game.beside_noah, **game.neighbours}.items():
            if there == animal:
                return way
        key = (
            "too_far" if animal in game.line else "is_aboard" if animal in game.aboard else "absent"
        )
        prompt.refuse(
            context.line(f"cruise.{key}", animal=animal, near=facts.neighbours(context, game))
        )
        return None

    def _open(self, number: int, spoken: bool) -> Script[bool]:
        """Returns whether the suitcase was shown."""
        context = self._context
        self._game.check_can_open(number)
        context.overlay(Sound("latch"))
        if spoken:
            context.reply(story.naming(context, number, self._game.history))
            latch = _Latch(context, number)
            yield latch
            if latch.called_off:
                return False
        self._commit(Open(number), named_already=spoken)
        self._shown_at = context.now
        return True

    def _commit(self, move: Move, named_already: bool = False) -> None:
        for event in self._match.commit(move):
            parts = story.told(self._context, self._game, event)
            if isinstance(event, Opened):
                inside = next(part for part in parts[1:] if isinstance(part, str))
                self._match.told_of.setdefault(event.number, inside)
                parts.append(self._rule_for(event))
            self._context.tell(
                *parts, said_already=int(named_already and isinstance(event, Opened))
            )

    def _rule_for(self, opened: Opened) -> str:
        """In a first game, the rule that has just come up for the first time."""
        context = self._context
        rule = "line" if opened.boarded else "memory" if opened.animal else "soggy"
        if (
            self._is_first_game
            and not self._game.over
            and context.needs_explaining(f"cruise {rule}")
        ):
            fields = {"animal": opened.animal} if opened.animal else {}
            return context.line(f"cruise.teach_{rule}", **fields)
        return ""

    def _prompt(self, question: str) -> TurnPrompt:
        asking, way = partial(self._ask, question), self._struggles.way(self._game.turn)
        prompt = TurnPrompt(self._context, asking, self._shown_at, way, self._match)
        if self._prompts and (refused := self._prompts[-1].refused):
            prompt.follow(refused)
        self._prompts.append(prompt)
        return prompt

    def _prompt_instead_of(self, said: Decision) -> TurnPrompt:
        """It was a miss, unless they went on to name another."""
        assert said.command
        earlier, chain = self._prompts.pop(), self._context.chain
        prompt = self._prompt("which_instead")
        goes_on = chain.has_an_answer_coming or chain.is_handing_on
        prompt.follow([*earlier.refused, said.command], earlier.repeats + (not goes_on))
        return prompt

    def _ask(self, question: str, way: WayOfAsking, refused: Sequence[Command]) -> Ask:
        context, game = self._context, self._game
        numbers = self._suggestions(way, [command.slots.get("number") for command in refused])
        pictures = [suitcase_pictures()[number] for number in numbers]
        example = pictures[0] if context.little else f"open {NUMBER_WORDS[numbers[0]]}"
        ways = [] if game.has_moved else list(game.neighbours)
        fields = {
            "player": named(game.turn),
            "animal": game.beside_noah,
            "example": example,
            "pictures": choices(pictures),
            "count": game.suitcase_count,
            "moving": context.line("cruise.to_move", ways=choices(words("steps", ways)))
            if ways
            else "",
        }

        def parts() -> list[str]:
            near = facts.neighbours(context, game) if ways and question == "turn" else ""
            key = question
            if way is not WayOfAsking.ANY_SUITCASE and question == "turn":
                key = "turn_by_pictures" if way is WayOfAsking.PICTURES else "turn_by_questions"
            elif way is not WayOfAsking.ANY_SUITCASE:
                key = "try_pictures"
            elif question == "turn" and self._is_first_game and not game.history:
                key = "turn_first"  # a step is no use until some suitcase is known
            shut = [context.line("cruise.stays_shut")] * (question == "which_instead")
            return [*shut, context.line(f"cruise.{key}", near=near, **fields)]

        offers = [self._offer(number) for number in numbers]
        every = offers if context.little else list(map(self._offer, game.remaining))
        help_ = context.line("cruise.help", **fields)
        return Ask(
            parts, ("move", "go_to", "open"), help_, example, offers, True, every, turn=game.turn
        )

    def _offer(self, number: int) -> Offer:
        return Offer(
            word("offers", "open", suitcase=facts.suitcase(self._context, number)),
            facts.opening(number),
            (suitcase_pictures()[number], NUMBER_WORDS[number]),
            is_tried=number in self._game.seen,
        )

    def _suggestions(self, way: WayOfAsking, unwanted: Sequence[Any]) -> list[int]:
        """Only small children, and those who can choose no other, get the right one among them."""
        game = self._game
        is_helped = way is not WayOfAsking.ANY_SUITCASE and self._context.settings.hints != "none"
        if self._context.little or is_helped:
            return three_choices(game, self._match.setup.seed, unwanted)
        return sorted(game.remaining, key=lambda n: (n in unwanted, n in game.seen))[:3]

    def _reason(self, refusal: Refusal) -> str:
        context, game = self._context, self._game
        match refusal:
            case EndOfLine(way):
                return context.line(f"cruise.no_way_{way}", animal=game.beside_noah)
            case AlreadyMoved():
                return context.line("cruise.already_moved", animal=game.beside_noah)
            case SuitcaseAboard(number):
                return context.line(
                    "cruise.suitcase_aboard", suitcase=facts.suitcase(context, number)
                )
            case NoSuchSuitcase(number):
                name = facts.suitcase(context, number)
                return context.line("cruise.no_suitcase", suitcase=name, count=game.suitcase_count)
        raise refusal
