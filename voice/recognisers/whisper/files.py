"""What a folder holds when it holds Whisper."""

from pathlib import Path

from voice.storage import places

# Part of each converted folder's name: a new layout is converted afresh beside the old one.
FORMAT = 1
HUB_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
DECODER_FILE = f"decoder-{FORMAT}.safetensors"
# A model of the encoder alone, which takes less memory. Earlier releases did not write it.
ENCODER_FOLDER = "encoder"
CONVERTED_FILES = ("model.bin", "config.json", "vocabulary.json", DECODER_FILE)


def default_folder() -> Path:
    return places.cache() / f"whisper-tiny-{FORMAT}"


def holds(folder: Path, names: tuple[str, ...]) -> bool:
    return all((folder / name).is_file() for name in names)
