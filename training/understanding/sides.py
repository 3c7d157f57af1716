"""Writes both sides of the written turns as JSON, for a peer to be trained and scored on."""

import json
import sys
from pathlib import Path

from .example import Example
from .mixture import split_written


def record_of(example: Example) -> dict[str, object]:
    return {
        "pieces": [{"text": piece.text, "tag": piece.tag} for piece in example.pieces],
        "system": example.system,
        "previous": example.previous,
        "topic": None if example.topic == "none" else example.topic,
        "asks": example.asks,
        "intent": example.labels["intent"],
        "act": example.labels["act"],
    }


if __name__ == "__main__":
    training, held_out = split_written()
    sides = {"training": [*map(record_of, training)], "heldOut": [*map(record_of, held_out)]}
    Path(sys.argv[1]).write_text(json.dumps(sides), encoding="utf-8")
