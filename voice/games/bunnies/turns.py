"""The moments when Crash Test Bunnies waits for one person: a card, a turbo's way, a power-up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from engine.bunnies.cards import LANES, SAFE, Track
from engine.bunnies.events import Question
from engine.bunnies.moves import Play, Steer, TakePower
from engine.bunnies.purse import POWERS
from engine.bunnies.rules import Bunnies
from engine.bunnies.short_course import ShortCourse
from engine.game import Event, Move
from engine.refusals import NoSuchCard
from grammars import Command
from grammars.expectation import Expectation
from grammars.narration import choices, named, script, word, words
from voice.cues import Sound
from voice.decision import Decision
from voice.games.bunnies import wording
from voice.games.bunnies.json_events import command_for
from voice.games.bunnies.landmarks import lanes_by_landmark
from voice.games.bunnies.who import who_spoke
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.match import Match
from voice.host.narrator import Part
from voice.host.prompt import Ask, Prompt
from voice.host.rehearsal import prepare_outcomes
from voice.host.waits import Script


class CardPrompt(Prompt):
    @property
    def expectation(self) -> Expectation:
        """A small child who liked the penguin asks for it again, though it has gone."""
        usual = super().expectation
        if not self.context.little:
            return usual
        things = _thing_offers(dict.fromkeys(script()["words.little_things"], ""))
        absent = ((thing.command, tuple(thing.names)) for thing in things)
        return replace(usual, answers=(*usual.answers, *absent))

    def hear(self, said: Decision) -> bool:
        if said.takes_back:  # or the correction would be played as the next card
            self.refuse(self.context.line("bunnies.already_played"))
        return super().hear(said)


class Turns:
    def __init__(self, context: Context, match: Match[Any]) -> None:
        self._context, self._match = context, match
        self._game: Bunnies = match.game

    def card(
        self, player: str, told: Callable[[Context, Bunnies, list[Event]], list[Part]]
    ) -> Script[list[Event]]:
        """The warm-up card, or any card at turns pace. `told` is what will be said of it."""
        context, game = self._context, self._game
        track = game.pile[-1].track if game.pile else None
        held = wording.held(game.hand(player))
        ways = self._ways(player, track, held) if track else {}
        is_by_things = bool(track) and (context.little or self._is_short)
        phrases = _targets(ways) if is_by_things else words("directions", held)
        # With only one way to go, a small child need only agree to drive on.
        just_drives = is_by_things and len(ways) < 2
        phrases = ["yes"] if just_drives else phrases
        help_key = "little_race.help" if self._is_short else "bunnies.card_help"
        ask = Ask(
            lambda: self._card_question(player, track, phrases),
            ("play", "steer", "yes") if just_drives else ("play", "steer"),
            context.line(help_key, player=named(player), choices=choices(phrases)),
            phrases[0] if just_drives or not is_by_things else _targets(_best_first(ways))[0],
            _thing_offers(_best_first(ways)) if is_by_things else _offers(_best_cards(ways, held)),
            costly=True,
            choices=_thing_offers(ways) if is_by_things and ways else _choices(track, held),
            landmarks=lanes_by_landmark(track),
        )

        def move(said: Decision) -> Move | str:
            target = said.slot("target")
            if target and target not in ways:
                return self._unreachable(said, track, phrases)
            direction = ways.get(target) or said.slot("direction") or held[0]
            return ask.help if self._is_short and direction not in held else Play(player, direction)

        prepare_outcomes(context, game, (Play(player, card) for card in held), told)
        return (yield from self.take(player, CardPrompt(context, ask), move, phrases))

    @property
    def _is_short(self) -> bool:
        return isinstance(self._game, ShortCourse)

    @property
    def _is_for_experts(self) -> bool:
        return self._context.settings.replay == "short" and not self._context.little

    def answer(self, question: Question) -> Script[list[Event]]:
        if question.about == "power":
            return (yield from self._power(question.player))
        return (yield from self._lane(question.player, question.track))

    def _lane(self, player: str, track: Track) -> Script[list[Event]]:
        context = self._context
        ways = self._ways(player, track, list(LANES))
        phrases = _targets(ways) if context.little else words("directions", LANES)
        fields = {"player": named(player), "choices": choices(phrases)}

        def question() -> list[Part]:
            if self._is_for_experts:
                lanes = {lane: wording.call_word(thing) for lane, thing in track.lanes.items()}
                return [context.line("evenings.which_lane", **lanes, **fields)]
            return [context.line("bunnies.turbo", lanes=wording.lanes(context, track), **fields)]

        ask = Ask(
            question,
            ("play", "steer"),
            context.line("bunnies.turbo_help", **fields),
            _targets(_best_first(ways))[0] if context.little else phrases[0],
            _offers(_best_cards(ways, LANES)),
            costly=True,
            choices=_thing_offers(ways) if context.little else _choices(track, LANES),
            landmarks=lanes_by_landmark(track),
        )

        def move(said: Decision) -> Move | str:
            lane = ways.get(said.slot("target"), said.slot("direction"))
            if lane in LANES:
                return Steer(lane)
            return self._unreachable(said, track, phrases) if lane is None else ask.help

        return (yield from self.take(player, CardPrompt(context, ask), move, phrases))

    def _power(self, player: str) -> Script[list[Event]]:
        context = self._context
        phrases = [word("power_phrases", power) for power in POWERS]
        fields = {"player": named(player), "choices": choices(phrases)}

        def question() -> list[Part]:
            if self._is_for_experts:
                return [context.line("evenings.which_power", **fields)]
            return [Sound("die"), context.line("bunnies.wild", **fields)]

        ask = Ask(
            question,
            ("take",),
            context.line("bunnies.wild_help", **fields),
            phrases[1],
            [
                Offer(
                    word("offers", "take", power=word("powers", p)),
                    Command("take", {"power": p}, text=name),
                    [name],
                )
                for p, name in zip(POWERS, phrases, strict=True)
            ],
            costly=True,
        )
        prompt = CardPrompt(context, ask)
        return (
            yield from self.take(
                player, prompt, lambda said: TakePower(said.slot("power")), phrases
            )
        )

    def take(
        self,
        player: str,
        prompt: Prompt,
        move: Callable[[Decision], Move | str],
        phrases: list[str],
    ) -> Script[list[Event]]:
        """Asks until the player's answer is a move. `move` returns the reason when it is none."""
        context = self._context
        while True:
            said = yield from prompt.answer()
            if who_spoke(context, self._match.setup, said, player) != player:
                prompt.refuse(context.line("common.not_your_turn", player=named(player)))
                continue
            made = move(said)
            if isinstance(made, str):
                prompt.refuse(made)
                continue
            try:
                events = self._match.commit(made)
            except NoSuchCard as lacking:
                fields = {"direction": lacking.direction, "choices": choices(phrases)}
                prompt.refuse(context.line("bunnies.no_such_card", **fields))
            else:
                # A second card in the same breath would answer a track that nobody has heard.
                context.chain.drop_rest()
                return events

    def _ways(self, player: str, track: Track, held: list[str]) -> dict[str, str]:
        """For each thing that can be reached, from the left, a card that gets there."""
        hand = self._game.hand(player)
        slips = track.banana and self._game.purse.holders.get("abs") != player
        ways = {}
        for target in dict.fromkeys(track.lanes.values()):
            lanes = [lane for lane, thing in track.lanes.items() if thing == target]
            if cards := [lane for lane in lanes if lane in held]:
                ways[target] = max(cards, key=lambda lane: hand[lane])
            elif target in SAFE and "turbo" in held and not slips:
                ways[target] = "turbo"
        return ways

    def _card_question(self, player: str, track: Track | None, phrases: list[str]) -> list[Part]:
        context, game = self._context, self._game
        fields = {"player": named(player), "choices": choices(phrases)}
        if track is None:
            return [context.line("bunnies.warm_up", stage=game.stage, **fields)]
        if phrases == ["yes"]:
            return [context.line("bunnies.no_way_round", **fields)]
        if context.little or self._is_short:
            return [context.line("little_race.choose", **fields)]
        held = wording.held(game.hand(player))
        warns = track.banana and "turbo" in held
        key = "bunnies.your_turn" if len(held) == 4 else "bunnies.your_turn_with"
        question = context.line(
            key,
            lanes=wording.lanes(context, track),
            banana=context.line("bunnies.banana") if warns else "",
            **fields,
        )
        return [Sound("banana"), question] if warns else [question]

    def _unreachable(self, said: Decision, track: Track | None, phrases: list[str]) -> str:
        target = said.slot("target")
        if target not in SAFE or self._is_short:
            thing = wording.little_name(target)
            return self._context.line("little_race.not_here", thing=thing, choices=choices(phrases))
        there = track is not None and target in track.lanes.values()
        key = "bunnies.out_of_reach" if there else "bunnies.not_on_track"
        return self._context.line(key, target=word("targets", target), choices=choices(phrases))


def _targets(ways: dict[str, str]) -> list[str]:
    return [wording.little_name(target) for target in ways]


def _best_first(ways: dict[str, str]) -> dict[str, str]:
    return {target: ways[target] for target in SAFE if target in ways} | ways


def _best_cards(ways: dict[str, str], held: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([*(ways[target] for target in SAFE if target in ways), *held]))


def _offers(directions: list[str]) -> list[Offer]:
    return list(map(_offer, directions))


def _choices(track: Track | None, held: Sequence[str]) -> list[Offer]:
    """As they were told: the lanes from the left."""
    things = track.lanes if track else {}
    return [_offer(card, *wording.names(things.get(card))) for card in held]


def _offer(direction: str, *names: str) -> Offer:
    action = word("offers", "card", direction=direction)
    return Offer(action, command_for(direction), (word("directions", direction), *names))


def _thing_offers(ways: dict[str, str]) -> list[Offer]:
    return [
        Offer(
            word("offers", "drive", thing=(name := wording.little_name(target))),
            Command("steer", {"target": target}, text=name),
            (name, *wording.names(target)),
            is_tried=target not in SAFE,  # so that "you pick" is no crash
        )
        for target in ways
    ]
