"""Multiplies turns: other values, other wordings of the question, other surroundings, and typing faults."""

import random
import re
from collections import defaultdict
from dataclasses import replace

from .example import Example, Piece
from .fillers import Fillers
from .labels import TASKS, TOPICS

KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
OPENERS: list[str] = "um uh er erm ah oh well so ok okay right alright now then look".split()
COURTESIES: list[str] = ["please", "thanks", "thank you", "cheers", "ta", "if you can"]


class Augmenter:
    def __init__(self, written: list[Example], rng: random.Random) -> None:
        self.rng = rng
        self.fillers = Fillers(rng)
        sound = [turn for turn in written if turn.system and turn.labels["reaction"] == "none"]
        self.wordings: dict[tuple[str, tuple[str, ...] | None], list[str]] = defaultdict(list)
        for turn in sound:
            self.wordings[turn.topic, turn.asks].append(turn.system)
        self.welcomes = [turn for turn in sound if turn.asks == ("task",)]
        last_sentences = (re.split(r"(?<=[.!?]) ", turn.system)[-1] for turn in self.welcomes)
        self.closings = sorted({sentence for sentence in last_sentences if "else" in sentence and "?" in sentence})
        self.mid_task = [turn for turn in sound if turn.topic in TASKS and turn.asks and turn.asks != ("task",)]
        self.answers = [turn.system for turn in sound if turn.topic == "question_answering" and not turn.asks]

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def vary_written(self, example: Example) -> Example:
        example = self.reworded(example) if example.system else self.situated(example)
        # The kiosk ends every statement with a question, whatever the customer then makes of the statement.
        if example.system and example.asks == () and "?" not in example.system and self.chance(0.3):
            example = replace(example, system=f"{example.system} {self.rng.choice(self.closings)}", asks=("task",))
        if self.chance(0.6):
            example = self.refilled(example)
        # The tracker can be wrong about the topic; the question itself then has to decide.
        if example.asks and example.asks[0] not in ("task", "confirm") and self.chance(0.06):
            example = replace(example, topic=self.rng.choice(TOPICS[:-1]))
        return self.mistyped(self.padded(example))

    def vary_public(self, example: Example) -> Example:
        if example.system or example.topic != "none" or not example.has_spans and "intent" not in example.labels:
            return example
        if "intent" not in example.labels:
            # Any remark may come in mid-task, where the tagger is most tempted to find a value in it.
            host = self.rng.choice(self.mid_task)
            return replace(example, system=host.system, topic=host.topic) if self.chance(0.25) else example
        # These sets are all lower case, which must not become a sign of being off topic.
        if self.chance(0.6):
            text = example.text.capitalize()
            asks = text.startswith(("Wh", "How", "Is ", "Can ", "Do ", "Are "))
            example = replace(example, pieces=(Piece(text + "?."[not asks] * text[-1].isalnum()),))
        return self.situated(example)

    def situated(self, example: Example) -> Example:
        """An opening turn may as well follow a welcome, or interrupt a task."""
        if example.topic != "none" or self.chance(0.4):
            return example
        interrupts = self.chance(0.25) and example.labels.get("act", "inform") == "inform"
        host = self.rng.choice(self.mid_task if interrupts else self.welcomes)
        if interrupts and host.topic == example.labels["intent"]:
            return example
        return replace(example, system=host.system, previous=host.previous, topic=host.topic, asks=host.asks)

    def reworded(self, example: Example) -> Example:
        gives_value = any(piece.tag for piece in example.pieces)
        free = example.labels["reaction"] == "none" and example.labels["emotion"] == "neutral"
        # "Yes" means a box to one wording of the question, and none to another.
        if not (free and example.asks) or {"package_required", "confirm"} & set(example.asks):
            return example
        others = self.wordings[example.topic, example.asks]
        if gives_value and example.labels["act"] == "inform" and self.chance(0.35):
            example = replace(example, system=self.rng.choice(others))
        if self.chance(0.05):
            example = replace(example, system=f"{self.rng.choice(self.answers)} {example.system}")
        return example

    def padded(self, example: Example) -> Example:
        """Writers keep "well" and "ok" for doubt and for passing over an error. Customers say them anywhere."""
        labels = example.labels
        matter_of_fact = labels["emotion"] == "neutral" and labels["reaction"] == "none"
        if not matter_of_fact or labels["act"] not in ("inform", "affirm", "deny") or labels["intent"] not in TASKS:
            return example
        pieces = list(example.pieces)
        if self.chance(0.25):
            pieces.insert(0, Piece(self.rng.choice(OPENERS) + self.rng.choice([" ", ", "])))
        if self.chance(0.12) and example.text[-1].isalnum():
            pieces.append(Piece(self.rng.choice([" ", ", "]) + self.rng.choice(COURTESIES)))
        return replace(example, pieces=tuple(pieces))

    def refilled(self, example: Example) -> Example:
        pieces, system, previous = [], example.system, example.previous
        fresh: dict[str, str] = {}
        for piece in example.pieces:
            if piece.tag:
                text = fresh.setdefault(piece.text, self.fillers.like(piece.tag, piece.text))
                # The context must go on agreeing, or disagreeing, with the turn.
                mention = re.compile(rf"(?<!\w){re.escape(piece.text)}(?!\w)", re.IGNORECASE)
                system, previous = mention.sub(text, system), mention.sub(text, previous)
                piece = replace(piece, text=text)
            pieces.append(piece)
        return replace(example, pieces=tuple(pieces), system=system, previous=previous)

    def mistyped(self, example: Example) -> Example:
        lower, bare, sloppy = self.chance(0.2), self.chance(0.15), self.chance(0.15)

        def retype(piece: Piece) -> Piece:
            text = piece.text.lower() if lower else piece.text
            if bare and not piece.tag:
                text = re.sub(r"[,.!?;:]+(?= |$)|'", "", text)
            if sloppy:
                text = re.sub(r"[a-z]{3,}", lambda word: self.typo(word[0]) if self.chance(0.25) else word[0], text)
            return replace(piece, text=text)

        retyped = replace(example, pieces=tuple(map(retype, example.pieces)))
        return retyped if retyped.text.strip() else example

    def typo(self, word: str) -> str:
        at = self.rng.randrange(1, len(word) - 1)
        neighbour = KEYBOARD[KEYBOARD.index(word[at]) - 1].strip()
        slip = self.rng.choice(
            [word[at + 1] + word[at], word[at + 1], word[at] + word[at : at + 2], neighbour + word[at + 1]]
        )
        return word[:at] + slip + word[at + 2 :]
