"""Makes the synthetic fixtures. No recogniser has a say in what they expect."""

from collections.abc import Callable
from pathlib import Path

from voice.audio import RATE
from voice.audio.files import AudioWriter
from voice.bench.names import NOTHING, SYNTHETIC
from voice.bench.phrases import CHATTER, ESSENTIAL, phrases_of
from voice.bench.scenario import LOUDSPEAKER, SHARED, VERSION
from voice.bench.stories import Story, stories
from voice.bench.tables import toml_lines
from voice.bench.voices import Voices
from voice.errors import BadInput

_LABEL = """\
# Synthetic fixtures

No person speaks in these files. `playbyear fixtures` makes them, and overwrites them when it is run
again. Each file's name ends with its voice: `flite-` voices are those of CMU Flite, and `system-`
voices and the narrator are the system's own (on Linux, eSpeak NG).

A clip expects the words that it was made from. A scenario expects what the rules give for those
words. The voices and wordings were chosen for being clear. So a pass shows that nothing has broken,
and not how well people are understood.
"""


def make_fixtures(folder: Path, voices: Voices, tell: Callable[[str], None]) -> None:
    """Writes only inside `folder`/synthetic."""
    top = folder / SYNTHETIC
    _write_text(top / "README.md", _LABEL)
    for grammar, essential in ESSENTIAL.items():
        clips = [
            (phrase, voice)
            for phrase in phrases_of(grammar)
            for voice in (voices.names if phrase in essential else voices.names[:1])
        ]
        for phrase, voice in clips:
            _write_clip(top / grammar / _file_name(phrase, voice), voices, phrase, voice)
        tell(f"Made {len(clips)} clips in {top / grammar}.")
    for n, talk in enumerate(CHATTER):
        voice = voices.names[n % len(voices.names)]
        _write_clip(top / NOTHING / _file_name(talk, voice), voices, talk, voice)
    tell(f"Made {len(CHATTER)} clips in {top / NOTHING}.")
    made: set[str] = set()
    for story in stories():
        path = top / "scenarios" / f"{story.name}.toml"
        _write_text(path, _scenario(story, path.parent, voices, made))
        tell(f"Made {path}.")


def _scenario(story: Story, folder: Path, voices: Voices, made: set[str]) -> str:
    setup, clips = story.setup, []
    for speaker, words, keys in story.clips:
        is_narrator = speaker == LOUDSPEAKER
        voice = "narrator" if is_narrator else voices.names[story.cast[speaker]]
        name = f"clips/{_file_name('narration' if is_narrator else words, voice)}"
        if name not in made:
            made.add(name)
            _write_clip(folder / name, voices, words, voice)
        clips.append({"file": name, **{k: v for k, v in keys.items() if v != SHARED}})
    table = {"version": VERSION, "game": setup.game, "seed": setup.seed}
    table |= {"players": list(setup.players)}
    table |= {"pace": setup.pace} if setup.game == "bunnies" else {}
    return (
        f"# {story.about}\n# The voices are synthetic.\n"
        f"{toml_lines({**table, **story.room, 'clip': clips})}\n"
        f"[expect]\n{toml_lines(story.expectation())}"
    )


def _file_name(words: str, voice: str) -> str:
    return f"{words} ({voice}).opus"


def _write_clip(path: Path, voices: Voices, words: str, voice: str) -> None:
    speech = voices.say(words, voice)
    make_folder(path.parent)
    with AudioWriter(path, RATE, 1) as writer:
        writer.write(speech)


def _write_text(path: Path, text: str) -> None:
    make_folder(path.parent)
    try:
        path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise BadInput(f"{path}: it cannot be written: {error.strerror}. Try elsewhere.") from error


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder}: it cannot be made: {error.strerror}. Try elsewhere.") from error
