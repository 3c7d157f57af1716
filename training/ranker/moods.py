"""Constructed pairs for the `updown` head: one message, with an opening that suits the customer or one that doesn't."""

from pathlib import Path
from random import Random

from understanding.example import Example
from understanding.written import read_written

from .exchanges import Exchange, Pair, is_held_out, pair_of

OPENERS: Path = Path(__file__).parent.parent / "data" / "openers.txt"
MOODS: list[str] = "plain complaint anger confusion fear stressed sadness happiness curious surprise".split()
FOLDED: dict[str, str] = {"neutral": "plain", "frustration": "anger", "disgust": "anger"}
# Moods that call for much the same words, and so make no pair.
ALIKE: list[set[str]] = [
    {"anger", "complaint", "sadness"},
    {"fear", "confusion", "stressed"},
    {"curious", "surprise", "confusion"},
]


def read_openers() -> dict[str, list[str]]:
    lines = OPENERS.read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if not line.startswith("#"))
    return {mood: openers for mood, *openers in rows}


def mood_of(turn: Example) -> str:
    if turn.labels.get("reaction", "none") not in ("none", "ignore_and_continue"):
        return "complaint"
    return FOLDED.get(turn.labels["emotion"], turn.labels["emotion"])


def split_turns() -> tuple[list[Example], list[Example]]:
    """The written turns to train on, and the held-out ones."""
    turns = read_written()[0]
    return [turn for turn in turns if not is_held_out(turn.text)], [turn for turn in turns if is_held_out(turn.text)]


def mood_pairs(turns: list[Example], messages: list[str], random: Random) -> list[Pair]:
    openers = read_openers()
    pairs: list[Pair] = []
    for turn in turns:
        mood = mood_of(turn)
        alike = {mood}.union(*(moods for moods in ALIKE if mood in moods))
        unfit = sorted(openers.keys() - alike)
        context = (*filter(None, [turn.previous, turn.system]), turn.text)
        for _ in range(1 if mood == "plain" else 5):
            message = random.choice(messages)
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
