"""The compact ranker: a small convolution over each text, joined by how the reply's words match the context's."""

from collections import Counter
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.encoder import SEP, load_pretrained

from .exchanges import CAPITAL, turn_ids
from .moods import MOODS
from .tone import Tone

HEADS: list[str] = ["human_vs_rand", "human_vs_machine", "updown"]
PRETRAINED: str = "sentence-transformers/all-MiniLM-L6-v2"
MEANING: int = 128
TOKEN: int = 96
FILTERS: int = 192
TOWER: int = 128
JOINT: int = 48
# Only common words get vectors of their own, so that the words of an unseen service look like any other rare word.
COMMON_WORDS: int = 2000
FUNCTION_WORDS: int = 150
FIRST_WHOLE_WORD: int = 2000
MAX_DISGUISED: float = 0.45
WORD_KINDS: int = 6
MATCHES: int = 9
BIGRAM_BUCKETS: int = 4093


class Vocabulary(NamedTuple):
    """A row for each distinct token of a batch, which is far less work than one for each place in a padded text."""

    meanings: Tensor
    tokens: Tensor
    weights: Tensor


def word_meanings() -> Tensor:
    """MiniLM's word vectors on their main axes, of length 127 in int8."""
    vectors = functional.normalize(load_pretrained(PRETRAINED)["embeddings.word_embeddings.weight"])
    vectors = vectors - vectors.mean(0)
    axes = torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -MEANING:]
    meanings = (functional.normalize(vectors @ axes) * 127).round().to(torch.int8)
    meanings[0] = 0
    return meanings


class Words(nn.Module):
    meanings: Tensor
    rarity: Tensor
    ranks: Tensor

    def __init__(self, texts: set[str]) -> None:
        super().__init__()
        self.register_buffer("meanings", word_meanings())
        counted = Counter(token % CAPITAL for text in texts for token in set(turn_ids(text)))
        counts = torch.tensor([counted[token] for token in range(len(self.meanings))])
        self.by_count = counts.argsort(descending=True, stable=True)
        ranks = self.by_count.argsort() + 1
        self.register_buffer("rarity", ((len(texts) + 5) / (counts + 5)).log() / 5)
        self.register_buffer("ranks", ranks * (ranks < COMMON_WORDS))
        self.common = nn.Embedding(COMMON_WORDS, TOKEN, padding_idx=0)
        nn.init.normal_(self.common.weight[1:], std=0.1)
        self.project = nn.Linear(MEANING + 2, TOKEN)
        self.weigh = nn.Linear(TOKEN, WORD_KINDS)

    def disguised(self, ids: Tensor) -> Tensor:
        """Swaps some content words for others throughout a batch, as if it were about an unknown service."""
        is_content = (ids > SEP) & ((self.ranks[ids] == 0) | (self.ranks[ids] > FUNCTION_WORDS))
        swapped = is_content & (torch.rand(ids.shape) < torch.rand(()) * MAX_DISGUISED)
        strange = torch.randint_like(ids, FIRST_WHOLE_WORD, len(self.meanings))
        familiar = self.by_count[torch.randint_like(ids, FUNCTION_WORDS, COMMON_WORDS)]
        return torch.where(swapped, torch.where(torch.rand(ids.shape) < 0.5, strange, familiar), ids)

    def forward(self, marked: Tensor, disguise: bool) -> Vocabulary:
        ids = self.disguised(marked % CAPITAL) if disguise else marked % CAPITAL
        meanings, rarity, ranks = self.meanings[ids].float() / 127, self.rarity[ids].unsqueeze(1), self.ranks[ids]
        if self.training:
            ranks = ranks * (torch.rand(ranks.shape) > 0.15)
        capital = (marked >= CAPITAL).float().unsqueeze(1)
        tokens = self.project(torch.cat([meanings * 6, rarity, capital], 1)) + self.common(ranks)
        return Vocabulary(meanings, tokens, self.weigh(tokens).sigmoid() * rarity * (ids > 0).unsqueeze(1))


def tower(inputs: int) -> nn.Module:
    return nn.Sequential(nn.Dropout(0.2), nn.Linear(inputs, 256), nn.ReLU(), nn.Linear(256, TOWER))


def count_places(places: Tensor, distinct: Tensor) -> Tensor:
    return torch.zeros(places.shape[0], distinct.shape[0]).scatter_add(1, places, torch.ones_like(places).float())


def across(of_contexts: Tensor, of_replies: Tensor, paired: bool) -> Tensor:
    """The matrix product of each context with each reply, or with its own, laid flat."""
    if paired:
        return (of_contexts @ of_replies).flatten(1).unsqueeze(1)
    return torch.einsum("cmv,rvk->crmk", of_contexts, of_replies).flatten(2)


def matches(context_places: list[Tensor], reply_counts: Tensor, words: Vocabulary, paired: bool) -> Tensor:
    """How much of each learnt kind of word in a reply the context's parts have, have nearly, or lack."""
    used = reply_counts.sum(0) > 0
    similarity = words.meanings @ words.meanings[used].T
    nearest = torch.stack([functional.embedding(places, similarity).amax(1) for places in context_places], 1)
    nearest = torch.cat([nearest, nearest.amax(1, keepdim=True)], 1)
    same = (nearest > 0.95).float()
    found = torch.cat([same, (nearest - 0.25).relu(), 1 - same[:, 3:]], 1)
    kinds = reply_counts.T[used].T.unsqueeze(2) * words.weights[used]
    shares = kinds / (kinds.sum(1, keepdim=True) + 0.1)
    return torch.cat([(across(found, kinds, paired) + 1).log(), across(found, shares, paired) * 2], 2)


