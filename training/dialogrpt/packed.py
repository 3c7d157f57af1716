"""GPT-2 with a score head, over one row that holds a context and all of its replies."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import GPT2ForSequenceClassification

END_OF_TURN: int = 50256


class PackedRanker(nn.Module):
    """Takes what `packed` in `src/response/rankers/dialogrpt.ts` lays out, and returns a logit for each reply."""

    def __init__(self, model: GPT2ForSequenceClassification) -> None:
        super().__init__()
        self.gpt, self.score = model.transformer, model.score

    def attend(self, attention: nn.Module, states: Tensor, hidden: Tensor) -> Tensor:
        heads, width = self.gpt.config.n_head, self.gpt.config.n_embd
        split = attention.c_attn(states).view(-1, 3 * heads, width // heads).transpose(0, 1)
        query, key, value = split.split(heads)
        weights = (query @ key.transpose(1, 2) * (width // heads) ** -0.5 + hidden).softmax(-1)
        return attention.c_proj((weights @ value).transpose(0, 1).reshape(-1, width))

    def forward(self, ids: Tensor, positions: Tensor, owners: Tensor, ends: Tensor) -> Tensor:
        order = torch.arange(ids.shape[1])
        visible = (order[:, None] >= order) & ((owners == 0) | (owners == owners.T))
        hidden = torch.where(visible, 0.0, -1e9)
        states = self.gpt.wte(ids[0]) + self.gpt.wpe(positions[0])
        for block in self.gpt.h:
            states = states + self.attend(block.attn, block.ln_1(states), hidden)
            states = states + block.mlp(block.ln_2(states))
        return self.score(self.gpt.ln_f(functional.embedding(ends[0], states))).flatten()
