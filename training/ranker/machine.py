"""Replies that no clerk would write, for the `human_vs_machine` head."""

from collections import defaultdict
from random import Random

from .exchanges import Exchange, Pair, pair_of

MAX_WORDS: int = 40


class BigramWriter:
    """A language model that writes fluent words with no plan, as a weak generator does."""

    def __init__(self, replies: list[str]) -> None:
        self.followers: dict[str, list[str]] = defaultdict(list)
        for reply in replies:
            words = ["", *reply.split(), ""]
            for word, follower in zip(words, words[1:], strict=False):
                self.followers[word].append(follower)

    def continuation(self, words: list[str], random: Random) -> list[str]:
        while len(words) < MAX_WORDS and (word := random.choice(self.followers[words[-1]])):
            words = [*words, word]
        return words


def machine_pairs(exchanges: list[Exchange], random: Random) -> list[Pair]:
    writer = BigramWriter([exchange.reply for exchange in exchanges])
    pairs: list[Pair] = []
    for exchange in exchanges:
        words = exchange.reply.split()
        if len(words) < 4:
            continue
        cut = random.randrange(2, len(words) - 1)
        rivals = [
            writer.continuation(words[:1], random),
            writer.continuation(words[:cut], random),
            words[:cut],
            words[:cut] + words[cut - 2 : cut] * random.randint(1, 3) + words[cut:],
            words + words,
            words[:cut] + random.sample(words[cut:], len(words) - cut),
            exchange.context[-1].split(),
            random.choice(exchange.context[-2:]).split(),
        ]
        if (worse := random.choice(rivals)) != words:
            pairs.append(pair_of(exchange.context, exchange.reply, " ".join(worse)))
    return pairs
