"""Times people's cards and stops. The times are kept with a match's events, and not journalled."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from engine.bunnies.cards import SAFE, Track
from engine.bunnies.rules import Bunnies
from engine.game import Event
from grammars.narration import joined, named, script
from voice.cues import Sound
from voice.host.context import Context
from voice.host.match import Match
from voice.host.outputs import GameEvent

# Seconds.
PHOTO_FINISH = 0.4
QUICKEST_HUMAN = 0.1  # from a call's end; a card before this was chosen during the call
# A time is a best only from someone who listened: so many cards, and this share of them safe.
_FEWEST_CARDS, _SAFE_SHARE = 8, 0.7


@dataclass(frozen=True)
class Reacted(Event):
    player: str
    stage: int
    seconds: float  # from the end of the call to the start of the voice; 0 if that came first
    is_safe: bool


@dataclass(frozen=True)
class PhotoFinish(Event):
    stage: int
    winner: str
    rival: str
    seconds: float


def note_card(
    match: Match[Bunnies], player: str, direction: str, track: Track, seconds: float
) -> None:
    is_safe = not track.banana if direction == "turbo" else track.lanes[direction] in SAFE
    match.events.append(Reacted(player, match.game.stage, max(0.0, seconds), is_safe))


def note_second_stop(match: Match[Bunnies], winner: str, rival: str, seconds: float) -> None:
    has_a_person = {winner, rival} & set(match.setup.people)
    if 0 <= seconds <= PHOTO_FINISH and has_a_person and rival != winner:
        match.events.append(PhotoFinish(match.game.stage, winner, rival, seconds))


def usual_time(match: Match[Bunnies], player: str) -> float | None:
    """The game's median, if it can stand as a best."""
    cards = _cards(match, [player])
    is_attentive = len(cards) >= _FEWEST_CARDS and len(_safe(cards)) >= _SAFE_SHARE * len(cards)
    return round(median(card.seconds for card in cards), 2) if is_attentive else None


def tell_stage(context: Context, match: Match[Bunnies]) -> None:
    """Between the finish and the replay."""
    stage, people = match.game.stage, match.setup.people
    cards = [card for card in _cards(match, people) if card.stage == stage]
    photos = (e for e in match.events if isinstance(e, PhotoFinish) and e.stage == stage)
    photo = min(photos, key=lambda one: one.seconds, default=None)
    quickest = min(_safe(cards), key=lambda card: card.seconds, default=None)
    if cards:
        context.emit(_json(stage, cards, quickest, photo))
    if photo:
        context.tell(Sound("photo"), _of_the_photo(context, photo))
    has_time = not (photo and context.settings.replay == "short")
    if quickest and has_time and context.settings.detail != "brief":
        context.tell(_of_the_quickest(context, quickest, is_alone=len(people) == 1))


def answer(context: Context, match: Match[Bunnies] | None, people: Sequence[str]) -> str:
    """This game's times, or else each person's best."""
    return joined(*(_times_of(context, match, player) for player in people))


def in_words(seconds: float) -> str:
    return str(script()["evenings.seconds"]).format(amount=f"{seconds:.2f}")


def _of_the_photo(context: Context, photo: PhotoFinish) -> str:
    winner, seconds = named(photo.winner), max(photo.seconds, 0.01)
    if context.settings.replay == "short":
        return context.line("evenings.short_photo_finish", winner=winner, time=f"{seconds:.2f}")
    fields = {"winner": winner, "rival": named(photo.rival), "seconds": in_words(seconds)}
    return context.line("evenings.photo_finish", **fields)


def _of_the_quickest(context: Context, card: Reacted, is_alone: bool) -> str:
    player = named(card.player)
    if context.settings.replay == "short":
        return context.line("evenings.short_quickest", player=player, time=f"{card.seconds:.2f}")
    key = "quickest_early" if _is_early(card) else "quickest_alone" if is_alone else "quickest"
    return context.line(f"evenings.{key}", player=player, seconds=in_words(card.seconds))


def _times_of(context: Context, match: Match[Bunnies] | None, player: str) -> str:
    cards, fields = _cards(match, [player]) if match else [], {"player": named(player)}
    if cards:
        quickest = min(_safe(cards) or cards, key=lambda card: card.seconds)
        return context.line(
            "evenings.reaction_early" if _is_early(quickest) else "evenings.reaction",
            usual=in_words(median(card.seconds for card in cards)),
            quickest=in_words(quickest.seconds),
            **fields,
        )
    if (best := context.roster.player(player).best.get("bunnies/reaction/")) is not None:
        return context.line("bunnies.best_reaction", best=in_words(best), **fields)
    return context.line("evenings.no_reaction", **fields)


def _cards(match: Match[Bunnies], players: Sequence[str]) -> list[Reacted]:
    return [e for e in match.events if isinstance(e, Reacted) and e.player in players]


def _safe(cards: Sequence[Reacted]) -> list[Reacted]:
    return [card for card in cards if card.is_safe]


def _is_early(card: Reacted) -> bool:
    return card.seconds < QUICKEST_HUMAN


def _json(
    stage: int, cards: Sequence[Reacted], quickest: Reacted | None, photo: PhotoFinish | None
) -> GameEvent:
    def of(event: Reacted | PhotoFinish | None, *names: str) -> dict[str, object] | None:
        if event is None:
            return None
        return {name: getattr(event, name) for name in names} | {"seconds": round(event.seconds, 2)}

    reactions = {
        player: round(median(card.seconds for card in cards if card.player == player), 2)
        for player in dict.fromkeys(card.player for card in cards)
    }
    fields = {"quickest": of(quickest, "player"), "photo_finish": of(photo, "winner", "rival")}
    return GameEvent("times", {"stage": stage, "reactions": reactions, **fields})
