"""Fine-tunes Flan-T5 on FEDI dialogues in the paper's layout, and exports it for the local candidate source."""

import argparse
from pathlib import Path
from random import Random

import torch

from .export import check, export
from .fit import MAX_SOURCE_TOKENS, MAX_TARGET_TOKENS, fit, load_base, mean_loss
from .layout import SWITCHES, source_of, target_of
from .samples import fedi_samples, written_samples

HELD_OUT: int = 16


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m generator", description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write the model to")
    parser.add_argument("--fedi", type=Path, nargs="+", help="FEDI files or folders (default: our written dialogues)")
    parser.add_argument("--base", default="google/flan-t5-small", help="a T5 model's hub name or folder")
    parser.add_argument("--without", nargs="+", choices=SWITCHES, default=[], help="inputs to leave out")
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--batch", type=int, default=8)
    parser.add_argument("--rate", type=float, default=5e-4, help="the learning rate")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    switches = [name for name in SWITCHES if name not in arguments.without]
    samples = fedi_samples(arguments.fedi) if arguments.fedi else written_samples()
    pairs = sorted({(source_of(sample, switches), target_of(sample)) for sample in samples})
    if len(pairs) <= HELD_OUT:
        raise SystemExit(f"Found {len(pairs)} answered user turns; training needs more than {HELD_OUT}")
    Random(0).shuffle(pairs)
    held_out, train = pairs[:HELD_OUT], pairs[HELD_OUT:]

    torch.manual_seed(0)
    model, tokenizer = load_base(arguments.base)
    print(f"{len(train)} samples; held-out loss before: {mean_loss(model, tokenizer, held_out):.3f}", flush=True)
    fit(model, tokenizer, train, arguments.steps, arguments.batch, arguments.rate)
    print(f"held-out loss after: {mean_loss(model, tokenizer, held_out):.3f}")

    source = tokenizer.encode(held_out[0][0])[-MAX_SOURCE_TOKENS:]
    written = model.generate(torch.tensor([source]), max_new_tokens=MAX_TARGET_TOKENS)[0].tolist()
    print(f"read:  {held_out[0][0]}\nwrote: {tokenizer.decode(written, skip_special_tokens=True)}", flush=True)
    export(model, tokenizer, arguments.out)
    print(f"Wrote {arguments.out}; logits are within {check(model, arguments.out, source, written):.5f} of PyTorch's")


if __name__ == "__main__":
    main()
