"""Exports the published DialogRPT models to ONNX, for `ranker.dialogrpt` in `config/replies.yaml`."""

import argparse
import json
from pathlib import Path

import torch
from transformers import AutoTokenizer, GPT2ForSequenceClassification, PreTrainedTokenizerBase

from common.export import export_int8

from .packed import END_OF_TURN, PackedRanker

HEADS: list[str] = ["human_vs_rand", "human_vs_machine", "updown", "depth", "width"]
PROBES: list[tuple[list[str], list[str]]] = [
    (["I love NLP!"], ["Me too!"]),
    (["How are you?"], ["Not bad.", "pretty good! :)"]),
    (["Hello", "Where is it going?", "To Zürich, 2.5 kg"], ["Standard or express?", "No.", "I like trains, too."]),
]


def load(head: str, stand_in: str | None) -> tuple[PreTrainedTokenizerBase, GPT2ForSequenceClassification]:
    name = stand_in or f"microsoft/DialogRPT-{head.replace('_', '-')}"
    # A stand-in has no score head, and gets a random one.
    torch.manual_seed(HEADS.index(head))
    model = GPT2ForSequenceClassification.from_pretrained(name, num_labels=1, dtype=torch.float32)
    return AutoTokenizer.from_pretrained(name), model.eval()


@torch.no_grad()
def reference_score(model: GPT2ForSequenceClassification, ids: list[int]) -> float:
    """The library's own score of one reply, with nothing packed."""
    return model(torch.tensor([ids])).logits.sigmoid().item()


def export(model: GPT2ForSequenceClassification, target: Path, int8: bool) -> None:
    rows = {"ids": [40, END_OF_TURN, 41, 42], "positions": [0, 1, 2, 2], "owners": [0, 0, 1, 2], "ends": [2, 3]}
    sample = {name: torch.tensor([row], dtype=torch.int32) for name, row in rows.items()}
    packed, names = PackedRanker(model).eval(), list(sample)
    if int8:
        export_int8(packed, sample, ["logits"], target)
    else:
        inputs, axes = tuple(sample.values()), {name: [1] for name in names}
        torch.onnx.export(
            packed, inputs, target, input_names=names, output_names=["logits"], dynamic_axes=axes, dynamo=False
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m dialogrpt", description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write")
    parser.add_argument("--heads", nargs="+", choices=HEADS, default=HEADS)
    parser.add_argument("--int8", action="store_true", help="a quarter of the size and faster, with shifted scores")
    parser.add_argument("--stand-in", metavar="GPT2", help="for tests: this GPT-2 with a seeded head, not DialogRPT")
    options = parser.parse_args()

    options.out.mkdir(parents=True, exist_ok=True)
    for head in options.heads:
        tokenizer, model = load(head, options.stand_in)
        tokenizer.backend_tokenizer.save(str(options.out / "tokenizer.json"))
        probes = []
        for context, replies in PROBES:
            start = [token for turn in context for token in (*tokenizer.encode(turn), END_OF_TURN)]
            scores = [reference_score(model, start + tokenizer.encode(reply)) for reply in replies]
            probes.append({"context": context, "replies": replies, "scores": scores})
        export(model, options.out / f"{head}.onnx", options.int8)
        reference = {"published": not options.stand_in, "int8": options.int8, "probes": probes}
        (options.out / f"{head}.reference.json").write_text(json.dumps(reference), encoding="utf-8")


if __name__ == "__main__":
    main()
