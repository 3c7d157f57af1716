"""Fine-tunes a T5 model on (source, target) texts."""

from random import Random
from statistics import mean

import torch
from transformers import AutoTokenizer, PreTrainedTokenizerBase, T5ForConditionalGeneration

from .layout import MARKERS

MAX_SOURCE_TOKENS: int = 512
MAX_TARGET_TOKENS: int = 160
IGNORED: int = -100
REPORT_STEPS: int = 10

Pair = tuple[str, str]


def load_base(name: str) -> tuple[T5ForConditionalGeneration, PreTrainedTokenizerBase]:
    """T5's vocabulary has no "<", so each marker takes one of its spare rows and starts out as its own words."""
    model = T5ForConditionalGeneration.from_pretrained(name, attn_implementation="eager")
    tokenizer = AutoTokenizer.from_pretrained(name)
    for marker in MARKERS:
        if tokenizer.add_tokens(f"<{marker}>"):
            words = tokenizer.encode(marker.replace("_", " "), add_special_tokens=False)
            for table in (model.shared.weight.data, model.lm_head.weight.data):
                table[tokenizer.convert_tokens_to_ids(f"<{marker}>")] = table[words].mean(dim=0)
    return model, tokenizer


def loss_of(model: T5ForConditionalGeneration, tokenizer: PreTrainedTokenizerBase, pairs: list[Pair]) -> torch.Tensor:
    # A long source loses its beginning, since the turn to answer comes last.
    sources = [ids[-MAX_SOURCE_TOKENS:] for ids in tokenizer([source for source, _ in pairs]).input_ids]
    targets = tokenizer([target for _, target in pairs], padding=True, truncation=True, max_length=MAX_TARGET_TOKENS)
    labels = torch.tensor(targets.input_ids)
    inputs = tokenizer.pad({"input_ids": sources}, return_tensors="pt")
    return model(**inputs, labels=labels.masked_fill(labels == tokenizer.pad_token_id, IGNORED)).loss


@torch.no_grad()
def mean_loss(model: T5ForConditionalGeneration, tokenizer: PreTrainedTokenizerBase, pairs: list[Pair]) -> float:
    return mean(loss_of(model.eval(), tokenizer, [pair]).item() for pair in pairs)


def fit(
    model: T5ForConditionalGeneration,
    tokenizer: PreTrainedTokenizerBase,
    pairs: list[Pair],
    steps: int,
    batch: int,
    rate: float,
) -> None:
    random = Random(0)
    optimiser = torch.optim.AdamW(model.train().parameters(), lr=rate, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, start_factor=1.0, end_factor=0.1, total_iters=steps)
    losses: list[float] = []
    for step in range(1, steps + 1):
        loss = loss_of(model, tokenizer, random.choices(pairs, k=batch))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % REPORT_STEPS == 0:
            print(f"step {step}/{steps}: loss {mean(losses[-REPORT_STEPS:]):.3f}", flush=True)
