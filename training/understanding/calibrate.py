"""Scales each head on held-out turns, so that a confidence of 0.8 is right about eight times in ten."""

import torch
from torch import Tensor
from torch.nn import functional

from .labels import HEADS
from .model import TURN_SIZES, Understanding, by_head
from .predictions import Prediction

CALIBRATED: list[str] = ["intent", "act", "emotion", "reaction", "error"]


def labelled(predictions: list[Prediction], head: str) -> tuple[Tensor, Tensor]:
    rows = [row for row in predictions if head in row.features.example.labels]
    targets = [HEADS[head].index(row.features.example.labels[head]) for row in rows]
    return torch.stack([row.turn[head] for row in rows]), torch.tensor(targets)


@torch.no_grad()
def calibrate(model: Understanding, predictions: list[Prediction]) -> None:
    weights, biases = by_head(model.turn_heads.weight.T, TURN_SIZES), by_head(model.turn_heads.bias, TURN_SIZES)
    for head in CALIBRATED:
        logits, targets = labelled(predictions, head)
        scales = torch.arange(0.4, 1.6, 0.02)
        scale = scales[torch.stack([functional.cross_entropy(logits * each, targets) for each in scales]).argmin()]
        weights[head].mul_(scale)
        biases[head].mul_(scale)
        for row in predictions:
            row.turn[head].mul_(scale)
