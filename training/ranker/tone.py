"""Reads a customer's mood and a reply's tone. Labels teach this far faster than pairs do, so it is trained first."""

from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.encoder import padded
from understanding.public import brighter, go_emotions

from .exchanges import CAPITAL, turn_ids
from .moods import MOODS, mood_of, read_openers, split_turns

STEPS: int = 900
FILTERS: int = 96
Labelled = list[tuple[str, str]]


class Tone(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.words, self.pairs = nn.Linear(width, FILTERS), nn.Linear(2 * width, FILTERS)
        self.moods = nn.Linear(2 * FILTERS, len(MOODS))

    def forward(self, marked: Tensor, meanings: Tensor) -> Tensor:
        vectors = functional.embedding(marked.long() % CAPITAL, meanings).float() / 20
        real = (marked > 0).unsqueeze(2)
        if self.training:
            vectors = vectors * (torch.rand(real.shape) > 0.1)
        words = (self.words(vectors).relu() * real).amax(1)
        pairs = (self.pairs(torch.cat([vectors[:, :-1], vectors[:, 1:]], 2)).relu() * real[:, 1:]).amax(1)
        return self.moods(functional.dropout(torch.cat([words, pairs], 1), 0.3, self.training))


def by_mood(texts: Labelled) -> list[Labelled]:
    return [some for mood in MOODS if (some := [each for each in texts if each[1] == mood])]


def fit_tone(tone: Tone, meanings: Tensor, sources: list[Labelled], steps: int, random: Random) -> None:
    """Each batch has as many texts from one source as from another, and of one mood as of another."""
    groups = [by_mood(source) for source in sources]
    optimizer = torch.optim.AdamW(tone.parameters(), 4e-3, weight_decay=0.3, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, steps)
    for _ in range(steps):
        batch = [random.choice(random.choice(random.choice(groups))) for _ in range(64)]
        logits = tone(padded([turn_ids(text) for text, _ in batch]), meanings)
        optimizer.zero_grad()
        moods = torch.tensor([MOODS.index(mood) for _, mood in batch])
        functional.cross_entropy(logits, moods, label_smoothing=0.05).backward()
        optimizer.step()
        schedule.step()
    tone.requires_grad_(False)


def fit_tones(customer: Tone, clerk: Tone, meanings: Tensor, public: Path, messages: list[str]) -> None:
    random = Random(0)
    written = [(turn.text, mood_of(turn)) for turn in split_turns()[0]]
    felt = [(turn.text, mood_of(turn)) for turn in (*go_emotions(public), *brighter(public))]
    fit_tone(customer, meanings, [written, written, felt], STEPS, random)
    openers = [(opener, mood) for mood, some in read_openers().items() for opener in some] + [("", "plain")] * 8
    opened = [(f"{opener} {random.choice(messages)}", mood) for opener, mood in openers * 60]
    fit_tone(clerk, meanings, [opened], STEPS // 3, random)
