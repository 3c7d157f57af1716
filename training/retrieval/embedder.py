"""Tunes the embedder to match a customer's wording with a document's: `python -m retrieval.embedder DATA`."""

import random
import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.encoder import CLS, SEP, Encoder, load_tokenizer, padded
from common.export import MODELS, export_int8

from .doc2dial import read_doc2dial
from .written import Document, as_asked, as_printed, read_documents

BASE = "sentence-transformers/all-MiniLM-L12-v2"
EPOCHS, LEARNING_RATE = 3, 5e-5
PASSAGES_A_STEP, TEXTS_A_PASS = 18, 8
DOC2DIAL_PAGES_AN_EPOCH = 8
# "No answer" competes as a passage of this similarity, so that a score means the same for every question.
NO_ANSWER_COSINE, NO_ANSWER_ALIGNMENT = 0.35, 0.45


class Embedder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(BASE)
        self.tokenizer = load_tokenizer()

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        states = self.encoder(self.encoder.embed(ids, torch.zeros_like(ids)))
        return functional.normalize(states.mean(1), dim=-1), functional.normalize(states, dim=-1)

    def encode(self, texts: list[str]) -> tuple[Tensor, Tensor, Tensor]:
        """Text vectors, token vectors, and which tokens are words. Texts of like length share a pass."""
        ids = padded([self.tokenizer.encode(text).ids for text in texts])
        mask = ids > 0
        order = mask.sum(1).argsort()
        parts = []
        for rows in order.split(TEXTS_A_PASS):
            length = int(mask[rows].sum(1).max())
            cut = ids[rows, :length]
            part = self.encoder(self.encoder.embed(cut, torch.zeros_like(cut)), cut > 0)
            parts.append(functional.pad(part, (0, 0, 0, ids.shape[1] - length)))
        states = torch.cat(parts)[order.argsort()]
        vectors = functional.normalize((states * mask[..., None]).sum(1), dim=-1)
        return vectors, functional.normalize(states, dim=-1), mask & (ids != CLS) & (ids != SEP)


def choice_loss(similarities: Tensor, no_answer: float, scale: float, answers: Tensor) -> Tensor:
    """Each question must pick its answer and, when that is taken away, "no answer", which is the last column."""
    logits = scale * functional.pad(similarities, (0, 1), value=no_answer)
    last = similarities.shape[1]
    without_answer = logits.masked_fill(functional.one_hot(answers, last + 1).bool() & (answers < last)[:, None], -1e4)
    declining = functional.cross_entropy(without_answer, torch.full_like(answers, last))
    return functional.cross_entropy(logits, answers) + 0.3 * declining


def loss_of(model: Embedder, document: Document, chosen: list[int], unrelated: list[str]) -> Tensor:
    """The other passages of the same document are a question's hard negatives."""
    asked = [(as_asked(text), chosen.index(answer)) for text, answer in document.questions if answer in chosen]
    unanswerable = random.sample(
        document.unanswerable, len(document.unanswerable) * len(chosen) // len(document.passages)
    )
    asked += [(as_asked(text), len(chosen)) for text in unanswerable]
    printed = [as_printed(document.passages[index], document.title, unrelated) for index in chosen]
    passages, passage_tokens, passage_words = model.encode(printed)
    questions, question_tokens, question_words = model.encode([text for text, _ in asked])
    answers = torch.tensor([answer for _, answer in asked])

    pairs = torch.einsum("qid,pjd->qpij", question_tokens, passage_tokens)
    closest = pairs.masked_fill(~passage_words[None, :, None, :], -1).amax(-1)
    alignment = (closest * question_words[:, None]).sum(-1) / question_words.sum(-1, keepdim=True)
    by_whole = choice_loss(questions @ passages.T, NO_ANSWER_COSINE, 20, answers)
    return 0.5 * by_whole + choice_loss(alignment, NO_ANSWER_ALIGNMENT, 30, answers)


def steps_of(documents: list[Document]) -> list[tuple[Document, list[int]]]:
    steps = []
    for document in documents:
        order = random.sample(range(len(document.passages)), len(document.passages))
        count = -(-len(order) // PASSAGES_A_STEP)
        steps += [(document, order[start::count]) for start in range(count)]
    return random.sample(steps, len(steps))


def main() -> None:
    random.seed(0)
    torch.manual_seed(0)
    documents = read_documents()
    model = Embedder()
    epochs = [documents + read_doc2dial(Path(sys.argv[1]), DOC2DIAL_PAGES_AN_EPOCH) for _ in range(EPOCHS)]
    steps = [step for epoch in epochs for step in steps_of(epoch)]
    optimizer = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.2, len(steps))
    for index, (document, chosen) in enumerate(steps):
        unrelated = [passage for other in documents if other is not document for passage in other.passages]
        loss = loss_of(model, document, chosen, unrelated)
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        print(f"step {index + 1} of {len(steps)}: loss {loss.item():.3f}", flush=True)
    sample = {"ids": torch.tensor([[CLS, 2000, SEP]], dtype=torch.int32)}
    export_int8(model, sample, ["vector", "tokens"], MODELS / "embedder" / "model.onnx")


if __name__ == "__main__":
    main()
