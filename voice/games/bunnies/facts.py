"""Whatever a sighted player could see on the table during Crash Test Bunnies."""

from collections.abc import Sequence

from engine.bunnies.cards import SAFE
from engine.bunnies.events import Verdict
from engine.bunnies.farm_course import FarmCourse
from engine.bunnies.purse import POWERS
from engine.bunnies.rules import Bunnies, Phase
from engine.bunnies.short_course import ShortCourse
from engine.game import Setup
from grammars.narration import choices, counted, joined, listed, named, word, words
from voice.decision import Decision
from voice.games.bunnies import farm, wording
from voice.games.bunnies.who import who_spoke
from voice.host.context import Context
from voice.host.match import Match
from voice.host.narrator import Part


def answer(context: Context, match: Match[Bunnies], said: Decision) -> list[Part] | str | None:
    game, setup = match.game, match.setup
    asker = who_spoke(context, setup, said, game.turn if game.turn in setup.people else None)
    askers = [asker] if asker else setup.people
    match said.intent:
        case "cards" | "powers" if isinstance(game, ShortCourse):
            return context.line("little_race.no_cards")
        case "track" | "hint" if isinstance(game, FarmCourse) and not game.over:
            return farm.hint(context, game)
        case "track" | "hint" if isinstance(game, ShortCourse) and not game.over:
            things = map(wording.little_name, game.pile[-1].track.lanes.values())
            return context.line(
                "little_race.help", player=named(str(game.turn)), choices=choices(things)
            )
        case "status" if said.about == "stage" and not game.over:
            return context.line("bunnies.which_stage", stage=game.stage)
        case "status":
            return status(context, game)
        case "score":
            return score(context, game)
        case "cards" if said.about and set(askers) <= set(setup.people):
            return joined(*(_count_of(context, game, player, said.about) for player in askers))
        case "cards":
            return cards(context, game, setup, askers)
        case "turn":
            if game.turn:
                return context.line("common.turn", player=named(game.turn))
            return context.line(f"bunnies.nobody_in_{game.phase.name.lower()}")
        case "track" | "hint":
            return _track(context, game)
        case "powers" if (power := said.about or said.slot("power")) in POWERS:
            return _holder(context, game, power)
        case "explain":
            return context.line(f"answers.explain_{said.about}")
        case "why":
            return _last_crash(context, match, askers)
        case "powers":
            return joined(*(_holder(context, game, power) for power in POWERS))
        case "stockpile":
            return context.line("bunnies.stockpile", coins=counted(game.purse.stockpile, "coin"))
    return None


def status(context: Context, game: Bunnies) -> str:
    if isinstance(game, ShortCourse) and not game.over:
        return joined(context.line("little_race.status", stage=game.stage), score(context, game))
    where = context.line(
        f"bunnies.status_{game.phase.name.lower()}",
        stage=game.stage,
        hands=", ".join(f"{named(p)} {game.hand(p).total()}" for p in game.players),
        unjudged=counted(game.unjudged, "card"),
    )
    return joined(where, score(context, game))


def score(context: Context, game: Bunnies) -> str:
    scores = game.scores if game.over else game.purse.coins
    return context.line("bunnies.score", standings=wording.standings(scores))


def summary(context: Context, match: Match[Bunnies], player: str) -> str:
    game = match.game
    if player not in game.players:
        return context.line("common.not_playing", player=named(player))
    scores = game.scores if game.over else game.purse.coins
    place = 1 + sum(score > scores[player] for score in scores.values())
    crashes = sum(isinstance(e, Verdict) and e.player == player and e.crashed for e in match.events)
    return context.line(
        "bunnies.summary",
        player=named(player),
        place=word("places", place),
        coins=counted(scores[player], "coin"),
        crashes=counted(crashes, "crash"),
    )


def cards(context: Context, game: Bunnies, setup: Setup, players: Sequence[str]) -> str:
    lines = []
    for player in players:
        if player not in game.players:
            lines.append(context.line("common.not_playing", player=named(player)))
            continue
        hand = game.hand(player)
        # Across a table you see how many cards a rival holds, but not which.
        shown = hand and player not in setup.bots
        held = wording.hand(hand) if shown else counted(hand.total(), "card")
        lines.append(context.line("bunnies.holds", player=named(player), cards=held))
    return joined(*lines)


def _count_of(context: Context, game: Bunnies, player: str, direction: str) -> str:
    held = counted(game.hand(player)[direction], f"{direction} card")
    return context.line("bunnies.holds", player=named(player), cards=held)


def _last_crash(context: Context, match: Match[Bunnies], players: Sequence[str]) -> str:
    verdicts = (event for event in reversed(match.events) if isinstance(event, Verdict))
    crash = next((v for v in verdicts if v.crashed and v.player in players), None)
    if crash is None:
        return context.line("bunnies.no_crash")
    if crash.lane is None:
        return context.line("bunnies.why_slipped", player=named(crash.player))
    safe = [lane for lane, thing in crash.track.lanes.items() if thing in SAFE]
    return joined(
        context.line("commentary.cut_in", rival=named(crash.cut_in), player=named(crash.player))
        if crash.cut_in
        else "",
        context.line(
            "bunnies.why_crashed",
            player=named(crash.player),
            direction=crash.lane,
            thing=word("things", crash.met),
            safe=listed(words("directions", safe), "or"),
        ),
    )


def _track(context: Context, game: Bunnies) -> str:
    if game.question:
        return wording.lanes(context, game.question.track)
    if game.phase is not Phase.RACE:
        return context.line("bunnies.no_track")
    track = game.pile[-1].track
    banana = context.line("bunnies.banana") if track.banana else ""
    return joined(wording.lanes(context, track), banana)


def _holder(context: Context, game: Bunnies, power: str) -> str:
    holder = game.purse.holders.get(power)
    player = named(holder) if holder else word("small", "nobody")
    return context.line("bunnies.holds", player=player, cards=word("powers", power))
