"""One encoder pass over the system's last words and the customer's, with a head for each signal."""

import torch
from torch import Tensor, nn

from common.encoder import WIDTH, Encoder

from .features import FIRST_TOPIC_MARK
from .labels import ASKED, HEADS, QUESTION_TAGS, RATINGS, TOPICS, WORD_TAGS

BASE = "sentence-transformers/all-MiniLM-L6-v2"
# Above these layers the system's words are only read, which saves a fifth of a pass.
JOINT_LAYERS = 3
TURN_SIZES: dict[str, int] = {
    **{head: len(labels) for head, labels in HEADS.items()},
    "rating": RATINGS,
    "asked": len(ASKED),
}
WORD_SIZES: dict[str, int] = {"tag": len(WORD_TAGS), "question": len(QUESTION_TAGS)}


def by_head(logits: Tensor, sizes: dict[str, int]) -> dict[str, Tensor]:
    return dict(zip(sizes, logits.split(list(sizes.values()), dim=-1), strict=True))


def mean_of(states: Tensor, mask: Tensor | None) -> Tensor:
    return states.mean(1) if mask is None else (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


class Understanding(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(BASE)
        self.marks = nn.Embedding(FIRST_TOPIC_MARK + len(TOPICS), WIDTH)
        nn.init.zeros_(self.marks.weight)
        self.summarise = nn.Linear(4 * WIDTH, WIDTH)
        self.turn_heads = nn.Linear(2 * WIDTH, sum(TURN_SIZES.values()))
        self.word_heads = nn.Linear(WIDTH, sum(WORD_SIZES.values()))
        self.dropout = nn.Dropout(0.1)

    def embed(self, tokens: Tensor, segment: int) -> Tensor:
        ids, positions, marks = tokens.unbind(2)
        encoder = self.encoder
        return encoder.words(ids) + encoder.positions(positions) + encoder.segments.weight[segment] + self.marks(marks)

    def forward(self, turn: Tensor, context: Tensor, padded: bool = True) -> tuple[Tensor, Tensor, Tensor]:
        """Inputs are [rows, tokens, 3]. Returns the turn's logits, each token's logits, and the turn's vector."""
        turn_mask, context_mask, mask = None, None, None
        if padded:
            turn_mask, context_mask = turn[..., 0] > 0, context[..., 0] > 0
            mask = torch.cat([turn_mask, context_mask], 1)
        states = self.dropout(self.encoder.norm(torch.cat([self.embed(turn, 0), self.embed(context, 1)], 1)))
        for layer in self.encoder.layers[:JOINT_LAYERS]:
            states = layer(states, mask)
        states, memory = states[:, : turn.shape[1]], states[:, turn.shape[1] :]
        for layer in self.encoder.layers[JOINT_LAYERS:]:
            states = layer(states, mask, memory)

        mean = mean_of(states, turn_mask)
        peak = (states if turn_mask is None else states.masked_fill(~turn_mask[..., None], -1e4)).amax(1)
        pooled = torch.cat([states[:, 0], mean, peak, mean_of(memory, context_mask)], 1)
        vector = torch.cat([mean, nn.functional.gelu(self.summarise(self.dropout(pooled)))], 1)
        return self.turn_heads(self.dropout(vector)), self.word_heads(self.dropout(states)), vector