def phrase_matches(texts: list[Tensor], rarity: Tensor, paired: bool) -> Tensor:
    """How many of a reply's pairs of tokens each part of the context has, the rare ones counting most."""

    def bigrams(marked: Tensor) -> Tensor:
        ids = functional.pad(marked.long(), (0, 1))
        weights = (rarity[ids[:, :-1] % CAPITAL] + rarity[ids[:, 1:] % CAPITAL]) * (ids[:, 1:] > 0)
        buckets = (ids[:, :-1] * 7919 + ids[:, 1:]) % BIGRAM_BUCKETS
        return torch.zeros(ids.shape[0], BIGRAM_BUCKETS).scatter_add(1, buckets, weights)

    *parts, replies = (bigrams(ids) for ids in texts)
    kinds = torch.stack([replies, replies / (replies.sum(1, keepdim=True) + 0.1) * 4], 2)
    return (across((torch.stack(parts, 1) > 0).float(), kinds, paired) + 1).log()


class Ranker(nn.Module):
    def __init__(self, texts: set[str]) -> None:
        super().__init__()
        self.words = Words(texts)
        self.phrases = nn.Linear(3 * TOKEN, FILTERS)
        self.context, self.reply = tower(2 * FILTERS + 3 * MEANING), tower(FILTERS + MEANING)
        self.join = nn.Linear(TOWER + 2 * WORD_KINDS * MATCHES + 12, len(HEADS) * JOINT)
        self.context_alone, self.reply_alone = (nn.Linear(TOWER, len(HEADS) * JOINT) for _ in range(2))
        self.heads = nn.Linear(len(HEADS) * JOINT, len(HEADS))
        self.agreement = nn.Parameter(torch.tensor([0.2, 0.0, 0.0]))
        self.mood, self.tone = Tone(MEANING), Tone(MEANING)
        self.suits = nn.Parameter(torch.eye(len(MOODS)) / 2)
        self.suitability = nn.Parameter(torch.tensor([0.0, 0.0, 8.0]))

    def gist(self, ids: Tensor, places: Tensor, words: Vocabulary) -> Tensor:
        """The strongest answer of each filter to any three tokens in a row. Padding is left out of the work."""
        real = ids.flatten() > 0
        run = functional.pad(functional.embedding(places.flatten()[real], words.tokens), (0, 0, 1, 1))
        answers = functional.pad(self.phrases(torch.cat([run[:-2], run[1:-1], run[2:]], 1)).relu(), (0, 0, 1, 0))
        # A window centred on CLS or SEP would reach into the next text.
        windows = real.long().cumsum(0).view_as(ids) * (ids > SEP)
        if self.training:
            return functional.embedding_bag(windows, answers, mode="max", padding_idx=0)
        return functional.embedding(windows, answers).amax(1)

    def forward(self, user: Tensor, system: Tensor, earlier: Tensor, replies: Tensor, paired: bool = False) -> Tensor:
        """Logits of shape [contexts, replies, heads], or [contexts, 1, heads] if each is `paired` with one reply."""
        texts = [user, system, earlier, replies]
        distinct, inverse = torch.unique(torch.cat([ids.flatten() for ids in texts]).long(), return_inverse=True)
        words = self.words(distinct, disguise=self.training and not paired)
        runs = inverse.split([ids.shape[0] * ids.shape[1] for ids in texts])
        places = [run.view_as(ids) for run, ids in zip(runs, texts, strict=True)]
        counts = [count_places(some, distinct) for some in places]
        topics = [functional.normalize(some * words.weights[:, 0] @ words.meanings) for some in counts]
        user_gist, system_gist, reply_gist = (self.gist(texts[at], places[at], words) for at in (0, 1, 3))

        axis = 1 if paired else 0
        context = self.context(torch.cat([user_gist, system_gist, *(some * 4 for some in topics[:3])], 1)).unsqueeze(1)
        reply = self.reply(torch.cat([reply_gist, topics[3] * 4], 1)).unsqueeze(axis)
        closeness = across(torch.stack(topics[:3], 1), topics[3].unsqueeze(2), paired)
        overlap = [matches(places[:3], counts[3], words, paired), phrase_matches(texts, self.words.rarity, paired)]
        product = context * reply
        joined = self.join(torch.cat([product, *overlap, closeness * 4, closeness**3 * 4], 2))
        hidden = (joined + self.context_alone(context) + self.reply_alone(reply)).relu()
        mood, tone = self.mood(user, self.words.meanings).softmax(1), self.tone(replies, self.words.meanings).softmax(1)
        suited = across((mood @ self.suits).unsqueeze(1), tone.unsqueeze(2), paired)
        return self.heads(hidden) + product.sum(2, keepdim=True) * self.agreement + suited * self.suitability


def log_final(logits: Tensor) -> Tensor:
    """DialogRPT's `prior * cond`."""
    return (logits[..., :2].sigmoid().mean(-1) + 1e-9).log() + functional.logsigmoid(logits[..., 2])
