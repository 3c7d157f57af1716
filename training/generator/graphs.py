"""T5 as the two graphs that Transformers.js runs: the encoder, and one step of the decoder."""

import torch
from torch import Tensor
from transformers import T5ForConditionalGeneration

CACHE_PARTS: tuple[str, ...] = ("decoder.key", "decoder.value", "encoder.key", "encoder.value")
MASKED: float = -1e9


def heads_of(attention: torch.nn.Module, projected: Tensor) -> Tensor:
    return projected.view(projected.shape[0], -1, attention.n_heads, attention.key_value_proj_dim).transpose(1, 2)


def project(attention: torch.nn.Module, states: Tensor) -> tuple[Tensor, Tensor]:
    return heads_of(attention, attention.k(states)), heads_of(attention, attention.v(states))


def extend(attention: torch.nn.Module, states: Tensor, keys: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
    new_keys, new_values = project(attention, states)
    return torch.cat([keys, new_keys], dim=2), torch.cat([values, new_values], dim=2)


def attend(attention: torch.nn.Module, states: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
    weights = (heads_of(attention, attention.q(states)) @ keys.transpose(2, 3) + bias).softmax(dim=-1)
    return attention.o((weights @ values).transpose(1, 2).flatten(2))


def padding_bias(mask: Tensor) -> Tensor:
    return (1 - mask[:, None, None, :].float()) * MASKED


class Encoder(torch.nn.Module):
    def __init__(self, model: T5ForConditionalGeneration) -> None:
        super().__init__()
        self.stack = model.encoder

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        states = self.stack.embed_tokens(ids)
        bias = self.stack.block[0].layer[0].SelfAttention.compute_bias(ids.shape[1], ids.shape[1]) + padding_bias(mask)
        for block in self.stack.block:
            own, feed_forward = block.layer
            normed = own.layer_norm(states)
            states = feed_forward(states + attend(own.SelfAttention, normed, *project(own.SelfAttention, normed), bias))
        return self.stack.final_layer_norm(states)


class DecoderStep(torch.nn.Module):
    """Reads one token. The cache holds CACHE_PARTS for each layer, and is empty on the first step."""

    def __init__(self, model: T5ForConditionalGeneration) -> None:
        super().__init__()
        self.stack = model.decoder
        self.head = model.lm_head
        self.scale = model.config.d_model**-0.5 if model.config.scale_decoder_outputs else 1.0

    def forward(self, ids: Tensor, encoded: Tensor, mask: Tensor, *cache: Tensor) -> tuple[Tensor, ...]:
        states = self.stack.embed_tokens(ids)
        seen = cache[0].shape[2]
        bias = self.stack.block[0].layer[0].SelfAttention.compute_bias(1, seen + 1, past_seen_tokens=seen)
        present: list[Tensor] = []
        for index, block in enumerate(self.stack.block):
            own, cross, feed_forward = block.layer
            keys, values, source_keys, source_values = cache[index * len(CACHE_PARTS) : (index + 1) * len(CACHE_PARTS)]
            normed = own.layer_norm(states)
            so_far = extend(own.SelfAttention, normed, keys, values)
            states = states + attend(own.SelfAttention, normed, *so_far, bias)
            # Projects the whole source on the first step and only its last token after that, so one graph serves both.
            kept = source_keys[:, :, :-1], source_values[:, :, :-1]
            source = extend(cross.EncDecAttention, encoded[:, kept[0].shape[2] :], *kept)
            states = states + attend(cross.EncDecAttention, cross.layer_norm(states), *source, padding_bias(mask))
            states = feed_forward(states)
            present += [*so_far, *source]
        return self.head(self.stack.final_layer_norm(states) * self.scale), *present
