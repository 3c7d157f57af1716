"""Reads the written turns of `data/turns`. Run as a module, it checks and counts them."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from .example import Example, Piece
from .labels import ACTS, ASKS, EMOTIONS, ERRORS, INTENTS, REACTIONS, TAGS, TASKS

FOLDER: Path = Path(__file__).parent.parent / "data" / "turns"
MARKUP: re.Pattern[str] = re.compile(r"\[([^\[\]{}]+)\]\((\w+)\)|([{}])|([^\[\]{}]+)|(.)")


def pieces_of(marked: str) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    in_question = False
    for span, tag, brace, plain, stray in MARKUP.findall(marked):
        if stray:
            raise ValueError(f"stray {stray}")
        if brace:
            in_question = brace == "{"
        else:
            pieces.append(Piece(span or plain, TAGS[tag] if tag else None, in_question))
    return tuple(pieces)


def labels_of(words: list[str]) -> dict[str, str]:
    labels = {"act": "inform", "emotion": "neutral", "reaction": "none", "also": "none", "change": "none"}
    for word in words:
        if word in ACTS:
            labels["act"] = ACTS[word]
        elif word in EMOTIONS:
            labels["emotion"] = word
        elif word.startswith("change:"):
            labels["change"] = ASKS[word.removeprefix("change:")]
        elif "/" in word:
            reaction, error = word.split("/")
            labels |= {"reaction": REACTIONS[reaction], "error": ERRORS[error]}
        else:
            first, *others = word.split("+")
            labels["intent"] = INTENTS[first]
            labels["also"] = INTENTS[others[0]] if others else "none"
    if "intent" not in labels:
        raise ValueError("no intent")
    return labels


def topic_after(topic: str, labels: dict[str, str]) -> str:
    """A task stays the topic through side questions, as it does in the dialogue core."""
    intent = labels["intent"]
    return intent if intent in TASKS or (intent == "question_answering" and topic not in TASKS) else topic


def read_file(path: Path, faults: list[str]) -> Iterator[Example]:
    system, previous, topic = "", "", "none"
    asks: tuple[str, ...] = ()
    last: Example | None = None
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        head, _, text = line.partition("|")
        kind, *words = head.split() or [""]
        try:
            if kind in ("", "="):
                system, previous, asks, last = "", "", (), None
                topic = INTENTS[words[0]] if words else "none"
            elif kind == "S":
                if last:
                    previous, topic, last = last.text, topic_after(topic, last.labels), None
                system, asks = text.strip(), tuple(ASKS[word] for word in words)
            elif kind == "U" and text.strip():
                last = Example(pieces_of(text.strip()), system, previous, topic, labels_of(words), asks, True, True)
                yield last
            elif not kind.startswith("#"):
                raise ValueError("not an S, U, = or # line")
        except (KeyError, ValueError) as error:
            faults.append(f"{path.name}:{number}: {error!r} in: {line}")


def read_written(pattern: str = "*") -> tuple[list[Example], list[str]]:
    faults: list[str] = []
    return [turn for path in sorted(FOLDER.glob(f"{pattern}.txt")) for turn in read_file(path, faults)], faults


if __name__ == "__main__":
    turns, problems = read_written(*sys.argv[1:])
    print(*problems, f"{len(turns)} turns, {len({turn.text.lower() for turn in turns})} distinct", sep="\n")
    for name in ("intent", "act", "emotion", "reaction", "error"):
        print(name, dict(Counter(turn.labels[name] for turn in turns if name in turn.labels).most_common()))
    sys.exit(bool(problems))
