"""An emoji or a drawing for everything in the race."""

_ART = "/games/bunnies/art.svg#"

THINGS = {
    **{name: _ART + name for name in ("coin", "clear", "obstacle", "stones", "neanderthal")},
    **{"die": "🎲", "banana": "🍌", "barriers": "🚧", "pretzel man": "🥨", "grandma": "👵"},
    **{"mouse": "🐁", "hedgehog": "🦔", "dinosaur": "🦖", "elephant": "🐘", "gorilla": "🦍"},
    **{"penguin": "🐧", "cow": "🐄", "sheep": "🐑", "pig": "🐖", "cat": "🐈", "horse": "🐎"},
}
KEEPSAKES = {"carrot": "🥕", "ball": "⚽", "hat": "🎩"}
PRIZES = {
    **{"abs": "🛑", "net": "🥅", "starter": "🚩"},
    **{"wild": "❓", "rocket": "🚀", "coin": THINGS["coin"]},
}
PICTURES = {
    "game bunnies": _ART + "cover",
    **{f"play {card}": _ART + card for card in ("left", "straight", "right", "turbo")},
    **{f"steer {thing}": picture for thing, picture in THINGS.items()},
    **{f"take {power}": picture for power, picture in PRIZES.items()},
    **{f"sound {name}": THINGS[name] for name in ("coin", "die", "banana")},
    **{f"sound lane_{name}": THINGS[name] for name in ("coin", "die", "clear", "obstacle")},
    **{"sound crash": "💥", "sound skid": "🍌", "sound rocket": "🚀", "sound finish": "🏁"},
    **{"sound count": "🚦", "sound go": "🚦", "sound power": "⚡", "sound racer": "📯"},
    **{"stop": _ART + "stop", "track": "🛣️", "powers": "⚡", "stockpile": "💰"},
    **{"pace fair": "⚖️", "pace rowdy": "📣", "pace turns": "🔄"},
    **{"deck fresh": "🌱", "deck classic": "🃏", "course farm": "🚜", "course": THINGS["coin"]},
    **{"replay short": "⏩", "replay": "🎬"},
    **{f"word {thing}": picture for thing, picture in THINGS.items()},
    **{"word dice": THINGS["die"], "word gorillas": THINGS["gorilla"], "word crash": "💥"},
    **{"word bunny": _ART + "cover", "word turbo": _ART + "turbo", "word prize": "🏁"},
    **{"badge pit_crew": "🔧", "badge champion": "🥕", "badge clean_wheels": "✨"},
    **{"badge lightning": "⚡", "badge daily_driver": "📅", "badge boss_beater": "👑"},
    "badge sharp_ears": "👂",
}
