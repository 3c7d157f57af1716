"""Reads the English dialogues of the third Dialogue Breakdown Detection Challenge."""

import json
import zipfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class DbdcTurn:
    is_user: bool
    text: str
    # The share of crowd workers who saw a breakdown in this system turn.
    breakdown: float


def read_dbdc(public: Path, split: str) -> dict[str, list[DbdcTurn]]:
    """The dialogues of `dev` or `eval`, by file name."""
    dialogues: dict[str, list[DbdcTurn]] = {}
    with zipfile.ZipFile(public / "dbdc3" / "DBDC3.zip") as archive:
        for name in sorted(archive.namelist()):
            if f"dbdc3_revised/en/{split}/" in name and name.endswith(".log.json"):
                dialogues[Path(name).name.removesuffix(".log.json")] = [
                    DbdcTurn(
                        turn["speaker"] == "U",
                        turn["utterance"].strip(),
                        sum(vote["breakdown"] == "X" for vote in turn["annotations"]) / (len(turn["annotations"]) or 1),
                    )
                    for turn in json.loads(archive.read(name))["turns"]
                ]
    return dialogues
