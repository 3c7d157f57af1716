"""Tunes the cross-encoder to say whether a passage answers a question: `python -m retrieval.reranker`."""

import random

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.encoder import CLS, SEP, WIDTH, Encoder, load_pretrained, load_tokenizer, padded
from common.export import MODELS, export_int8

from .written import Document, as_asked, read_documents

BASE = "cross-encoder/ms-marco-MiniLM-L6-v2"
EPOCHS, LEARNING_RATE = 2, 4e-5
QUESTIONS_A_STEP, PASSAGES_A_QUESTION = 6, 3
# The base model gives most answers in lay wording a logit near this, so it is where "no answer" is set to compete.
NO_ANSWER_LOGIT = -6.0

# A question, its passages with any answer first, and whether there is one.
Group = tuple[str, list[str], bool]


class Reranker(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(BASE)
        self.pool, self.head = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 1)
        weights = load_pretrained(BASE)
        for layer, name in ((self.pool, "pooler.dense"), (self.head, "classifier")):
            layer.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
        self.tokenizer = load_tokenizer()

    def forward(self, ids: Tensor, segments: Tensor, mask: Tensor | None = None) -> Tensor:
        states = self.encoder(self.encoder.embed(ids, segments), mask)
        return self.head(self.pool(states[:, 0]).tanh()) - NO_ANSWER_LOGIT

    def score(self, question: str, passages: list[str]) -> Tensor:
        pairs = [self.tokenizer.encode(question, passage) for passage in passages]
        ids = padded([pair.ids for pair in pairs])
        return self(ids, padded([pair.type_ids for pair in pairs]), ids > 0)[:, 0]


def negatives(question: str, passages: list[str], count: int) -> list[str]:
    """Passages that share words with the question are the ones that fool the base model."""
    words = {word[:5] for word in question.lower().split() if len(word) > 3}
    shared = {
        text: len(words & {word[:5] for word in text.lower().split()}) + 1.5 * random.random() for text in passages
    }
    return sorted(passages, key=shared.__getitem__)[-count:]


def groups_of(document: Document) -> list[Group]:
    groups = [(text, negatives(text, document.passages, PASSAGES_A_QUESTION), False) for text in document.unanswerable]
    for text, index in document.questions:
        answer = document.passages[index]
        others = [passage for passage in document.passages if passage != answer]
        groups.append((text, [answer, *negatives(text, others, PASSAGES_A_QUESTION - 1)], True))
    return groups


def loss_of(model: Reranker, group: Group) -> Tensor:
    question, passages, answerable = group
    logits = torch.cat([model.score(as_asked(question), passages), torch.zeros(1)]) / 2
    wrong = logits[1:] if answerable else logits
    # Among the wrong passages alone, "no answer" must win.
    declining = -functional.log_softmax(wrong, 0)[-1]
    return 0.5 * declining - functional.log_softmax(logits, 0)[0] if answerable else declining


def main() -> None:
    random.seed(0)
    torch.manual_seed(0)
    model = Reranker()
    optimizer = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], LEARNING_RATE, fused=True)
    for epoch in range(EPOCHS):
        groups = [group for document in read_documents() for group in groups_of(document)]
        random.shuffle(groups)
        total = 0.0
        for index, group in enumerate(groups, 1):
            loss = loss_of(model, group)
            loss.backward()
            total += loss.item()
            if index % QUESTIONS_A_STEP == 0:
                optimizer.step()
                optimizer.zero_grad()
        print(f"epoch {epoch + 1}: loss {total / len(groups):.3f}", flush=True)
    ids = torch.tensor([[CLS, 2000, SEP, 2000, SEP]], dtype=torch.int32)
    export_int8(model, {"ids": ids, "segments": torch.zeros_like(ids)}, ["logit"], MODELS / "reranker" / "model.onnx")


if __name__ == "__main__":
    main()
