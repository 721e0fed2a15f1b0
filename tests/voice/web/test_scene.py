"""What the pages are shown, tick by tick, while a narrator takes its time."""

import re
from importlib.resources import files

import pytest

from engine.bunnies.cards import LANES
from engine.cruise.rules import Cruise
from grammars import load_grammar
from tests.support.sitting import Sitting, practised
from voice.cues import Call
from voice.host.hosted_game import GAMES
from voice.web.buttons import button, commands_of, picture_for
from voice.web.scene import Scene


class Watched(Sitting):
    """`shown` has each new drawing, with the lines that had been told by then."""

    def __init__(self, *table, **options):
        super().__init__(*table, slow=True, settle=False, **{"settings": practised()} | options)
        self.scene, self.shown = Scene(self.session), []
        self.session.subscribe(self.scene.note)
        advance = self.session.advance

        def advance_and_look(tick):
            advance(tick)
            self.scene.refresh()
            drawing = self.scene.stage()["drawing"]
            if not self.shown or drawing != self.shown[-1][0]:
                self.shown.append((drawing, len(self.lines)))

        self.session.advance = advance_and_look
        self.wait(0.01)
        self.settle()

    @property
    def drawing(self):
        return self.shown[-1][0]

    def offered(self, rank="main"):
        return [one for one in self.scene.buttons() if one.rank == rank]

    def touch(self, button):
        self.session.press(button.command, self.now)
        self.wait(0.01)
        self.settle()

    def play_on(self):
        """Takes the first answer to every question, and plays any card to every call."""
        while not self.game.over:
            if self.scene.is_racing:
                self.type(next(iter(self.game.hand("red")), "stop"))
            else:
                self.touch(self.offered()[0])


def test_two_cruises_that_differ_only_inside_their_suitcases_are_shown_alike():
    one, other = (Watched("cruise", "red", seed=seed) for seed in (1, 2))
    assert Cruise(["red"], 1).open(1)[0].animal != Cruise(["red"], 2).open(1)[0].animal
    for table in (one, other):
        table.drawing["line"].sort(key=lambda animal: animal["name"])
    assert one.drawing | {"noah": 0} == other.drawing | {"noah": 0}
    opening = [[b for b in t.offered() if b.command.intent == "open"] for t in (one, other)]
    assert opening[0] == opening[1] and len(opening[0]) == 15


def test_a_suitcase_is_shown_open_only_once_it_is_named_and_then_shuts_again():
    table = Watched("cruise", "red")
    number = next(n for n in range(1, 16) if Cruise(["red"], 1).open(n)[0].animal)
    table.type(f"open {number}", settle=False)
    assert table.drawing["open"] is None
    table.until(lambda: table.drawing["open"])
    assert table.drawing["open"]["animal"]["name"] == table.of("opened")[0]["animal"]
    table.settle()
    table.wait(3)
    assert table.drawing["open"] is None


@pytest.mark.parametrize("deck", ["classic", "fresh"])
def test_a_road_is_shown_only_as_its_call_ends(deck):
    table = Watched("bunnies", "red", deck=deck)
    table.type("left")
    for card in ("left", "right", "straight", "turbo"):
        table.type(card, settle=False)
        table.until(lambda: isinstance(next(iter(table.session.queued), None), Call))
        call, calls = table.session.queued[0], len(table.calls)
        table.wait(0.01)
        while len(table.calls) == calls:
            assert table.drawing["road"] is None and not table.scene.stage()["illustrations"]
            table.wait(0.01)
        lanes = [thing["id"] for thing in table.drawing["road"]["lanes"]]
        assert lanes == [{"block": "obstacle", "dice": "die"}.get(w, w) for w in call.words]
        assert not any(racer["steered"] for racer in table.drawing["racers"])


