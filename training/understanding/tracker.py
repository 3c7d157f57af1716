"""Follows satisfaction through a conversation: a small recurrent net that corrects each turn's own estimate."""

import random
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.encoder import WIDTH

from .batches import level_of, shares_of
from .labels import HEADS, RATINGS

HIDDEN = 32
LEVELS = len(HEADS["level"])
# The state is the net's hidden units, and a fading average of the turns' rating logits.
MOOD_SIZE = HIDDEN + RATINGS
FADE = 0.7


@dataclass(frozen=True)
class TrackedDialogue:
    vectors: Tensor
    estimates: Tensor  # Each turn's level logits, then its rating logits.
    ratings: list[tuple[int, ...]]
    overall: tuple[int, ...]


class Tracker(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.read = nn.Sequential(nn.Dropout(0.3), nn.Linear(2 * WIDTH, HIDDEN), nn.GELU())
        self.cell = nn.GRUCell(HIDDEN + LEVELS + RATINGS, HIDDEN)
        self.correct = nn.Linear(2 * HIDDEN, LEVELS + 2 * RATINGS)
        nn.init.zeros_(self.correct.weight)

    def forward(self, vector: Tensor, estimate: Tensor, mood: Tensor) -> tuple[Tensor, Tensor]:
        """Returns the logits of the turn's level, its rating and the conversation's rating; and the next mood."""
        hidden, average = mood.split([HIDDEN, RATINGS], 1)
        read = self.read(vector)
        hidden = self.cell(torch.cat([read, estimate], 1), hidden)
        average = FADE * average + (1 - FADE) * estimate[:, LEVELS:]
        logits = torch.cat([estimate, average], 1) + self.correct(torch.cat([hidden, read], 1))
        return logits, torch.cat([hidden, average], 1)

    def follow(self, dialogues: list[TrackedDialogue]) -> list[Tensor]:
        vectors = nn.utils.rnn.pad_sequence([dialogue.vectors for dialogue in dialogues])
        estimates = nn.utils.rnn.pad_sequence([dialogue.estimates for dialogue in dialogues])
        mood, steps = torch.zeros(len(dialogues), MOOD_SIZE), []
        for vector, estimate in zip(vectors, estimates, strict=True):
            logits, mood = self(vector, estimate, mood)
            steps.append(logits)
        return [row[: len(dialogue.ratings)] for row, dialogue in zip(torch.stack(steps, 1), dialogues, strict=True)]


def loss_of(tracker: Tracker, dialogues: list[TrackedDialogue]) -> Tensor:
    followed = tracker.follow(dialogues)
    level, rating, _ = torch.cat(followed).split([LEVELS, RATINGS, RATINGS], 1)
    ratings = [turn for dialogue in dialogues for turn in dialogue.ratings]
    overall = torch.stack([logits[-1, -RATINGS:] for logits in followed])
    return (
        functional.cross_entropy(level, torch.tensor([level_of(turn) if turn else -100 for turn in ratings]))
        + functional.cross_entropy(rating, torch.tensor([shares_of(turn) for turn in ratings]))
        + 0.3 * functional.cross_entropy(overall, torch.tensor([shares_of(each.overall) for each in dialogues]))
    )


def fit_tracker(dialogues: list[TrackedDialogue], epochs: int = 8) -> Tracker:
    torch.manual_seed(0)
    rng, tracker, size = random.Random(0), Tracker().train(), 32
    optimiser = torch.optim.AdamW(tracker.parameters(), weight_decay=0.1)
    steps = epochs * -(-len(dialogues) // size)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=steps, pct_start=0.1)
    for _ in range(epochs):
        shuffled = rng.sample(dialogues, len(dialogues))
        for start in range(0, len(shuffled), size):
            loss_of(tracker, shuffled[start : start + size]).backward()
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    return tracker.eval()
