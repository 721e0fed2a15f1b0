"""Tracks, hands and scores in words."""

from collections import Counter
from collections.abc import Mapping

from engine.bunnies.cards import DIRECTIONS, SAFE, Track
from engine.bunnies.rules import Bunnies
from grammars.narration import amount, listed, named, script, word
from voice.cues import Call, Sound
from voice.host.context import Context


def call(context: Context, track: Track) -> Call:
    left, straight, right = (call_word(thing) for thing in track.lanes.values())
    banana = context.line("bunnies.call_banana") if track.banana else ""
    text = context.line("bunnies.call", banana=banana, left=left, straight=straight, right=right)
    sounds = [Sound(f"lane_{_kind(thing)}", direction=way) for way, thing in track.lanes.items()]
    in_sounds = context.settings.calls == "sounds"
    return Call((left, straight, right), track.banana, text, tuple(sounds) if in_sounds else ())


def call_word(thing: str) -> str:
    return word("calls", _kind(thing))


def _kind(thing: str) -> str:
    return thing if thing in SAFE else "obstacle"


def little_name(thing: str, with_article: bool = False) -> str:
    """What a small child is told to call it."""
    if thing in SAFE:
        return call_word(thing)
    bare, whole = script()["words.little_things"][thing]
    return str(whole if with_article else bare)


def names(thing: str | None) -> list[str]:
    """What a player may call an obstacle. The good things are words of the grammar."""
    if thing is None or thing in SAFE:
        return []
    others = script()["words.also_called"].get(thing, ())
    return [word("things", thing).lower(), *others, thing, little_name(thing).lower()]


def lanes(context: Context, track: Track) -> str:
    """The track in full, with the obstacles' real names."""
    things = {lane: word("things", thing) for lane, thing in track.lanes.items()}
    if len(set(things.values())) == 1:
        return context.line("bunnies.lanes_alike", thing=things["left"])
    return context.line("bunnies.lanes", **things)


def card_played(context: Context, game: Bunnies) -> tuple[Sound, str]:
    """The top card, where there is time to tell it. Small children hear where it leads."""
    card = game.pile[-1]
    sound, player = Sound("card", card.player, card.direction), named(card.player)
    if len(game.pile) == 1:
        return sound, context.line("bunnies.warmed_up", player=player, direction=card.direction)
    target = game.pile[-2].track.lanes.get(card.direction)
    if context.little and game.pace == "turns" and target:
        if target not in SAFE:
            thing = little_name(target, with_article=True)
            return sound, context.line("bunnies.heads_into", player=player, thing=thing)
        return sound, context.line(
            "bunnies.heads_for", player=player, target=word("targets", target)
        )
    return sound, context.line("bunnies.plays", player=player, direction=card.direction)


def hand(cards: Counter[str]) -> str:
    return listed(f"{cards[card]} {word('directions', card)}" for card in held(cards))


def held(cards: Counter[str]) -> list[str]:
    return [direction for direction in DIRECTIONS if cards[direction]]


def standings(scores: Mapping[str, float]) -> str:
    """The leader first."""
    ranked = sorted(scores, key=lambda player: -scores[player])
    return ", ".join(f"{named(player)} {amount(scores[player])}" for player in ranked)
