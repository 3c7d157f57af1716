"""Reads FEDI dialogues, the real corpus or an operator's export, as examples."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from common.fedi import is_user, read_dialogues

from .example import Example, Piece
from .labels import HEADS, WORD_TAGS
from .written import topic_after


def pieces_of(text: str, slots: list[dict[str, Any]]) -> tuple[tuple[Piece, ...], bool]:
    """The text cut at its spans, and whether every span has a tag: a choice has none without its value."""
    found = sorted(((text.find(slot["span"]), slot) for slot in slots if slot["span"]), key=lambda pair: pair[0])
    pieces, end, complete = [], 0, True
    for start, slot in found:
        name = slot["span_type"]
        tag = next((tag for tag in (name, f"{name}={slot.get('value')}".lower()) if tag in WORD_TAGS), None)
        complete &= start >= 0 and (tag is not None or name == "question")
        if start >= end:
            pieces += [Piece(text[end:start]), Piece(slot["span"], tag, name == "question")]
            end = start + len(slot["span"])
    return (*pieces, Piece(text[end:])), complete


def examples_of(utterances: list[dict[str, Any]]) -> Iterator[Example]:
    system, previous, topic, error = "", "", "none", ""
    for turn in utterances:
        if not is_user(turn):
            system, error = turn["text"], turn.get("error_type", "")
            continue
        given = {
            "intent": turn.get("intent"),
            "emotion": turn.get("emotion"),
            "reaction": turn.get("user_reaction_type") or "none",
            "error": error,
        }
        labels = {head: label for head, label in given.items() if label in HEADS[head]}
        pieces, complete = pieces_of(turn["text"], turn.get("slots", []))
        yield Example(pieces, system, previous, topic, labels, None, complete, complete)
        previous, topic = turn["text"], topic_after(topic, labels) if "intent" in labels else topic


def read_fedi(folder: Path) -> Iterator[Example]:
    for dialogue in read_dialogues(folder):
        yield from examples_of(dialogue.get("utterances", []))
