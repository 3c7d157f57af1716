"""Constructed pairs for the `updown` head: one message, with an opening that suits the customer or one that doesn't."""

from pathlib import Path
from random import Random

from understanding.example import Example
from understanding.written import read_written

from .exchanges import Exchange, Pair, pair_of

OPENERS: Path = Path(__file__).parent.parent / "data" / "openers.txt"
# Moods that call for much the same words, and so make no pair.
ALIKE: list[set[str]] = [
    {"anger", "frustration", "disgust", "complaint", "sadness"},
    {"fear", "confusion", "stressed"},
    {"curious", "surprise", "confusion"},
    {"plain", "happiness"},
]


def read_openers() -> dict[str, list[str]]:
    lines = OPENERS.read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if not line.startswith("#"))
    return {mood: openers for moods, *openers in rows for mood in moods.split()}


def mood_of(turn: Example) -> str:
    if turn.labels["reaction"] not in ("none", "ignore_and_continue"):
        return "complaint"
    return turn.labels["emotion"].replace("neutral", "plain")


def mood_pairs(messages: list[Exchange], random: Random) -> list[Pair]:
    openers = read_openers()
    pairs: list[Pair] = []
    for turn in read_written()[0]:
        mood = mood_of(turn)
        alike = {mood}.union(*(moods for moods in ALIKE if mood in moods))
        unfit = sorted(openers.keys() - alike)
        context = (*filter(None, [turn.previous, turn.system]), turn.text)
        for _ in range(1 if mood == "plain" else 5):
            message = random.choice(messages).reply
            bare = [message, f"{random.choice(openers['plain'])} {message}"]
            if mood == "plain":
                better, worse = random.choice(bare), f"{random.choice(openers[random.choice(unfit)])} {message}"
            else:
                wrong = [f"{random.choice(openers[other])} {message}" for other in random.sample(unfit, 2)]
                better, worse = f"{random.choice(openers[mood])} {message}", random.choice(bare + wrong)
            pairs.append(pair_of(context, better, worse))
    return pairs


def repetition_pairs(exchanges: list[Exchange], random: Random) -> list[Pair]:
    """The same reply twice over: after itself, and after other words. Only the repetition tells the two apart."""
    openers = [opener for some in read_openers().values() for opener in some]
    pairs: list[Pair] = []
    for exchange in (each for each in exchanges if len(each.context) > 1):
        *before, said, user = exchange.context
        pairs.append(Pair(exchange, Exchange((*before, exchange.reply, user), exchange.reply)))
        pairs.append(pair_of(exchange.context, exchange.reply, said))
        opener = random.choice(openers)
        opened = f"{opener} {exchange.reply}"
        pairs.append(Pair(Exchange(exchange.context, opened), Exchange((*before, f"{opener} {said}", user), opened)))
    return pairs
