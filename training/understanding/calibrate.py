"""Scales each head on held-out turns, so that a confidence of 0.8 is right about eight times in ten."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .labels import HEADS
from .model import TURN_SIZES, WORD_SIZES, Understanding, by_head
from .predictions import Prediction

CALIBRATED: list[str] = ["intent", "act", "emotion", "reaction", "error"]


def labelled(predictions: list[Prediction], head: str) -> tuple[Tensor, Tensor]:
    rows = [row for row in predictions if head in row.features.example.labels]
    targets = [HEADS[head].index(row.features.example.labels[head]) for row in rows]
    return torch.stack([row.turn[head] for row in rows]), torch.tensor(targets)


def best_scale(logits: Tensor, targets: Tensor) -> Tensor:
    scales = torch.arange(0.3, 1.6, 0.02)
    return scales[torch.stack([functional.cross_entropy(logits * each, targets) for each in scales]).argmin()]


def scale_head(layer: nn.Linear, sizes: dict[str, int], head: str, scale: Tensor) -> None:
    for weights in (layer.weight.T, layer.bias):
        by_head(weights, sizes)[head].mul_(scale)


@torch.no_grad()
def calibrate(model: Understanding, predictions: list[Prediction]) -> None:
    for head in CALIBRATED:
        scale = best_scale(*labelled(predictions, head))
        scale_head(model.turn_heads, TURN_SIZES, head, scale)
        for row in predictions:
            row.turn[head].mul_(scale)
    tags = torch.tensor([tag for row in predictions for tag in row.features.tags])
    scale_head(model.word_heads, WORD_SIZES, "tag", best_scale(torch.cat([row.tags for row in predictions]), tags))
