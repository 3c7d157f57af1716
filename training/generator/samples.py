"""Samples from FEDI dialogues, and from the dialogues written for this project."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from common.fedi import is_user, read_dialogues
from understanding.written import read_written

from .layout import Sample


def feedback_signals(dialog: list[tuple[str, str]], reacts: bool) -> dict[str, str]:
    return {"error_text": dialog[-2][1], "user_reaction": dialog[-1][1]} if reacts and len(dialog) > 1 else {}


def samples_of(dialogue: dict[str, Any]) -> Iterator[Sample]:
    """A reply that is marked as an error stays in the context, and is never a target."""
    persona = ", ".join(f"{trait}: {value}" for trait, value in (dialogue.get("demographics") or {}).items() if value)
    dialog: list[tuple[str, str]] = []
    for turn, answer in pairwise(dialogue.get("utterances", [])):
        dialog = [*dialog, ("user" if is_user(turn) else "system", turn["text"])]
        if not is_user(turn) or is_user(answer) or answer.get("error_type"):
            continue
        signals = {"user_persona": persona, "user_emotion": turn.get("emotion") or ""}
        yield Sample(
            dialog,
            intent=turn.get("intent") or "",
            slots=[(slot["span_type"], slot["span"]) for slot in turn.get("slots") or []],
            reply=answer["text"],
            knowledge=" ".join(answer.get("documents") or turn.get("documents") or []),
            signals=signals | feedback_signals(dialog, bool(turn.get("user_reaction_type"))),
        )


def fedi_samples(paths: list[Path]) -> list[Sample]:
    return [sample for path in paths for dialogue in read_dialogues(path) for sample in samples_of(dialogue)]


def written_samples() -> Iterator[Sample]:
    """The written turns that the next one shows an answer to. They have no persona and no documents."""
    for turn, following in pairwise(read_written()[0]):
        if following.previous != turn.text or following.labels["reaction"] != "none":
            continue
        earlier = [("user", turn.previous), ("system", turn.system)]
        dialog = [(role, text) for role, text in earlier if text] + [("user", turn.text)]
        signals = feedback_signals(dialog, turn.labels["reaction"] != "none")
        yield Sample(
            dialog,
            intent=turn.labels["intent"],
            slots=[(piece.tag.partition("=")[0], piece.text) for piece in turn.pieces if piece.tag],
            reply=following.system,
            signals={"user_emotion": turn.labels["emotion"]} | signals,
        )
