"""Reads service dialogues, each as the list of its system turns in context."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from common.uss import read_uss
from understanding.written import FOLDER, pieces_of

from .exchanges import Exchange, is_held_out

Dialogue = list[Exchange]
Turns = list[tuple[bool, str]]


def exchanges_of(turns: Turns) -> Dialogue:
    """`turns` says of each text whether it is the user's."""
    texts = tuple(text for _, text in turns)
    answers = (index for index in range(1, len(turns)) if turns[index - 1][0] and not turns[index][0])
    return [Exchange(texts[:index], texts[index]) for index in answers]


def opening(texts: Iterable[str]) -> str:
    """Identifies a dialogue in whichever corpus it appears."""
    return " ".join(" ".join(list(texts)[:3]).lower().split())


def read_sgd(folder: Path) -> Iterator[tuple[str, Turns]]:
    for path in sorted(folder.glob("dialogues_*.json")):
        for dialogue in json.loads(path.read_text(encoding="utf-8")):
            turns = [(turn["speaker"] == "USER", turn["utterance"]) for turn in dialogue["turns"]]
            yield dialogue["services"][0], turns


def read_star(public: Path) -> Iterator[Turns]:
    for path in sorted((public / "star" / "dialogues").glob("*.json")):
        events = json.loads(path.read_text(encoding="utf-8"))["Events"]
        said = (event for event in events if event["Action"] in ("utter", "pick_suggestion"))
        yield [(event["Agent"] == "User", event["Text"]) for event in said]


def read_written_turns() -> Iterator[list[tuple[bool, str, bool]]]:
    """Each block as (is the user's, text, drew a complaint). Of alternative user turns, the answered one is kept."""
    for path in sorted(FOLDER.glob("*.txt")):
        for block in path.read_text(encoding="utf-8").split("\n\n"):
            turns: list[tuple[bool, str, bool]] = []
            for head, _, text in (line.partition("|") for line in block.splitlines() if line[:2] in ("U ", "S ")):
                is_user = head.startswith("U")
                if is_user and turns and turns[-1][0]:
                    turns.pop()
                if is_user and turns and "/" in head:
                    turns[-1] = (False, turns[-1][1], True)
                turns.append((is_user, "".join(piece.text for piece in pieces_of(text.strip())), False))
            yield turns


def written_exchanges(faulty: bool) -> list[Dialogue]:
    dialogues: list[Dialogue] = []
    for turns in read_written_turns():
        exchanges = exchanges_of([(is_user, text) for is_user, text, _ in turns])
        dialogues.append([each for each in exchanges if turns[len(each.context)][2] == faulty])
    return [dialogue for dialogue in dialogues if dialogue]


def development_openings(public: Path) -> set[str]:
    """USS draws on Schema-Guided Dialogue, whose development split must stay unseen."""
    return {opening(text for _, text in turns) for _, turns in read_sgd(public / "sgd" / "dev")}


def read_corpora(public: Path, unseen: tuple[str, ...]) -> tuple[dict[str, list[Dialogue]], dict[str, list[Dialogue]]]:
    """The dialogues to train on and the held-out ones, by corpus. `unseen` services are held out whole."""
    guided = list(read_sgd(public / "sgd" / "train"))
    taken = development_openings(public) | {opening(text for _, text in turns) for _, turns in guided}

    def rated(name: str) -> list[Dialogue]:
        dialogues = read_uss(public / "uss" / "train" / f"{name}.txt")
        fresh = (each for each in dialogues if opening(turn.text for turn in each.turns) not in taken)
        return [exchanges_of([(turn.is_user, turn.text) for turn in each.turns]) for each in fresh]

    corpora = {
        "sgd": [exchanges_of(turns) for name, turns in guided if not name.startswith(unseen)] + rated("SGD"),
        "multiwoz": rated("MWOZ"),
        "star": [exchanges_of(turns) for turns in read_star(public)],
        "written": written_exchanges(faulty=False),
    }
    train: dict[str, list[Dialogue]] = {name: [] for name in corpora}
    held_out: dict[str, list[Dialogue]] = {name: [] for name in corpora}
    for name, dialogues in corpora.items():
        for dialogue in filter(None, dialogues):
            (held_out if is_held_out(dialogue[0].context[0]) else train)[name].append(dialogue)
    if unseen:
        held_out["unseen services"] = [exchanges_of(turns) for name, turns in guided if name.startswith(unseen)]
    return train, held_out
