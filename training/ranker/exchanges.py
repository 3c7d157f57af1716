"""What the ranker learns from, and how it becomes token ids. `src/response/rankers/compact.ts` encodes alike."""

from dataclasses import dataclass
from functools import cache
from zlib import crc32

from tokenizers import Tokenizer
from torch import Tensor

from common.encoder import CLS, SEP, load_tokenizer, padded

TURN_TOKENS: int = 48
EARLIER_TOKENS: int = 112
EARLIER_TURNS: int = 12
# Added to the ids of a capitalised word, since the vocabulary is in lower case.
CAPITAL: int = 32768
HELD_OUT_ONE_IN: int = 20
TOKENIZER: Tokenizer = load_tokenizer()


@dataclass(frozen=True)
class Exchange:
    context: tuple[str, ...]
    reply: str


@dataclass(frozen=True)
class Pair:
    better: Exchange
    worse: Exchange


def pair_of(context: tuple[str, ...], better: str, worse: str) -> Pair:
    return Pair(Exchange(context, better), Exchange(context, worse))


def is_held_out(key: str) -> bool:
    return crc32(key.encode()) % HELD_OUT_ONE_IN == 0


@cache
def word_ids(word: str) -> list[int]:
    offset = CAPITAL if "A" <= word[0] <= "Z" else 0
    return [token + offset for token in TOKENIZER.encode(word, add_special_tokens=False).ids]


@cache
def turn_ids(text: str) -> list[int]:
    """A long turn loses its middle: the opening carries the tone, and the end the question."""
    ids = [token for word in text.split() for token in word_ids(word)]
    if len(ids) > TURN_TOKENS:
        ids = ids[: TURN_TOKENS // 2] + ids[-TURN_TOKENS // 2 :]
    return [CLS, *ids, SEP]


def earlier_ids(turns: tuple[str, ...]) -> list[int]:
    ids = [token for turn in turns[-EARLIER_TURNS:] for token in turn_ids(turn)[1:-1]]
    return [CLS, *ids[-EARLIER_TOKENS:]]


def encode(exchanges: list[Exchange]) -> dict[str, Tensor]:
    contexts = [("", "", *exchange.context) for exchange in exchanges]
    return {
        "user": padded([turn_ids(context[-1]) for context in contexts]),
        "system": padded([turn_ids(context[-2]) for context in contexts]),
        "earlier": padded([earlier_ids(context[:-2]) for context in contexts]),
        "replies": padded([turn_ids(exchange.reply) for exchange in exchanges]),
    }
