"""Trains the compact reply ranker, from data to ONNX."""

import argparse
import json
from pathlib import Path
from random import Random

import torch

from common.export import MODELS
from understanding.example import Example

from .dialogues import Dialogue, read_corpora
from .exchanges import Exchange, Pair, encode, is_held_out
from .feedback import complaint_pairs, dbdc_pairs, operator_pairs, uss_pairs
from .fit import fit, logits_of
from .machine import machine_pairs
from .model import HEADS, Ranker
from .moods import mood_pairs, repetition_pairs, split_turns
from .report import figures
from .tone import fit_tones

PROBES: list[Exchange] = [
    Exchange(("Hello",), "Good morning. How can I help?"),
    Exchange(("A parcel for Zürich", "Where to?", "Zürich!", "How heavy?", "2.5kg,  I THINK"), "Standard or express?"),
    Exchange(("It is a long story. " * 10,) * 6, "I am sorry to hear that. " * 8),
]


def flat(*corpora: list[Dialogue]) -> list[Exchange]:
    return [exchange for dialogues in corpora for dialogue in dialogues for exchange in dialogue]


def built_pairs(corpora: dict[str, list[Dialogue]], turns: list[Example], random: Random) -> dict[str, list[Pair]]:
    written = flat(corpora["written"])
    return {
        "machine": machine_pairs(flat(*corpora.values()) + written * 3, random),
        "moods": mood_pairs(turns, [exchange.reply for exchange in written], random),
        "repetition": repetition_pairs(written, random),
    }


def export(model: Ranker, folder: Path) -> None:
    """Writes the model, and its scores of a few texts, by which a test proves that the server reads texts alike."""
    folder.mkdir(parents=True, exist_ok=True)
    sample = encode(PROBES[1:2]) | {"replies": encode(PROBES)["replies"]}
    axes = {name: {1: f"{name}_length"} for name in sample} | {"replies": {0: "count", 1: "replies_length"}}
    staged = folder / "staged-model.onnx"
    inputs = tuple(sample.values())
    torch.onnx.export(
        model,
        inputs,
        staged,
        input_names=list(sample),
        output_names=["logits"],
        dynamic_axes=axes,
        opset_version=17,
        do_constant_folding=False,
        dynamo=False,
    )
    staged.replace(folder / "model.onnx")
    scores = logits_of(model, PROBES).sigmoid().tolist()
    probes = [
        {"context": probe.context, "reply": probe.reply, "scores": dict(zip(HEADS, row, strict=True))}
        for probe, row in zip(PROBES, scores, strict=True)
    ]
    (folder / "probes.json").write_text(json.dumps(probes, indent=2) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ranker", description=__doc__)
    parser.add_argument("public", type=Path, help="the folder of public data sets")
    parser.add_argument("--pairs", type=Path, nargs="*", default=[], help="JSON lines of {context, better, worse}")
    parser.add_argument("--unseen", nargs="*", default=[], help="SGD services to hold out whole, such as Calendar")
    parser.add_argument("--steps", type=int, default=3300)
    parser.add_argument("--out", type=Path, default=MODELS / "reply-ranker")
    options = parser.parse_args()

    torch.manual_seed(0)
    random = Random(0)
    operator = [pair for path in options.pairs for pair in operator_pairs(path)]
    corpora, held_out_corpora = read_corpora(options.public, tuple(options.unseen))
    turns, held_out_turns = split_turns()
    pairs, held_out_pairs = built_pairs(corpora, turns, random), built_pairs(held_out_corpora, held_out_turns, random)
    labelled = {
        "uss": uss_pairs(options.public),
        "dbdc": dbdc_pairs(options.public),
        "complaints": complaint_pairs(random),
        "operator": operator,
    }
    for name, some in labelled.items():
        pairs[name], held_out_pairs[name] = [], []
        for pair in some:
            first_turn = "".join(pair.worse.context[:1])
            (held_out_pairs if is_held_out(first_turn) else pairs)[name].append(pair)

    model = Ranker({text for each in flat(*corpora.values()) for text in (each.context[-1], each.reply)})
    endings = [exchange.reply.split(". ")[-1] for exchange in flat(corpora["written"], corpora["sgd"][:300])]
    fit_tones(model.mood, model.tone, model.words.meanings, options.public, endings)
    fit(model, corpora, pairs, options.steps)
    export(model, options.out)
    print(*figures(model, held_out_corpora, held_out_pairs), sep="\n")


if __name__ == "__main__":
    main()
