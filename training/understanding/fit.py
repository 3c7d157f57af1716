"""Fine-tunes the encoder and its heads. It saves after each round, and resumes from there."""

import random
import time
from pathlib import Path

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .batches import batches_of, inputs_of, loss_of
from .mixture import Mixture
from .model import Understanding

ENCODER_RATE, HEAD_RATE = 1.6e-4, 1e-3
BATCHES_A_STEP = 2
WARM_UP_ROUNDS, DECAYING_SHARE = 0.2, 0.5
STEPS_AN_AVERAGE = 8


def optimiser_for(model: Understanding) -> torch.optim.AdamW:
    trained = [(name, weight) for name, weight in model.named_parameters() if weight.requires_grad]
    groups = [
        {"params": [weight for name, weight in trained if name.startswith("encoder.") == pretrained], "peak": rate}
        for pretrained, rate in ((True, ENCODER_RATE), (False, HEAD_RATE))
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.03, fused=True)


def rate_share(done: float, rounds: int) -> float:
    return min(1.0, (done + 0.001) / WARM_UP_ROUNDS, (rounds - done) / (DECAYING_SHARE * rounds))


def fit(mixture: Mixture, rounds: int, checkpoint: Path, bfloat16: bool) -> None:
    torch.manual_seed(0)
    model = Understanding().train()
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.95))
    optimiser = optimiser_for(model)
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        first = saved["rounds"]

    for number in range(first, rounds):
        began, rng, total = time.time(), random.Random(number), 0.0
        torch.manual_seed(number)
        examples = mixture.round(number)
        batches = list(batches_of(examples, rng))
        rng.shuffle(batches)
        for index, batch in enumerate(batches, 1):
            with torch.autocast("cpu", enabled=bfloat16):
                turn_logits, word_logits, _ = model(*inputs_of(batch))
            loss = loss_of(batch, turn_logits.float(), word_logits.float())
            (loss / 40).backward()
            total += loss.item()
            if index % BATCHES_A_STEP == 0:
                for group in optimiser.param_groups:
                    group["lr"] = group["peak"] * rate_share(number + index / len(batches), rounds)
                torch.nn.utils.clip_grad_norm_(model.parameters(), 5.0)
                optimiser.step()
                optimiser.zero_grad()
            if index % (BATCHES_A_STEP * STEPS_AN_AVERAGE) == 0:
                average.update_parameters(model)
        state = {"model": model.state_dict(), "average": average.module.state_dict(), "rounds": number + 1}
        torch.save({**state, "optimiser": optimiser.state_dict()}, checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)
        seconds = time.time() - began
        print(
            f"round {number + 1}: {len(examples)} turns, loss {total / len(examples):.3f}, {seconds:.0f} s", flush=True
        )


def load_fitted(checkpoint: Path) -> Understanding:
    model = Understanding()
    model.load_state_dict(torch.load(checkpoint)["average"])
    return model.eval()
