"""People who share a name: which of them has come, and what tells them apart."""

from dataclasses import replace

from grammars import Command, load_grammar, normalise
from grammars.narration import choices, counted, listed, named, script, word
from grammars.people import tidy_name
from grammars.text import NUMBER_WORDS
from voice.decision import Decision
from voice.family import Player, folded
from voice.host.context import Context
from voice.host.name_prompts import TypedCheck, name_offers
from voice.host.prompt import Ask, Confirmation, yes_or_no
from voice.host.waits import Script


class _TagPrompt(Confirmation):
    """Takes any word that is no request, and any words with the name in them."""

    name = ""

    def in_context(self, said: Decision) -> Decision:
        text = str(said.slot("name") or said.text)
        has_the_name = folded(self.name) in folded(text)
        # "Dragon" is a fine thing to be called, though it names a suitcase too. "Six" is not.
        words, grammar = normalise(text).split(), load_grammar(self.context.topic)
        is_a_thing = len(words) == 1 and words[0] not in NUMBER_WORDS
        is_a_thing &= said.command is not None and grammar.cost([said.command]) == "move"
        if said.intent not in (None, "name") and not (has_the_name or is_a_thing):
            return said
        tag = tidy_name(text if has_the_name else _with_name(text, self.name))
        if tag is None or folded(tag) in self.context.roster.known:
            return replace(said, command=None)
        return replace(said.taken_as(Command("name", {"name": tag}, text=tag)), doubtful=False)


def identify(context: Context, colour: str, name: str) -> Script[Player | None]:
    """The remembered player who has just given this name, or None for a new one."""
    roster = context.roster
    namesakes = roster.family.called(name)
    # Whoever has said who they are, in another seat, is somebody else.
    candidates = [
        player
        for player in namesakes
        if roster.seat_of(player) in (None, colour) or not roster.has_introduced(player)
    ]
    candidates.sort(key=lambda player: (roster.seat_of(player) != colour, player.colour != colour))
    if len(namesakes) == len(candidates) == 1 and roster.seat_of(candidates[0]) in (None, colour):
        return candidates[0]
    kind = Confirmation if context.capabilities.voices else TypedCheck
    for player in candidates:
        question = context.line("people.is_namesake", who=described(player))
        if (yield from yes_or_no(context, question, kind)):
            return player
    return None


def tell_apart(context: Context, colour: str) -> Script[None]:
    """Lets the second of one name choose what to be called. Without that, colours do it."""
    roster, player = context.roster, context.roster.player(colour)
    others = [roster.player(seat) for seat in roster.names if seat != colour]
    is_shared = any(folded(o.name) == folded(player.name) and not o.tag for o in others)
    if player.tag or not is_shared or context.chain.is_handing_on:
        return
    tags = [_with_name(tag, player.name) for tag in script()["words.tags"]]
    question = context.line("people.tag", player=named(colour), tags=choices(tags))
    ask = Ask(lambda: [question], ("name", "no", "skip"), question, "skip", name_offers(tags))
    prompt = _TagPrompt(context, ask)
    prompt.name = player.name
    if tag := (yield from prompt.answer()).slot("name"):
        roster.update(colour, tag=tag)
        context.reply(context.line("people.tagged", player=named(colour)))


def described(player: Player) -> str:
    """Among people of one name."""
    if player.tag:
        return player.tag
    wordings, games = script()["people.namesake"], sum(player.played.values())
    facts = [wordings["colour"].format(colour=player.colour)] if player.colour else []
    if games or not facts:
        facts.append(wordings["games"].format(games=counted(games, "game")))
    return str(wordings["normal"]).format(name=player.name, facts=listed(facts))


def _with_name(tag: str, name: str) -> str:
    tag = tag.strip(" .!?").title()
    return word("small", "initialled" if len(tag) == 1 else "tagged", tag=tag, name=name)
