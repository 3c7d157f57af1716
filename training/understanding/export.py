"""Joins the encoder and the satisfaction tracker in one ONNX graph, so that a turn is one run."""

import json
import re
from collections import Counter
from pathlib import Path

import torch
from torch import Tensor, nn

from common.export import export_int8

from .example import Example
from .labels import ASKED, HEADS, RATINGS, TOPICS, WORD_TAGS
from .model import TURN_SIZES, WORD_SIZES, Understanding, by_head
from .tracker import MOOD_SIZE, Tracker


class Served(nn.Module):
    def __init__(self, model: Understanding, tracker: Tracker) -> None:
        super().__init__()
        self.model, self.tracker = model, tracker

    def forward(self, turn: Tensor, context: Tensor, mood: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        turn_logits, word_logits, vector = self.model(turn, context, padded=False)
        heads, words = by_head(turn_logits, TURN_SIZES), by_head(word_logits, WORD_SIZES)
        satisfaction, next_mood = self.tracker(vector, torch.cat([heads["level"], heads["rating"]], 1), mood)
        signals = torch.cat([*(heads[head] for head in HEADS if head != "level"), satisfaction, heads["asked"]], 1)
        return signals, words["tag"], words["question"], next_mood


def common_words(turns: list[Example]) -> list[str]:
    """The words that a typo may stand for, commonest first."""
    counts = Counter(word for turn in turns for word in re.findall(r"\b[a-z]{3,}\b", turn.text.lower()))
    return [word for word, count in counts.most_common() if count >= 12]


def export(model: Understanding, tracker: Tracker, turns: list[Example], folder: Path) -> None:
    sample = {
        "turn": torch.ones(1, 5, 3, dtype=torch.int32),
        "context": torch.ones(1, 7, 3, dtype=torch.int32),
        "mood": torch.zeros(1, MOOD_SIZE),
    }
    export_int8(Served(model, tracker), sample, ["signals", "tags", "questions", "next_mood"], folder / "model.onnx")
    ratings = [str(rating) for rating in range(1, RATINGS + 1)]
    heads = {**HEADS, "rating": ratings, "overall": ratings, "asked": ASKED}
    labels = {"heads": heads, "tags": WORD_TAGS, "topics": TOPICS, "moodSize": MOOD_SIZE}
    (folder / "labels.json").write_text(json.dumps(labels, indent=2) + "\n")
    (folder / "words.txt").write_text("\n".join(common_words(turns)) + "\n")
