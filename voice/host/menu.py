"""Asks for whatever is needed to start a game and was not given."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from engine.game import SavedGame, Setup
from engine.seats import COLOURS
from grammars import Command
from grammars.narration import choices, counted, listed, named, word
from grammars.people import name_of_each, names_in
from grammars.text import NUMBER_WORDS
from voice.decision import Decision
from voice.family import LastTable
from voice.host import lessons, naming, table_changes, teams
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.game_options import GameOptions, change_intents
from voice.host.hosted_game import GAMES
from voice.host.name_prompts import TypedCheck
from voice.host.prompt import Ask, Confirmation, Prompt, also_yes, yes_or_no
from voice.host.waits import Script

_NAMES_RECALLED = 4
_ANSWERS = {"yes": True, "no": False, "skip": False, "start": False}


def choose(context: Context, game_options: GameOptions, new: bool) -> Script[Setup | SavedGame]:
    """After a request for a `new` game, "continue" still works but is not offered."""
    return _Menu(context, game_options, new).run()


def setup_for(context: Context, game_options: GameOptions) -> Setup:
    """Small children alone get their own game. Beside older players, they get one with no clock."""
    game_options = game_options.here_and_now(context.capabilities)
    levels = [context.roster.level(player) for player in game_options.people or ()]
    if game_options.little is None and levels and all(levels):
        game_options = replace(game_options, little=True)
    chosen = {name: value for name, value in game_options.chosen.items() if value is not None}
    for game in GAMES.values():
        if context.capabilities.untimed:
            game_options = game_options.choosing(game.untimed_options)
        elif any(levels):
            game_options = game_options.choosing({**game.untimed_options, **chosen})
    return game_options.setup()


def describe(context: Context, setup: Setup) -> str:
    company = [counted(len(setup.people), "player")]
    if setup.bots:
        company.append(counted(len(setup.bots), f"{setup.skill} bot"))
    fields = GAMES[setup.game].table_fields(setup)
    return context.line(f"menu.table_{setup.game}", company=listed(company), **fields)


class _HowMany(Prompt):
    def in_context(self, said: Decision) -> Decision:
        if said.command is None and len(names_in(said.text)) in range(2, len(COLOURS) + 1):
            return said.taken_as(Command("names", {"names": said.text}, text=said.text))
        return super().in_context(said)


class _Menu:
    def __init__(self, context: Context, game_options: GameOptions, wants_a_new_game: bool) -> None:
        self._context = context
        self._wants_a_new_game = wants_a_new_game
        self._game_options = game_options
        self._wants_lesson = False

    def run(self) -> Script[Setup | SavedGame]:
        if start := (yield from self._game()):
            return start
        if not self._context.capabilities.untimed:
            yield from self._people()
            yield from self._first_time()
        if self._wants_lesson:
            yield from lessons.lesson(self._context, self._setup)
        if not self._context.capabilities.untimed:
            yield from self._last_changes()
        return self._setup

    @property
    def _setup(self) -> Setup:
        return setup_for(self._context, self._game_options)

    def _game(self) -> Script[SavedGame | Setup | None]:
        context, saved = (
            self._context,
            self._context.capabilities.unfinished(self._game_options.game),
        )
        if saved and self._game_options.game:
            question = context.line("menu.continue_that", game=word("games", saved.setup.game))
            intents = ("yes", "no", "skip", "continue", "new_game")
            said = yield from self._ask(
                lambda: question, intents, question, "yes", (), also_yes(question)
            )
            return saved if said.intent in ("yes", "continue") else None
        offers = [_game_offer(game, place) for place, game in enumerate(GAMES, start=1)]
        offered = saved and not self._wants_a_new_game
        key = "menu.which_game_or_continue" if offered else "menu.which_game"
        fields = {"game": word("games", saved.setup.game)} if saved else {}
        last, options = context.roster.last_table, self._game_options
        has_other_plans = offered or self._wants_a_new_game or options.game or options.people
        if last and not has_other_plans and (yield from self._is_same_table(last)):
            return self._same_table(last)
        while self._game_options.game is None:
            said = yield from self._ask(
                lambda: context.line(key, **fields),
                ("continue", "start", "same_table"),
                context.line(f"{key}_help", **fields),
                next(iter(GAMES)),
                offers,
            )
            if said.intent == "continue":
                if wanted := context.capabilities.unfinished(said.about):
                    return wanted
                none = "menu.nothing_saved_of" if said.about else "menu.nothing_saved"
                context.reply(context.line(none, game=said.about and word("games", said.about)))
            elif said.intent == "same_table":
                if last := context.roster.last_table:
                    return self._same_table(last)
                context.reply(context.line("menu.no_last_time"))
        return None

    def _is_same_table(self, last: LastTable) -> Script[bool]:
        context, game = self._context, word("games", last.game)
        names = [player.name for player in context.roster.named_at(last).values()]
        key = "menu.same_table" if names else "menu.same_table_nameless"
        question = context.line(key, names=listed(names) if names else "")
        table = describe(context, GameOptions.as_before(last, 0).setup())
        help_ = context.line("menu.same_table_help", game=game, table=table)
        intents = ("yes", "no", "skip", "start", "same_table")
        said = yield from self._ask(lambda: question, intents, help_, "yes", (), also_yes(question))
        return said.intent in ("yes", "start", "same_table")

    def _same_table(self, last: LastTable) -> Setup:
        self._context.roster.seat_as(last.seats)
        self._context.hurry()
        return setup_for(self._context, GameOptions.as_before(last, self._game_options.seed))

    def _people(self) -> Script[None]:
        context = self._context
        if self._game_options.people:
            context.seat_people(self._game_options.people)
            return
        context.reply(context.line("menu.chosen", game=word("games", self._setup.game)))
        offers = [
            Offer(
                word("offers", "players", players=counted(n, "player")),
                _players(n),
                [NUMBER_WORDS[n]],
            )
            for n in range(1, 5)
        ]
        help_ = context.line("menu.how_many_help")
        while not self._game_options.people:
            yield from self._ask(
                lambda: context.line("menu.how_many"),
                (),
                help_,
                "one",
                offers,
                (),
                _HowMany,
            )
        context.seat_people(self._game_options.people)
        if not context.roster.names and (known := context.roster.absent_names[:_NAMES_RECALLED]):
            context.reply(context.line("menu.who_is_who", names=listed(known)))
        if len(self._game_options.people) > 1:
            yield from self._starter(self._game_options.people)

    def _take_names(self, names: list[str]) -> Script[None]:
        context = self._context
        context.roster.note_names(*names)
        question = context.line("menu.is_that_everyone", names=listed(names))
        if (yield from yes_or_no(context, question)):
            self._game_options = replace(self._game_options, people=COLOURS[: len(names)])
            yield from naming.give_names(context, dict(zip(COLOURS, names, strict=False)))
            if self._game_options.game is None:  # or else their colours come next
                context.reply(context.line("people.hello", player=listed(names)))

    def _take_any_names(self, said: Decision) -> Script[None]:
        """Of "me and Tom", which has given the number of players already."""
        context, people = self._context, self._game_options.people or ()
        found = name_of_each(said.text, context.roster.known)
        names = {c: n for c, n in zip(people, found, strict=False) if n}
        if len(found) != len(people) or not names or context.roster.names:
            return
        kind = Confirmation if said.spoken else TypedCheck
        if (yield from naming.are_seated_so(context, names, kind)):
            yield from naming.give_names(context, names)

    def _starter(self, people: tuple[str, ...]) -> Script[None]:
        context = self._context
        names = context.roster.names
        seats = [
            word("small", "seat" if p in names else "free_seat", name=names.get(p), colour=p)
            for p in people
        ]
        key = "menu.seats" if names or context.spoken_of else "menu.colours"
        context.reply(
            context.line(
                key, count=len(people), colours=listed(seats if names else map(named, people))
            )
        )
        called = choices(context.roster.called.get(colour, colour) for colour in people)
        question = context.line(f"menu.starter_{self._setup.game}", colours=called)
        offers = [
            Offer(
                word("offers", "starter", player=named(p)), Command("colour", player=p, text=p), [p]
            )
            for p in people
        ]
        while self._game_options.people == people:
            said = yield from self._ask(
                lambda: question, ("colour", "skip"), question, people[0], offers
            )
            if said.intent == "skip":
                return
            if said.named in people:
                first = people.index(said.named)
                self._game_options = replace(
                    self._game_options, people=people[first:] + people[:first]
                )
                context.reply(context.line("menu.starts", player=named(people[first])))
                return
            if said.named:
                context.reply(context.line("common.not_playing", player=named(said.named)))

    def _first_time(self) -> Script[None]:
        context = self._context
        is_first, last = not context.games_played(self._setup.game), context.roster.last_table
        # Small children may have gone to bed since last time, so their game is asked about again.
        if not (is_first or (last and last.little)):
            return
        while self._game_options.little is None and not self._setup.little:
            if (little := (yield from self._yes_or_no("menu.little"))) is not None:
                self._game_options = replace(self._game_options, little=little)
                context.set_little(little)
                context.reply(
                    context.line("menu.for_little_ones" if little else "menu.for_big_ones")
                )
        if is_first and not (context.roster.names or context.roster.absent_names):
            context.reply(context.line("menu.names_welcome"))
        while is_first and not self._wants_lesson:
            if (wanted := (yield from self._yes_or_no("menu.lesson"))) is not None:
                self._wants_lesson = wanted
                return

    def _yes_or_no(self, key: str) -> Script[bool | None]:
        """None if the answer was a change to the table instead."""
        question = self._context.line(key)
        help_ = self._context.line("common.help_yes_no", question=question)
        said = yield from self._ask(
            lambda: question, _ANSWERS, help_, "yes", (), also_yes(question)
        )
        return _ANSWERS.get(str(said.intent))

    def _last_changes(self) -> Script[None]:
        context = self._context
        while True:
            options = context.line(f"menu.options_{self._setup.game}")
            said = yield from self._ask(
                lambda: context.line("menu.ready", table=describe(context, self._setup)),
                ("start", "yes", "continue", "skip", "no", "options"),
                context.line("menu.ready_help", options=options),
                "start",
                [Offer(word("offers", "start"), Command("start"))],
            )
            if said.intent in ("start", "yes", "continue", "skip"):
                return
            if said.intent == "lesson":
                yield from lessons.lesson(context, self._setup)
            elif said.intent in ("no", "options"):
                context.reply(options)

    def _ask(
        self,
        question: Callable[[], str],
        intents: Collection[str],
        help_: str,
        example: str,
        offers: Sequence[Offer] = (),
        agreeing: Sequence[str] = (),
        kind: type[Prompt] = Prompt,
    ) -> Script[Decision]:
        """Takes any change to the table at any question: nobody need wait for the right one."""
        context = self._context
        every = (
            *intents,
            *change_intents(),
            "lesson",
            "team",
            "join" if context.people else "names",
        )
        ask = Ask(lambda: [question()], every, help_, example, offers, also_yes=agreeing)
        said = yield from kind(context, ask).answer()
        if said.intent in change_intents() and (limit := self._game_options.limit_met_by(said)):
            context.reply(context.line(limit))
            return said
        if said.intent in change_intents():
            self._game_options = self._game_options.changed_by(said)
            if self._game_options.people and context.people:
                context.seat_people(self._game_options.people)
            context.set_little(bool(self._game_options.little))
        yield from self._mind_the_people(said)
        if said.intent == "lesson" and "options" not in intents:
            self._wants_lesson = True
            context.reply(context.line("menu.lesson_later"))
        elif (
            said.command
            and said.intent in change_intents()
            and said.intent not in ("game", "players")
        ):
            context.reply(context.line("menu.noted", heard=said.command.text))
        return said

    def _mind_the_people(self, said: Decision) -> Script[None]:
        context, people = self._context, self._game_options.people or ()
        if said.intent == "names":
            yield from self._take_names(names_in(said.slot("names")))
        elif said.intent == "players" and not said.is_exact:
            yield from self._take_any_names(said)
            if said.about == "little":  # "me and my daughter, she's four"
                yield from self._help_the_child(people)
        elif said.intent == "team" and (team := (yield from teams.form(context, said))):
            self._seat(tuple(colour for colour in people if colour != team[1]))
        elif said.intent == "join":
            free = [colour for colour in COLOURS if colour not in people]
            names = yield from table_changes.newcomers(context, said)
            for colour, name in zip(free, names, strict=False):
                self._seat((*context.people, colour))
                yield from naming.give_names(context, {colour: name} if name else {})
                key = "people.joined" if name else "people.joined_nameless"
                context.reply(context.line(key, player=named(colour), colour=colour))
                yield from naming.settle_in(context, colour, said)
            if len(names) > len(free):
                context.reply(context.line("people.table_full"))

    def _help_the_child(self, people: tuple[str, ...]) -> Script[None]:
        """Who is listed last, unless last time's names have been recalled."""
        context, roster = self._context, self._context.roster
        context.seat_people(people)
        if any(map(roster.level, people)):
            return
        is_last = people[-1] not in roster.names or roster.has_introduced(roster.player(people[-1]))
        if child := people[-1] if is_last else (yield from naming.ask_who(context)):
            roster.set_level(child, is_little=True)
            context.speak_of(child)
            context.reply(context.line("menu.little_one", colour=child))

    def _seat(self, people: tuple[str, ...]) -> None:
        if people:
            self._game_options = replace(self._game_options, people=people)
            self._context.seat_people(people)


def _game_offer(game: str, place: int) -> Offer:
    name = word("games", game)
    names = [game, name.lower(), NUMBER_WORDS[place]]
    command = Command("game", {"game": game}, text=game)
    return Offer(word("offers", "game", game=name), command, names)


def _players(count: int) -> Command:
    return Command("players", {"count": count}, text=NUMBER_WORDS[count])
