"""Measures the heads on held-out data."""

from collections.abc import Iterator
from random import Random
from statistics import mean

import torch

from .dialogues import Dialogue
from .exchanges import Exchange, Pair, encode, pair_of
from .fit import PAIR_SOURCES, logits_of
from .model import HEADS, Ranker, log_final

MAX_PAIRS: int = 1000


@torch.no_grad()
def hits_line(model: Ranker, name: str, dialogues: list[Dialogue], random: Random) -> str:
    """How often the true reply comes first among ten, the other nine being from other dialogues."""
    groups = [[random.choice(dialogue) for dialogue in random.sample(dialogues, 10)] for _ in range(150)]
    logits = torch.stack([model(**encode(group)) for group in groups])
    rand, final = (
        ((scores >= scores.diagonal(dim1=1, dim2=2).unsqueeze(2)).sum(2) == 1).float().mean()
        for scores in (logits[..., 0], log_final(logits))
    )
    return f"first of ten, {name}: human_vs_rand {rand:.3f}, final {final:.3f}"


@torch.no_grad()
def pairs_line(model: Ranker, name: str, head: str, pairs: list[Pair]) -> str:
    def scores(exchanges: list[Exchange]) -> torch.Tensor:
        batches = (exchanges[start : start + 20] for start in range(0, len(exchanges), 20))
        return torch.cat([logits_of(model, batch) for batch in batches])[:, HEADS.index(head)]

    accuracy = (scores([pair.better for pair in pairs]) > scores([pair.worse for pair in pairs])).float().mean()
    gaps = [len(pair.better.reply) - len(pair.worse.reply) for pair in pairs]
    longer = mean(0.5 if gap == 0 else float(gap > 0) for gap in gaps)
    return f"{head} on {len(pairs)} {name} pairs: {accuracy:.3f}, by length {max(longer, 1 - longer):.3f}"


def figures(model: Ranker, corpora: dict[str, list[Dialogue]], sources: dict[str, list[Pair]]) -> Iterator[str]:
    random = Random(0)
    for name, dialogues in corpora.items():
        yield hits_line(model, name, dialogues, random)
    drawn = ([random.choice(each) for each in random.sample(corpora["sgd"], 2)] for _ in range(MAX_PAIRS))
    rivals = [pair_of(true.context, true.reply, other.reply) for true, other in drawn]
    yield pairs_line(model, "sgd", "human_vs_rand", rivals)
    for name, pairs in sources.items():
        if pairs:
            yield pairs_line(model, name, PAIR_SOURCES[name][0], random.sample(pairs, min(len(pairs), MAX_PAIRS)))
