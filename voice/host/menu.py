"""Asks for whatever is needed to start a game and was not given."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from engine.moves import GAMES, Setup
from grammars import Command
from grammars.narration import choices, counted, listed, named, word
from grammars.text import NUMBER_WORDS
from voice.host import lessons
from voice.host.inputs import Said, SavedGame
from voice.host.prompt import Ask, Offer, Prompt
from voice.host.talk import Talk
from voice.host.waits import Script
from voice.host.wishes import CHANGES, Wishes

_ANSWERS = {"yes": True, "no": False, "skip": False, "start": False}


def choose(talk: Talk, wishes: Wishes, new: bool) -> Script[Setup | SavedGame]:
    """After a request for a `new` game, "continue" still works but is not offered."""
    return _Menu(talk, wishes, new).run()


def setup_for(talk: Talk, wishes: Wishes) -> Setup:
    """Where turns come as text with no timing, only turns pace can work."""
    return (replace(wishes, pace="turns") if talk.room.untimed else wishes).setup()


def describe(talk: Talk, setup: Setup) -> str:
    company = [counted(len(setup.people), "player")]
    if setup.bots:
        company.append(counted(len(setup.bots), f"{setup.skill} bot"))
    return talk.line(
        f"menu.table_{setup.game}",
        company=listed(company),
        pace=word("paces", setup.pace),
        animals=counted(setup.animals, "animal"),
        soggy=counted(setup.soggy, "soggy"),
    )


class _Menu:
    def __init__(self, talk: Talk, wishes: Wishes, wants_a_new_game: bool) -> None:
        self._talk = talk
        self._wants_a_new_game = wants_a_new_game
        self._wishes = wishes
        self._wants_lesson = False

    def run(self) -> Script[Setup | SavedGame]:
        if saved := (yield from self._game()):
            return saved
        if not self._talk.room.untimed:
            yield from self._people()
            yield from self._first_time()
        if self._wants_lesson:
            yield from lessons.lesson(self._talk, self._setup)
        if not self._talk.room.untimed:
            yield from self._last_changes()
        return self._setup

    @property
    def _setup(self) -> Setup:
        return setup_for(self._talk, self._wishes)

    def _game(self) -> Script[SavedGame | None]:
        talk, saved = self._talk, self._talk.room.unfinished(self._wishes.game)
        if saved and self._wishes.game:
            question = talk.line("menu.continue_that", game=word("games", saved.setup.game))
            intents = ("yes", "no", "skip", "continue", "new_game")
            said = yield from self._ask(lambda: question, intents, question, "yes")
            return saved if said.intent in ("yes", "continue") else None
        offers = [
            Offer(word("offers", "game", game=word("games", game)), Command("game", {"game": game}))
            for game in GAMES
        ]
        offered = saved and not self._wants_a_new_game
        key = "menu.which_game_or_continue" if offered else "menu.which_game"
        fields = {"game": word("games", saved.setup.game)} if saved else {}
        while self._wishes.game is None:
            said = yield from self._ask(
                lambda: talk.line(key, **fields),
                ("continue", "start"),
                talk.line(f"{key}_help", **fields),
                "bunnies",
                offers,
            )
            if said.intent == "continue":
                if saved:
                    return saved
                talk.reply(talk.line("menu.nothing_saved"))
        return None

    def _people(self) -> Script[None]:
        talk = self._talk
        if self._wishes.people:
            return
        talk.reply(talk.line("menu.chosen", game=word("games", self._setup.game)))
        offers = [
            Offer(word("offers", "players", players=counted(n, "player")), _players(n))
            for n in range(1, 5)
        ]
        help_ = talk.line("menu.how_many_help")
        while not self._wishes.people:
            yield from self._ask(lambda: talk.line("menu.how_many"), (), help_, "one", offers)
        if len(self._wishes.people) > 1:
            yield from self._starter(self._wishes.people)

    def _starter(self, people: tuple[str, ...]) -> Script[None]:
        talk = self._talk
        talk.reply(talk.line("menu.colours", count=len(people), colours=listed(map(named, people))))
        question = talk.line(f"menu.starter_{self._setup.game}", colours=choices(people))
        offers = [
            Offer(word("offers", "starter", player=named(p)), Command("colour", player=p))
            for p in people
        ]
        while self._wishes.people == people:
            said = yield from self._ask(
                lambda: question, ("colour", "skip"), question, people[0], offers
            )
            if said.intent == "skip":
                return
            if said.named in people:
                first = people.index(said.named)
                self._wishes = replace(self._wishes, people=people[first:] + people[:first])
                talk.reply(talk.line("menu.starts", player=named(people[first])))
                return
            if said.named:
                talk.reply(talk.line("common.not_playing", player=named(said.named)))

    def _first_time(self) -> Script[None]:
        talk = self._talk
        if talk.games_played(self._setup.game):
            return
        while self._wishes.little is None:
            if (little := (yield from self._yes_or_no("menu.little"))) is not None:
                self._wishes = replace(self._wishes, little=little)
                talk.set_little(little)
                talk.reply(talk.line("menu.for_little_ones" if little else "menu.for_big_ones"))
        while not self._wants_lesson:
            if (wanted := (yield from self._yes_or_no("menu.lesson"))) is not None:
                self._wants_lesson = wanted
                return

    def _yes_or_no(self, key: str) -> Script[bool | None]:
        """None if the answer was a change to the table instead."""
        question = self._talk.line(key)
        help_ = self._talk.line("common.help_yes_no", question=question)
        said = yield from self._ask(lambda: question, _ANSWERS, help_, "yes")
        return _ANSWERS.get(str(said.intent))

    def _last_changes(self) -> Script[None]:
        talk = self._talk
        while True:
            options = talk.line(f"menu.options_{self._setup.game}")
            said = yield from self._ask(
                lambda: talk.line("menu.ready", table=describe(talk, self._setup)),
                ("start", "yes", "continue", "skip", "no", "options"),
                talk.line("menu.ready_help", options=options),
                "start",
                [Offer(word("offers", "start"), Command("start"))],
            )
            if said.intent in ("start", "yes", "continue", "skip"):
                return
            if said.intent == "lesson":
                yield from lessons.lesson(talk, self._setup)
            elif said.intent in ("no", "options"):
                talk.reply(options)

    def _ask(
        self,
        question: Callable[[], str],
        intents: Collection[str],
        help_: str,
        example: str,
        offers: Sequence[Offer] = (),
    ) -> Script[Said]:
        """Takes any change to the table at any question: nobody need wait for the right one."""
        talk = self._talk
        ask = Ask(lambda: [question()], (*intents, *CHANGES, "lesson"), help_, example, offers)
        said = yield from Prompt(talk, ask).answer()
        if said.intent in CHANGES:
            self._wishes = self._wishes.changed_by(said)
            talk.set_little(bool(self._wishes.little))
        if said.intent == "lesson" and "options" not in intents:
            self._wants_lesson = True
            talk.reply(talk.line("menu.lesson_later"))
        elif said.command and said.intent in CHANGES and said.intent not in ("game", "players"):
            talk.reply(talk.line("menu.noted", heard=said.command.text))
        return said


def _players(count: int) -> Command:
    return Command("players", {"count": count}, text=NUMBER_WORDS[count])
