"""The farm course: a small child listens, or remembers, and names the animal that has the coin."""

from collections.abc import Mapping
from dataclasses import replace

from engine.bunnies.bots import Bot
from engine.bunnies.cards import LANES
from engine.bunnies.events import StageBegan, Visited
from engine.bunnies.farm_course import ANIMALS, FarmCourse, Riddle
from engine.bunnies.moves import Play
from engine.game import Event, Move
from grammars import Command
from grammars.expectation import Expectation
from grammars.narration import choices, listed, named, script, word, words
from voice.cues import Sound
from voice.decision import Decision
from voice.games.bunnies import little_race, robots, wording
from voice.games.bunnies.turns import CardPrompt, Turns
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.match import Match
from voice.host.narrator import Part
from voice.host.prompt import Ask
from voice.host.rehearsal import prepare_outcomes
from voice.host.waits import Script, listen_to


class _RiddlePrompt(CardPrompt):
    @property
    def expectation(self) -> Expectation:
        """An animal that is not here can be named too, and gets a kind answer."""
        every = ((offer.command, _ways_to_say(offer)) for offer in map(_offer, ANIMALS))
        return replace(super().expectation, answers=tuple(every))

    def hear(self, said: Decision) -> bool:
        """The usual "repeat" leaves sounds out, and naming the last one would be telling."""
        if said.intent not in ("repeat", "sound", "track"):
            return super().hear(said)
        self.context.hush()
        self.resume(ask_again=True)
        return True


def play(context: Context, match: Match[FarmCourse], bots: Mapping[str, Bot]) -> Script[None]:
    game, setup = match.game, match.setup
    if not match.is_under_way:
        people = listed(map(named, setup.people or setup.players))
        is_new = context.is_learning and not (match.resumed or context.is_in_a_hurry)
        key = "farm.begin" if is_new else "little_race.begin_again"
        context.tell(context.line(key, people=people, robots=robots.introduced(context, setup)))
    context.tell(*stage_opening(context, game))
    while (player := game.turn) and (riddle := game.riddle):
        context.address(player)
        prepare_outcomes(context, game, (Play(player, lane) for lane in LANES), _all_told)
        if player in bots:
            context.tell(*_put(context, riddle, player, is_asked=False))
            yield from listen_to(context)
            events = match.commit(bots[player].move(game))
        else:
            events = yield from _turn(context, match, riddle, player)
        context.tell(*_all_told(context, game, events))


def stage_opening(context: Context, game: FarmCourse) -> list[Part]:
    rule = context.line(f"farm.rule_{game.kind}", stage=game.stage)
    return [rule, *(_who_keeps_what(context, game) if game.kind == "keeper" else ())]


def told(context: Context, game: FarmCourse, event: Event) -> list[Part]:
    """`game` is as the move left it."""
    match event:
        case Visited():
            return _visit(context, event)
        case StageBegan():
            count = context.line("little_race.count", standings=wording.standings(game.scores))
            return [Sound("finish"), count, *stage_opening(context, game)]
    return little_race.told(context, game, event)


def hint(context: Context, game: FarmCourse) -> list[Part]:
    """The riddle once more, and for the last kind what there was to remember."""
    assert game.riddle and game.turn
    is_reminded = game.kind == "keeper" and context.settings.hints != "none"
    reminder = _who_keeps_what(context, game) if is_reminded else []
    return [*reminder, *_put(context, game.riddle, game.turn)]


def _all_told(context: Context, game: FarmCourse, events: list[Event]) -> list[Part]:
    return [part for event in events for part in told(context, game, event)]


def _turn(
    context: Context, match: Match[FarmCourse], riddle: Riddle, player: str
) -> Script[list[Event]]:
    phrases = words("animals", riddle.animals)
    help_ = context.line("farm.help", player=named(player), choices=choices(phrases))
    offers = list(map(_offer, riddle.animals))
    ask = Ask(
        lambda: _put(context, riddle, player),
        ("play", "steer"),
        help_,
        phrases[0],
        offers,
        costly=True,
        choices=offers,
    )

    def move(said: Decision) -> Move | str:
        target, lanes = said.slot("target"), dict(zip(riddle.animals, LANES, strict=True))
        if (lane := lanes.get(target, said.slot("direction"))) in LANES:
            return Play(player, lane)
        if target in ANIMALS:
            return context.line("farm.not_here", animal=target, choices=choices(phrases))
        return help_

    return Turns(context, match).take(player, _RiddlePrompt(context, ask), move, phrases)


def _put(context: Context, riddle: Riddle, player: str, is_asked: bool = True) -> list[Part]:
    """A robot's riddle is heard too, so that a child can play along."""
    animals, fields = words("animals", riddle.animals), {"player": named(player)}
    if riddle.wanted:
        key = "farm.keeper" if is_asked else "farm.robot_wants"
        return [context.line(key, wanted=riddle.wanted, choices=choices(animals), **fields)]
    key = "farm.listen" if riddle.kind == "caller" else "farm.listen_to_three"
    opening = context.line(key, animals=listed(animals), **fields)
    question = context.line(f"farm.{riddle.kind}", choices=choices(animals)) if is_asked else ""
    return [opening, *map(_cry, riddle.callers), question]


def _who_keeps_what(context: Context, game: FarmCourse) -> list[Part]:
    return [
        part
        for animal, thing in game.kept.items()
        for part in (Sound(animal), context.line("farm.keeps", animal=animal, thing=thing))
    ]


def _visit(context: Context, visit: Visited) -> list[Part]:
    """A miss gets a treat from the animal, and the answer to learn from."""
    fields = {"player": named(visit.player), "animal": visit.animal}
    if visit.found:
        return [Sound("coin"), context.line("farm.found", **fields)]
    greeting = context.line(f"farm.hello_{visit.animal}", **fields)
    if visit.wanted:
        return [greeting, context.line("farm.keeps", animal=visit.holder, thing=visit.wanted)]
    return [greeting, context.line("farm.was_with", animal=visit.holder), Sound(visit.holder)]


def _cry(animal: str) -> Sound:
    return Sound(animal, text=f"{word('noises', animal).capitalize()}!")


def _ways_to_say(offer: Offer) -> tuple[str, ...]:
    """To other questions, a statement such as "it was the pig" is no answer."""
    frames = script()["farm.answers"]
    return (*offer.names, *(frame.format(animal=name) for frame in frames for name in offer.names))


def _offer(animal: str) -> Offer:
    name = word("animals", animal)
    return Offer(
        word("offers", "drive", thing=name),
        Command("steer", {"target": animal}, text=name),
        (name, *script()["farm.also_called"][animal]),
    )
