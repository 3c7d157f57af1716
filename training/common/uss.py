"""Reads the User Satisfaction Simulation corpus, and anything exported in its format."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class UssTurn:
    is_user: bool
    text: str
    ratings: tuple[int, ...]


@dataclass(frozen=True)
class UssDialogue:
    turns: list[UssTurn]
    overall: tuple[int, ...]


def read_uss(path: Path) -> list[UssDialogue]:
    dialogues: list[UssDialogue] = []
    for block in path.read_text(encoding="utf-8").strip("\n").split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if line]
        turns = [UssTurn(row[0] == "USER", row[1], tuple(int(n) for n in row[3].split(",") if n)) for row in rows]
        overall = next((turn.ratings for turn in turns if turn.text == "OVERALL"), ())
        dialogues.append(UssDialogue([turn for turn in turns if turn.text != "OVERALL"], overall))
    return dialogues
