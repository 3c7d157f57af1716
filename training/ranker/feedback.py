"""Pairs for the `updown` head, from what people thought of a reply."""

import json
from pathlib import Path
from random import Random
from statistics import mean

from common.dbdc import read_dbdc
from common.uss import read_uss

from .dialogues import development_openings, opening, written_exchanges
from .exchanges import Exchange, Pair, pair_of

Rated = list[tuple[Exchange, float]]


def pairs_within(dialogues: list[Rated], margin: float) -> list[Pair]:
    """A corpus has one reply to each context, so a pair is two replies that the same people rated in one dialogue."""
    return [
        Pair(better, worse)
        for rated in dialogues
        for better, high in rated
        for worse, low in rated
        if high - low >= margin
    ]


def uss_pairs(public: Path) -> list[Pair]:
    """A reply's rating is the satisfaction of the user turn that follows it."""
    unseen = development_openings(public)
    dialogues: list[Rated] = []
    for name in ("SGD", "MWOZ"):
        for dialogue in read_uss(public / "uss" / "train" / f"{name}.txt"):
            texts = tuple(turn.text for turn in dialogue.turns)
            if opening(texts) not in unseen:
                rated = ((at - 1, turn.ratings) for at, turn in enumerate(dialogue.turns) if at > 1 and turn.ratings)
                dialogues.append([(Exchange(texts[:at], texts[at]), mean(ratings)) for at, ratings in rated])
    return pairs_within(dialogues, margin=0.9)


def dbdc_pairs(public: Path) -> list[Pair]:
    dialogues: list[Rated] = []
    for turns in read_dbdc(public, "dev").values():
        texts = tuple(turn.text for turn in turns)
        replies = ((at, turn) for at, turn in enumerate(turns) if at > 0 and not turn.is_user)
        dialogues.append([(Exchange(texts[:at], turn.text), -turn.breakdown) for at, turn in replies])
    return pairs_within(dialogues, margin=0.4)


def complaint_pairs(random: Random) -> list[Pair]:
    """A written reply that drew a complaint, below one that drew none."""
    sound = [exchange for dialogue in written_exchanges(faulty=False) for exchange in dialogue]
    faulty = [exchange for dialogue in written_exchanges(faulty=True) for exchange in dialogue]
    return [Pair(random.choice(sound), worse) for worse in faulty for _ in range(4)]


def operator_pairs(path: Path) -> list[Pair]:
    """Reads JSON lines of `{context, better, worse}`."""
    pairs: list[Pair] = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
        try:
            match json.loads(line) if line.strip() else None:
                case None:
                    continue
                case {"context": [*context], "better": str(better), "worse": str(worse)}:
                    pairs.append(pair_of(tuple(map(str, context)), better, worse))
                case _:
                    raise ValueError("expected context (a list of texts), better and worse")
        except ValueError as error:
            raise SystemExit(f"{path}:{number}: {error}") from error
    return pairs
