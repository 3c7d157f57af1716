"""Trains the three heads together."""

from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from .dialogues import Dialogue
from .exchanges import Exchange, Pair, encode
from .model import HEADS, Ranker, log_final

REPLIES: int = 48
HARD_REPLIES: int = 4
CORPUS_SHARES: dict[str, float] = {"sgd": 0.72, "multiwoz": 0.1, "star": 0.07, "written": 0.11}
# Each source of pairs: the head that it trains, and its pairs in a step.
PAIR_SOURCES: dict[str, tuple[str, int]] = {
    "machine": ("human_vs_machine", 8),
    "uss": ("updown", 2),
    "dbdc": ("updown", 2),
    "complaints": ("updown", 2),
    "moods": ("updown", 12),
    "repetition": ("updown", 4),
    "operator": ("updown", 6),
}
# Makes a difference in log(final) about as steep as one in logits.
FINAL_SHARPNESS: float = 3.0


def reply_loss(model: Ranker, dialogues: list[Dialogue], random: Random) -> Tensor:
    """DialogRPT's softmax, with every other reply of the batch as a rival. Some come from the same dialogue."""
    chosen = random.choices(dialogues, [len(dialogue) for dialogue in dialogues], k=REPLIES - HARD_REPLIES)
    exchanges = [random.choice(dialogue) for dialogue in chosen + chosen[:HARD_REPLIES]]
    logits = model(**encode(exchanges))
    identities = torch.tensor([hash(exchange.reply) for exchange in exchanges])
    true = torch.eye(REPLIES, dtype=torch.bool)
    rivals = identities[:, None] != identities
    relevance, final = (
        functional.cross_entropy(scores.masked_fill(~(true | rivals), -1e4), torch.arange(REPLIES))
        for scores in (logits[..., 0], log_final(logits) * FINAL_SHARPNESS)
    )
    # A softmax leaves the level free. This puts a true reply above one half and a random one below it.
    level = functional.softplus(-logits[true][:, :2]).mean() + functional.softplus(logits[rivals][:, 0]).mean()
    return relevance + 0.3 * final + 0.2 * level


def logits_of(model: Ranker, exchanges: list[Exchange]) -> Tensor:
    return model(**encode(exchanges), paired=True)[:, 0]


def pair_loss(model: Ranker, sources: dict[str, list[Pair]], random: Random) -> Tensor:
    drawn = [(PAIR_SOURCES[name], pairs) for name, pairs in sources.items() if pairs]
    batch = [(HEADS.index(head), pair) for (head, count), pairs in drawn for pair in random.choices(pairs, k=count)]
    better, worse = logits_of(model, [pair.better for _, pair in batch] + [pair.worse for _, pair in batch]).chunk(2)
    margins = (better - worse)[range(len(batch)), [head for head, _ in batch]]
    shared = torch.tensor([pair.better.context == pair.worse.context for _, pair in batch])
    final = (log_final(better) - log_final(worse))[shared] * FINAL_SHARPNESS
    level = (better + worse)[:, 2].square().mean()
    return functional.softplus(-margins).mean() + 0.5 * functional.softplus(-final).mean() + 0.002 * level


def fit(model: Ranker, corpora: dict[str, list[Dialogue]], pairs: dict[str, list[Pair]], steps: int) -> None:
    random = Random(0)
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, steps, pct_start=0.08, anneal_strategy="linear")
    model.train()
    model.mood.eval()
    model.tone.eval()
    for step in range(steps):
        [corpus] = random.choices(list(CORPUS_SHARES), list(CORPUS_SHARES.values()))
        loss = reply_loss(model, corpora[corpus], random)
        if step % 3 == 0:
            loss = loss + 2 * pair_loss(model, pairs, random)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        optimizer.step()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.2f} on {corpus}", flush=True)
    model.eval()
