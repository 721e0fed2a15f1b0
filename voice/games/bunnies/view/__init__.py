"""Crash Test Bunnies, as a page is shown it. A road is drawn from the narrator's words alone."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.bunnies.cards import DIRECTIONS, LANES
from engine.bunnies.farm_course import FarmCourse
from engine.bunnies.rules import Bunnies, Phase
from engine.bunnies.short_course import ShortCourse
from grammars import Command
from grammars.narration import script
from voice.cues import Call, Cue, Sound
from voice.games.bunnies.view.pictures import KEEPSAKES, PICTURES, PRIZES, THINGS
from voice.games.bunnies.view.replay import JudgedCard, Replay, is_crash, met
from voice.host.context import Context
from voice.host.match import Match
from voice.host.outputs import GameEvent
from voice.host.view import GameView, LineEntries

_HUG = {"name": "hug", "picture": "💗"}


class RaceView(GameView):
    package = __name__
    pictures = PICTURES

    def __init__(self, context: Context, match: Match[Bunnies] | None) -> None:
        super().__init__(context, match)
        self._game = match.game if match else None
        self._stage = 1
        self._is_replay = False
        self._coins: Mapping[str, int] = {}
        self._hands: dict[str, dict[str, int]] = {}
        self._holders: dict[str, str] = {}
        self._steered: dict[str, str] = {}  # each racer's card for the latest call
        self._road: dict[str, Any] | None = None
        self._lights = 0  # 1 and 2 count down, and 3 is green
        self._replay = Replay()
        self._act: dict[str, Any] | None = None
        self._acts = 0
        self._clue: list[str] = []  # pictures of what is being said on the farm
        self._stopped_by: str | None = None
        self._ending: Mapping[str, Any] | None = None
        self._result: Mapping[str, Any] | None = None
        self.catch_up()

    def told(self, event: GameEvent) -> None:
        fields = event.fields
        match event.name:
            case "card":
                self._steered[fields["player"]] = fields["direction"]
                if held := self._hands.get(fields["player"]):
                    held[fields["direction"]] = max(0, held[fields["direction"]] - 1)
                if self._game and self._game.pace == "turns":
                    self._road = None
            case "stop":
                self._stopped_by, self._road = fields["player"], None
                coins = self._coins[fields["player"]] + fields["prize"]
                self._coins = {**self._coins, fields["player"]: coins}
            case "verdict":
                self._replay.add(fields)
                self._is_replay, self._stopped_by = not self._is_short, None
                if self._is_short:  # each move is told by itself
                    self._act_out(fields)
            case "visit":
                self._visit(fields)
            case "end":
                self._ending = fields

    def telling(self, cue: Cue, lines: LineEntries) -> None:
        name = cue.name if isinstance(cue, Sound) else ""
        self._lights = {"count": min(self._lights + 1, 2), "go": 3}.get(name, 0)
        if isinstance(cue, Call):
            self._road = self._act = None
        elif isinstance(cue, Sound) and cue.player and cue.direction in LANES and not self._game:
            self._practise(cue.player, cue.direction)
        if name == "win" and self._ending:
            self._result = self._ending
        if self._is_replay and lines:
            if card := self._replay.featured(lines):
                self._act_out(card)
            self._coins = (self._replay.latest() or {}).get("coins", self._coins)
        self._note_road(dict(lines))
        if lines:
            self._note_riddle(dict(lines))

    def called(self, call: Call) -> None:
        kinds = {said: kind for kind, said in script()["words.calls"].items()}
        self._show_road([kinds.get(said) for said in call.words], call.banana)
        self._steered = {}  # else a car would seem to be making for something on the new road

    def asked(self, choices: Sequence[Command]) -> None:
        """A small child is told only the things that can be driven to."""
        if self._game is None and self._act:  # the lesson has gone on
            self._road = self._act = None
        targets = [str(choice.slots["target"]) for choice in choices if "target" in choice.slots]
        if len(targets) == len(LANES):
            self._show_road(targets)
        elif targets and (game := self._game) and game.pile:
            track = game.question.track if game.question else game.pile[-1].track
            self._show_road([thing if thing in targets else None for thing in track.lanes.values()])

    def catch_up(self) -> None:
        if (game := self._game) is None:
            return
        if game.stage != self._stage:
            self._replay, self._steered, self._stopped_by = Replay(), {}, None
            if self._act:
                self._road = self._act = None
        self._stage, self._is_replay = game.stage, game.phase is Phase.REPLAY
        self._coins, self._holders = dict(game.purse.coins), dict(game.purse.holders)
        if self._is_short:
            self._holders = {}
        else:
            self._hands = {p: {d: game.hand(p)[d] for d in DIRECTIONS} for p in game.players}
        if game.over:
            self._result = {"scores": game.scores, "winners": list(game.leaders)}

    def drawing(self) -> dict[str, Any]:
        racers = [
            {
                "colour": player,
                "coins": coins,
                "hand": self._hands.get(player),
                "powers": [_prize(p) for p, holder in self._holders.items() if holder == player],
                "steered": self._steered.get(player),
            }
            for player, coins in self._coins.items()
        ]
        return {
            "stage": self._stage,
            "is_replay": self._is_replay,
            "racers": racers,
            "road": self._road,
            "lights": self._lights,
            "act": self._act,
            "is_farm": isinstance(self._game, FarmCourse),
            "is_fresh": self.match is not None and self.match.setup.options["deck"] == "fresh",
            "clue": self._clue,
            "stopped_by": self._stopped_by,
            "result": self._result,
        }

    def hand(self, player: str) -> Mapping[str, int]:
        return self._hands.get(player, {})

    @property
    def _is_short(self) -> bool:
        return isinstance(self._game, ShortCourse)

    def _note_road(self, lines: Mapping[str, Mapping[str, object]]) -> None:
        things = {said: thing for thing, said in script()["words.things"].items()}
        has_banana = "bunnies.banana" in lines
        if told := lines.get("bunnies.lanes"):
            self._show_road([things.get(told[lane]) for lane in LANES], has_banana)
        elif told := lines.get("bunnies.lanes_alike"):
            self._show_road([things.get(told["thing"])] * len(LANES), has_banana)

    def _note_riddle(self, lines: Mapping[str, Mapping[str, object]]) -> None:
        """Who keeps what is shown only while it is said: remembering it is the game."""
        game, told = self._game, lines.get("farm.keeps") or lines.get("farm.was_with")
        wanted = lines.get("farm.keeper") or lines.get("farm.robot_wants")
        self._clue = [KEEPSAKES[str(wanted["wanted"])], PRIZES["wild"]] if wanted else []
        if told:
            thing = KEEPSAKES.get(str(told.get("thing")), PRIZES["coin"])
            self._clue = [THINGS[str(told["animal"])], thing]
        if "farm.listen_to_three" in lines and isinstance(game, FarmCourse) and game.riddle:
            self._show_road(game.riddle.animals)
        elif lines.keys() & {"farm.listen", "farm.robot_wants", "farm.rule_keeper"}:
            self._road = self._act = None

    def _practise(self, player: str, lane: str) -> None:
        if self._road:
            thing = self._road["lanes"][LANES.index(lane)]
            self._drive(player, lane, False, thing if thing["id"] in ("coin", "die") else None)

    def _visit(self, visit: Mapping[str, Any]) -> None:
        there = [thing and thing["id"] for thing in self._road["lanes"]] if self._road else []
        if visit["animal"] not in there:
            self._show_road(there := [None, visit["animal"], None])
        prize = _prize("coin") if visit["animal"] == visit["holder"] else _HUG
        self._drive(visit["player"], LANES[there.index(visit["animal"])], False, prize)
        self._coins = visit["coins"]

    def _drive(
        self, player: str, lane: str | None, crashes: bool, prize: Mapping[str, str] | None
    ) -> None:
        self._acts += 1
        self._act = {"number": self._acts, "player": player, "lane": lane}
        self._act |= {"is_crash": crashes, "prize": prize}

    def _show_road(self, things: Sequence[str | None], has_banana: bool = False) -> None:
        self._road, self._act = {"lanes": list(map(_thing, things)), "banana": has_banana}, None

    def _act_out(self, card: JudgedCard) -> None:
        track, prize = card["track"], card["took"] or card["die"]
        self._show_road([track[lane] for lane in LANES], met(card) == "banana")
        prize = prize or ("coin" if met(card) == "coin" else None)
        self._drive(card["player"], card["lane"], is_crash(card), _prize(prize) if prize else None)
        if card["took"]:
            self._holders[card["took"]] = card["player"]
        if self._is_short:
            self._coins = card["coins"]


def _thing(thing: str | None) -> dict[str, str] | None:
    if thing is None:
        return None
    name = script()["words.things"].get(thing) or script()["words.calls"].get(thing, thing)
    return {"id": thing, "name": name, "picture": THINGS.get(thing, THINGS["obstacle"])}


def _prize(prize: str) -> dict[str, str]:
    return {"name": script()["words.powers"].get(prize, prize), "picture": PRIZES[prize]}
