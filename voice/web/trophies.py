"""Wins and records as pictures, for as long as the narrator's last words were about them."""

from collections.abc import Iterator, Mapping

from engine.seats import COLOURS
from grammars.narration import named, script
from voice.host.context import Context
from voice.host.hosted_game import GAMES
from voice.host.view import LineEntries
from voice.web.buttons import picture_for

_OWNERS = ("player", "players", "winner")  # the fields that may say whose it is


def trophies_in(context: Context, lines: LineEntries) -> Iterator[dict[str, object]]:
    colours = {named(colour): colour for colour in COLOURS}
    for key, fields in lines:
        colour = colours.get(next((str(fields[name]) for name in _OWNERS if name in fields), ""))
        for kind, figure, own_picture in _shown(context, key, fields, colour):
            picture, label = script()["buttons.trophies"][kind]
            shown = {"picture": own_picture or picture, "label": label, "figure": str(figure)}
            yield {"colour": colour, **shown}


def _shown(
    context: Context, key: str, fields: Mapping[str, object], colour: str | None
) -> Iterator[tuple[str, object, str | None]]:
    if key in ("people.wins", "people.no_games") and colour:
        won = context.roster.player(colour).won
        yield "wins", sum(won.get(game, 0) for game in GAMES), None
    elif key == "people.no_best":
        yield "best", 0, None
    elif key in ("evenings.new_badge", "evenings.has_badges"):
        told = str(fields.get("badge") or fields["badges"])
        for badge, title in script()["evenings.badges"].items():
            if title in told:
                yield "badge", title, picture_for(f"badge {badge}")
    elif key in ("evenings.quickest", "evenings.quickest_alone", "evenings.photo_finish"):
        yield "photo" if "winner" in fields else "quickest", fields["seconds"], None
    elif "best" in fields:
        yield "record" if "old" in fields else "best", fields["best"], None
