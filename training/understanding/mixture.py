"""What one round of training sees, and what is held out from all of them."""

import random
import re
import zlib
from dataclasses import replace
from pathlib import Path

from . import public
from .augment import Augmenter
from .example import Example
from .fedi import read_fedi
from .recombine import Recombiner
from .written import read_written

HELD_OUT_ONE_IN = 20
WEAK_RATINGS: dict[str, tuple[int, ...]] = {"anger": (1, 1, 2), "frustration": (2, 2, 2), "happiness": (4, 4, 5)}


def is_held_out(example: Example) -> bool:
    """Splits by wording: every filled-in copy of one sentence falls on the same side."""
    wording = "".join(piece.tag or re.sub(r"\W", "", piece.text.lower()) for piece in example.pieces)
    # A bare value or a plain "yes" has no wording of its own to hold out.
    own_words = sum(len(piece.text) for piece in example.pieces if not piece.tag)
    return own_words > 12 and zlib.crc32(wording.encode()) % HELD_OUT_ONE_IN == 0


def with_weak_rating(example: Example) -> Example:
    """USS has no kiosk in it, so our turns get the rating that their emotion and feedback imply."""
    complains = example.labels["reaction"] not in ("none", "ignore_and_continue")
    calm = (3, 3, 3) if example.labels["emotion"] in ("neutral", "curious") else ()
    return replace(example, ratings=WEAK_RATINGS.get(example.labels["emotion"], (2, 2, 3) if complains else calm))


def split_written() -> tuple[list[Example], list[Example]]:
    turns = [with_weak_rating(turn) for turn in read_written()[0]]
    return [turn for turn in turns if not is_held_out(turn)], [turn for turn in turns if is_held_out(turn)]


class Mixture:
    def __init__(self, folder: Path, fedi: list[Path]) -> None:
        comments = [turn for turn in public.go_emotions(folder) if not is_held_out(turn)]
        reactions = list(public.breakdown_reactions(folder))
        # Each set, with how many of its examples a round takes.
        self.sets: list[tuple[list[Example], int]] = [
            ([turn for turn in comments if turn.labels["emotion"] == "neutral"], 2200),
            ([turn for turn in comments if turn.labels["emotion"] != "neutral"], 3000),
            (list(public.brighter(folder)), 100),
            (list(public.conv_abuse(folder)), 40),
            (list(public.clinc(folder)), 900),
            (list(public.hwu(folder)), 300),
            (list(public.banking(folder)), 200),
            (list(public.sgd_answers(folder)), 120),
            (list(public.restaurant_spans(folder)), 250),
            ([turn for turn in reactions if turn.labels["reaction"] == "none"], 450),
            ([turn for turn in reactions if turn.labels["reaction"] != "none"], 350),
            (list(public.uss(folder)), 3200),
            ([turn for path in fedi for turn in read_fedi(path)], 8000),
        ]
        for examples, _ in self.sets:
            random.Random(0).shuffle(examples)

    def round(self, number: int) -> list[Example]:
        rng = random.Random(number)
        written, _ = split_written()
        augmenter = Augmenter(written, rng)
        # Telling a value from its distractors is the slowest thing to learn, and fresh values make a copy new.
        hard = [turn for turn in written if len(turn.text) > 40 and any(piece.tag for piece in turn.pieces)]
        # Nearly every written answer to "anything else?" is a goodbye, so the others count twice.
        lingering = [turn for turn in written if turn.asks == ("task",) and turn.labels["intent"] == turn.topic]
        written += lingering + Recombiner(written, rng).turns() + rng.sample(hard, len(hard) // 3)
        borrowed = [
            examples[index % len(examples)]
            for examples, share in self.sets
            for index in range(number * share, number * share + min(share, len(examples)))
        ]
        return [*map(augmenter.vary_written, written), *map(augmenter.vary_public, borrowed)]
