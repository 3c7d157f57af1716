"""Runs a fitted model over examples."""

import random
from dataclasses import dataclass

import torch
from torch import Tensor

from .batches import batches_of, inputs_of
from .example import Example
from .features import Features
from .model import TURN_SIZES, WORD_SIZES, Understanding, by_head


@dataclass(frozen=True)
class Prediction:
    features: Features
    turn: dict[str, Tensor]
    tags: Tensor
    vector: Tensor


@torch.no_grad()
def predict(model: Understanding, examples: list[Example]) -> list[Prediction]:
    """One prediction for each example, in their order."""
    found: dict[int, Prediction] = {}
    for batch in batches_of(examples, random.Random(0)):
        for row, turn, words, vector in zip(batch, *model(*inputs_of(batch)), strict=True):
            tags = by_head(words, WORD_SIZES)["tag"][: len(row.turn)]
            found[id(row.example)] = Prediction(row, by_head(turn, TURN_SIZES), tags, vector)
    return [found[id(example)] for example in examples]
