"""Finds the dialogues of a FEDI file or folder tree."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def is_user(utterance: dict[str, Any]) -> bool:
    return bool(utterance.get("role", utterance.get("subject")) == "user")


def read_dialogues(source: Path) -> Iterator[dict[str, Any]]:
    for path in sorted(source.rglob("*.json")) if source.is_dir() else [source]:
        try:
            content = json.loads(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            raise SystemExit(f"{path}: {error}") from error
        for entry in content if isinstance(content, list) else [content]:
            yield entry.get("dialogue", entry)
