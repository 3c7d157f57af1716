"""Trains the understanding model, from data to int8 ONNX."""

import argparse
from pathlib import Path

import torch

from common.export import MODELS
from common.uss import read_uss

from . import report
from .calibrate import calibrate
from .export import export
from .fit import fit, load_fitted
from .mixture import Mixture, split_written
from .model import Understanding
from .predictions import predict
from .public import USS_CORPORA, rated_turns
from .tracker import TrackedDialogue, fit_tracker


def tracked_dialogues(model: Understanding, folder: Path, corpus: str) -> list[TrackedDialogue]:
    dialogues = read_uss(folder / f"{corpus}.txt")
    turns = [rated_turns(dialogue) for dialogue in dialogues]
    predictions = iter(predict(model, [turn for some in turns for turn in some]))
    tracked: list[TrackedDialogue] = []
    for dialogue, examples in zip(dialogues, turns, strict=True):
        rows = [next(predictions) for _ in examples]
        vectors = torch.stack([row.vector for row in rows])
        estimates = torch.stack([torch.cat([row.turn["level"], row.turn["rating"]]) for row in rows])
        tracked.append(TrackedDialogue(vectors, estimates, [example.ratings for example in examples], dialogue.overall))
    return tracked


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m understanding", description=__doc__)
    parser.add_argument("public", type=Path, help="the folder of public data sets")
    parser.add_argument("--fedi", type=Path, nargs="*", default=[], help="files or folders of FEDI dialogues to add")
    parser.add_argument("--rounds", type=int, default=18)
    parser.add_argument("--bfloat16", action="store_true", help="faster on a processor with BF16")
    parser.add_argument("--run", type=Path, default=Path("runs"), help="keeps the checkpoint and the list of errors")
    parser.add_argument("--out", type=Path, default=MODELS / "understanding")
    options = parser.parse_args()

    options.run.mkdir(parents=True, exist_ok=True)
    checkpoint = options.run / "understanding.pt"
    fit(Mixture(options.public, options.fedi), options.rounds, checkpoint, options.bfloat16)
    model = load_fitted(checkpoint)

    trained_on, held_out_turns = split_written()
    held_out = predict(model, held_out_turns)
    calibrate(model, held_out)
    print(*report.figures(held_out), sep="\n", flush=True)
    (options.run / "errors.txt").write_text("\n".join(report.errors(held_out)), encoding="utf-8")

    folder = options.public / "uss" / "train"
    tracker = fit_tracker([each for corpus in USS_CORPORA for each in tracked_dialogues(model, folder, corpus)])
    export(model, tracker, trained_on, options.out)


if __name__ == "__main__":
    main()
