"""A BERT encoder with no more in it than we use, so that it trains fast on a CPU and exports to a small graph."""

import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from .export import MODELS

CLS, SEP = 101, 102
WIDTH, HEADS = 384, 12


def load_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(MODELS / "tokenizer.json"))
    tokenizer.encode_special_tokens = True
    return tokenizer


def load_pretrained(name: str) -> dict[str, Tensor]:
    weights = load_file(hf_hub_download(name, "model.safetensors"))
    return {key.removeprefix("bert."): value for key, value in weights.items()}


def padded(rows: list[list[int]], fill: int = 0) -> Tensor:
    length = max(map(len, rows))
    return torch.tensor([row + [fill] * (length - len(row)) for row in rows], dtype=torch.int32)


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], prefix: str) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix, self.mix_norm = nn.Linear(WIDTH, WIDTH), nn.LayerNorm(WIDTH, 1e-12)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, 1e-12)
        sources = {
            "query_key_value": ["attention.self.query", "attention.self.key", "attention.self.value"],
            "mix": ["attention.output.dense"],
            "mix_norm": ["attention.output.LayerNorm"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "norm": ["output.LayerNorm"],
        }
        self.load_state_dict(
            {
                f"{ours}.{part}": torch.cat([weights[f"{prefix}{name}.{part}"] for name in theirs])
                for ours, theirs in sources.items()
                for part in ("weight", "bias")
            }
        )

    def forward(self, states: Tensor, mask: Tensor | None, memory: Tensor | None = None) -> Tensor:
        """Tokens in `memory` are attended to and not updated, at a sixth of the cost. `mask` covers them, last."""
        # An exported model takes one row, and constant shapes keep shape arithmetic out of its graph.
        rows = 1 if mask is None else len(mask)
        split = self.query_key_value(states).view(rows, -1, 3 * HEADS, WIDTH // HEADS).transpose(1, 2)
        query, key, value = split.split(HEADS, dim=1)
        if memory is not None:
            read = memory @ self.query_key_value.weight[WIDTH:].T + self.query_key_value.bias[WIDTH:]
            keys, values = read.view(rows, -1, 2 * HEADS, WIDTH // HEADS).transpose(1, 2).split(HEADS, dim=1)
            key, value = torch.cat([key, keys], 2), torch.cat([value, values], 2)
        # On rows this short, PyTorch's fused attention is the slower way to train.
        scores = query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5
        if mask is not None:
            scores = scores.masked_fill(~mask[:, None, None, :], -1e4)
        attended = scores.softmax(-1) @ value
        states = self.mix_norm(states + self.mix(attended.transpose(1, 2).reshape(rows, -1, WIDTH)))
        return self.norm(states + self.narrow(functional.gelu(self.widen(states))))


class Encoder(nn.Module):
    """Any MiniLM of width 384. Word and position vectors stay frozen, so that unseen words keep their meaning."""

    def __init__(self, name: str) -> None:
        super().__init__()
        weights = load_pretrained(name)
        depth = json.loads(Path(hf_hub_download(name, "config.json")).read_text())["num_hidden_layers"]
        self.words = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"])
        self.positions = nn.Embedding.from_pretrained(weights["embeddings.position_embeddings.weight"])
        self.segments = nn.Embedding.from_pretrained(weights["embeddings.token_type_embeddings.weight"], freeze=False)
        self.norm = nn.LayerNorm(WIDTH, 1e-12)
        self.norm.load_state_dict({part: weights[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias")})
        self.layers = nn.ModuleList(Layer(weights, f"encoder.layer.{index}.") for index in range(depth))

    def embed(self, ids: Tensor, segments: Tensor) -> Tensor:
        return self.words(ids) + self.positions(torch.arange(ids.shape[1])) + self.segments(segments)

    def forward(self, embedded: Tensor, mask: Tensor | None = None) -> Tensor:
        """`mask` is true for real tokens. Without it the input is one row with no padding."""
        states = self.norm(embedded)
        for layer in self.layers:
            states = layer(states, mask)
        return states
