"""Groups examples of like length into tensors, and scores the model's outputs against their labels."""

import random
from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn import functional

from common.encoder import padded

from .example import Example
from .features import IGNORED, Features, Token, features_of
from .labels import ASKED, HEADS, RATINGS
from .model import TURN_SIZES, WORD_SIZES, by_head

TOKENS_A_BATCH = 600
HEAD_WEIGHTS: dict[str, float] = {"also": 0.5, "change": 0.5, "level": 0.6, "error": 1.5, "reaction": 1.5}


def level_of(ratings: tuple[int, ...]) -> int:
    """Low, neutral or high: a mean rating below 3, of exactly 3, or above it."""
    excess = sum(ratings) - 3 * len(ratings)
    return 1 + (excess > 0) - (excess < 0)


def shares_of(ratings: tuple[int, ...]) -> list[float]:
    return [ratings.count(rating) / (len(ratings) or 1) for rating in range(1, RATINGS + 1)]


def stacked(rows: list[list[Token]]) -> Tensor:
    length = max(map(len, rows))
    return torch.tensor([row + [(0, 0, 0)] * (length - len(row)) for row in rows], dtype=torch.int32)


def inputs_of(batch: list[Features]) -> tuple[Tensor, Tensor]:
    return stacked([row.turn for row in batch]), stacked([row.context for row in batch])


def batches_of(examples: list[Example], rng: random.Random) -> Iterator[list[Features]]:
    rows = sorted(map(features_of, examples), key=lambda row: (len(row.context) // 3, len(row.turn) + rng.random()))
    batch: list[Features] = []
    for row in rows:
        starts_over = bool(batch) and len(row.turn) < len(batch[-1].turn)
        if starts_over or len(batch) * (len(row.turn) + len(row.context)) > TOKENS_A_BATCH:
            yield batch
            batch = []
        batch.append(row)
    yield batch


def targets_of(batch: list[Features], head: str) -> Tensor:
    def target(example: Example) -> int:
        if head == "level":
            return level_of(example.ratings) if example.ratings else IGNORED
        return HEADS[head].index(example.labels[head]) if head in example.labels else IGNORED

    return torch.tensor([target(row.example) for row in batch])


def loss_of(batch: list[Features], turn_logits: Tensor, word_logits: Tensor) -> Tensor:
    """A sum over the batch, so that an example weighs the same in a batch of any size."""
    turn, words = by_head(turn_logits, TURN_SIZES), by_head(word_logits, WORD_SIZES)
    examples = [row.example for row in batch]

    def entropy(logits: Tensor, targets: Tensor, smoothing: float = 0) -> Tensor:
        return functional.cross_entropy(logits, targets, reduction="sum", label_smoothing=smoothing)

    losses = [HEAD_WEIGHTS.get(head, 1) * entropy(turn[head], targets_of(batch, head), 0.02) for head in HEADS]
    losses.append(0.4 * entropy(turn["rating"], torch.tensor([shares_of(example.ratings) for example in examples])))
    asked = torch.tensor([[float(name in (example.asks or ())) for name in ASKED] for example in examples])
    knows_asks = torch.tensor([[float(example.asks is not None)] for example in examples])
    losses.append(0.3 * functional.binary_cross_entropy_with_logits(turn["asked"], asked, knows_asks, reduction="sum"))
    tags = padded([row.tags for row in batch], IGNORED).long()
    question_tags = padded([row.question_tags for row in batch], IGNORED).long()
    losses.append(0.8 * entropy(words["tag"].transpose(1, 2), tags))
    losses.append(0.2 * entropy(words["question"].transpose(1, 2), question_tags))
    return torch.stack(losses).sum()
