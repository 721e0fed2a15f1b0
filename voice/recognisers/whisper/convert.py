"""Turns the hub's Whisper files into a CTranslate2 model, with NumPy alone."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from voice.audio import RATE, Samples
from voice.errors import BadInput
from voice.recognisers.whisper.encoder import Encoder
from voice.recognisers.whisper.files import DECODER_FILE, ENCODER_FOLDER

Weights = dict[str, Samples]

# Whisper learnt to stop at the silence that fills its 30 s window. These frames of an encoded
# window stand in for that silence behind a short one; without them it repeats itself.
_SILENT_FRAMES = slice(200, 500)


def convert(source: Path, target: Path) -> None:
    """Writes the CTranslate2 models and the decoder's weights into a new folder."""
    (target / ENCODER_FOLDER).mkdir(parents=True)
    try:
        stored = load_file(source / "model.safetensors")
        weights = {k.removeprefix("model."): v.astype(np.float32) for k, v in stored.items()}
        del stored
        config = _json(source / "config.json")
        generation = _json(source / "generation_config.json")
        vocabulary = _vocabulary(source / "tokenizer.json", config["vocab_size"])
        _spec(weights, config, generation, vocabulary).save(str(target))
        # CTranslate2 loads no encoder without a decoder: this one has one layer and one token.
        bare = _spec(weights, config | {"decoder_layers": 1}, generation, vocabulary[:1])
        bare.save(str(target / ENCODER_FOLDER))
        decoder = _decoder(weights, config["decoder_layers"])
        decoder["heads"] = np.array([config["decoder_attention_heads"]])
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise BadInput(
            f"The files in {source} are damaged or not Whisper's ({error}): download them again."
        ) from error
    brief_noise = np.random.default_rng(0).normal(0, 0.05, RATE // 2).astype(np.float32)
    decoder["silence"] = Encoder(target).encode(brief_noise, seconds=30)[_SILENT_FRAMES].copy()
    save_file(decoder, target / DECODER_FILE)


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _spec(
    weights: Weights, config: dict[str, Any], generation: dict[str, Any], vocabulary: list[str]
) -> Any:
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )

    def linear(part: Any, *names: str) -> None:
        part.weight, part.bias = _joined(weights, *names)

    def norm(part: Any, name: str) -> None:
        part.gamma, part.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            at = f"{side}.layers.{number}"
            norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
            linear(layer.self_attention.linear[0], *(f"{at}.self_attn.{p}_proj" for p in "qkv"))
            linear(layer.self_attention.linear[1], f"{at}.self_attn.out_proj")
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{at}.fc1")
            linear(layer.ffn.linear_1, f"{at}.fc2")
            if side == "decoder":
                norm(layer.attention.layer_norm, f"{at}.encoder_attn_layer_norm")
                linear(layer.attention.linear[0], f"{at}.encoder_attn.q_proj")
                linear(layer.attention.linear[1], *(f"{at}.encoder_attn.{p}_proj" for p in "kv"))
                linear(layer.attention.linear[2], f"{at}.encoder_attn.out_proj")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    # Quantising works in place, so it gets a copy.
    embeddings = weights["decoder.embed_tokens.weight"][: len(vocabulary)].copy()
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings

    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.register_vocabulary(vocabulary)
    spec.validate()
    spec.optimize("int8")
    return spec


def _vocabulary(path: Path, size: int) -> list[str]:
    tokenizer = _json(path)
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    return tokens + [f"<|{n * 0.02:.2f}|>" for n in range(size - len(tokens))]


def _joined(weights: Weights, *names: str) -> tuple[Samples, Samples]:
    """Several linear layers as one. Whisper's key layers have no bias."""
    matrices = [weights[f"{name}.weight"] for name in names]
    biases = [
        weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32))
        for name, matrix in zip(names, matrices, strict=True)
    ]
    return np.concatenate(matrices), np.concatenate(biases)


def _decoder(weights: Weights, layers: int) -> dict[str, Any]:
    """The decoder's weights as `Decoder` reads them, with each norm folded into the next layer."""
    decoder = {
        "tokens": weights["decoder.embed_tokens.weight"].astype(np.float16),
        "positions": weights["decoder.embed_positions.weight"],
        "scale": weights["decoder.layer_norm.weight"],
        "shift": weights["decoder.layer_norm.bias"],
    }
    for number in range(layers):
        at = f"decoder.layers.{number}"
        for name, norm, parts in (
            ("self", "self_attn_layer_norm", [f"self_attn.{p}_proj" for p in "qkv"]),
            ("self_out", None, ["self_attn.out_proj"]),
            ("query", "encoder_attn_layer_norm", ["encoder_attn.q_proj"]),
            ("sound", None, [f"encoder_attn.{p}_proj" for p in "kv"]),
            ("sound_out", None, ["encoder_attn.out_proj"]),
            ("widen", "final_layer_norm", ["fc1"]),
            ("narrow", None, ["fc2"]),
        ):
            matrix, bias = _joined(weights, *(f"{at}.{part}" for part in parts))
            if norm:
                bias = bias + matrix @ weights[f"{at}.{norm}.bias"]
                matrix = matrix * weights[f"{at}.{norm}.weight"]
            decoder[f"{number}.{name}.weight"] = matrix.T.copy()
            decoder[f"{number}.{name}.bias"] = bias
    return decoder