@pytest.mark.parametrize(("skill", "replay"), [("normal", "full"), ("boss", "short")])
def test_the_replay_acts_out_real_cards_as_they_are_told_and_ends_on_the_real_scores(skill, replay):
    table = Watched("bunnies", "red", skill=skill, deck="fresh", settings=practised(replay=replay))
    table.play_on()
    acts = {d["act"]["number"]: (d, told) for d, told in reversed(table.shown) if d["act"]}
    cards = [(v["player"], v["lane"], [v["track"][n] for n in LANES]) for v in table.of("verdict")]
    assert len(acts) >= (20 if replay == "full" else 1)
    for drawing, told in acts.values():
        act, road = drawing["act"], [thing["id"] for thing in drawing["road"]["lanes"]]
        assert (act["player"], act["lane"], road) in cards
        # A sound may lead into its line.
        name = next(s["name"] for s in table.scene.seats() if s["colour"] == act["player"])
        assert name in " ".join(table.lines[told - 1 : told + 1])
    assert table.drawing["result"]["scores"] == table.of("end")[0]["scores"]


@pytest.mark.parametrize("course", ["short", "farm"])
def test_a_little_race_is_played_to_its_end_by_the_pictures_alone(course):
    table = Watched("bunnies", "red", little=True, course=course)
    assert len({one.picture for one in table.offered()}) == len(table.offered()) >= 2
    table.play_on()
    moves = table.of("visit" if course == "farm" else "verdict")
    assert len({d["act"]["number"] for d, _ in table.shown if d["act"]}) == len(moves)
    assert table.drawing["result"]["winners"] == table.of("end")[0]["winners"]


def test_a_badge_has_its_own_picture_when_it_is_earned_and_when_it_is_asked_for(home):
    for _ in range(5):
        table = Watched("cruise", "red", home=home, animals=2, soggy=0)
        while not table.game.over:
            table.type(f"open {table.game.remaining[len(table.of('opened')) % 2 - 1]}")
        table.autosave.close()
    badge = {"colour": "red", "picture": "⚓", "label": "Badge", "figure": "Deckhand"}
    assert badge in table.scene.stage()["trophies"]
    table = Watched("cruise", "red", home=home)
    assert table.scene.stage()["trophies"] == []
    table.touch(next(one for one in table.offered("more") if one.id == "records badges"))
    assert table.scene.stage()["trophies"] == [badge]
    table.autosave.close()
    assert all(picture_for(f"badge {b.name}") for game in GAMES.values() for b in game.badges)


def test_a_lesson_shows_what_it_talks_about():
    table = Watched("cruise", "red")
    table.type("lesson")
    assert table.scene.kind == "lesson" and "🐈" in table.scene.stage()["illustrations"]
    assert [one.id for one in table.offered()] == ["open number 7"]


def test_the_races_lesson_is_driven_on_the_road_and_leaves_the_game_alone():
    table = Watched("bunnies", "red")
    table.type("lesson")
    while table.scene.kind == "lesson":
        table.touch(table.offered()[0])
    lanes = [drawing["act"]["lane"] for drawing, _ in table.shown if drawing["act"]]
    assert list(dict.fromkeys(lanes)) == ["left", "straight", "right"]
    assert table.drawing["road"] is None and table.of("card") == []


@pytest.mark.parametrize("topic", ["menu", "bunnies", "cruise"])
def test_every_command_has_a_picture_of_its_own_kind_and_every_drawing_exists(topic):
    buttons = [button(command, "more", {}) for command in commands_of(load_grammar(topic))]
    assert [one.id for one in buttons if one.picture == "💬" and "captions" not in one.id] == []
    pictures = {one.picture for one in buttons}
    pictures |= set(GAMES[topic].view.pictures.values() if topic in GAMES else ())
    for folder, name in re.findall(r"/(?:games/)?(\w+)/art\.svg#(\w+)", " ".join(pictures)):
        where = (
            files("voice.web") / folder if folder == "static" else files(GAMES[folder].view.package)
        )
        assert f'id="{name}"' in (where / "art.svg").read_text()
