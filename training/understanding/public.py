"""The public data sets as examples. Each gives only the labels that it really has, or that follow from them."""

import csv
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from common.dbdc import read_dbdc
from common.uss import UssDialogue, read_uss

from .example import Example, Piece, plain
from .labels import ERRORS, REACTIONS

OFF_TOPIC = "out_of_scope"
USS_CORPORA: list[str] = ["MWOZ", "SGD", "ReDial"]
REACTION_LABELS: Path = Path(__file__).parent.parent / "data" / "dbdc3-reactions.txt"

GO_EMOTIONS: dict[str, str] = {
    **{name: name for name in ("neutral", "anger", "confusion", "disgust", "fear", "sadness", "surprise")},
    "annoyance": "frustration",
    "curiosity": "curious",
    "nervousness": "stressed",
    "joy": "happiness",
    "excitement": "happiness",
    "grief": "sadness",
}
CLINC_ACTS: dict[str, tuple[str, str]] = {
    "greeting": ("greeting", "hello"),
    "thank_you": ("greeting", "thanks"),
    "goodbye": ("greeting", "goodbye"),
    "what_can_i_ask_you": (OFF_TOPIC, "ask_capabilities"),
}
CLINC_TOO_CLOSE: set[str] = {"insurance", "insurance_change", "order_status", "meeting_schedule", "direct_deposit"}
CLINC_REPAIRS: dict[str, str] = {"yes": "affirm", "no": "deny", "repeat": "repeat", "cancel": "cancel"}
SGD_ACTS: dict[str, str] = {"AFFIRM": "affirm", "AFFIRM_INTENT": "affirm", "NEGATE": "deny", "NEGATE_INTENT": "deny"}
RESTAURANT_SLOTS: dict[str, str] = {
    "first_name": "guest_name",
    "last_name": "guest_name",
    "date": "meeting_date_and_time",
    "time": "meeting_date_and_time",
}


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def go_emotions(public: Path) -> Iterator[Example]:
    names = (public / "goemotions" / "emotions.txt").read_text().split()
    for line in (public / "goemotions" / "train.tsv").read_text(encoding="utf-8").splitlines():
        text, ids, _ = line.split("\t")
        emotions = {GO_EMOTIONS[name] for id_ in ids.split(",") if (name := names[int(id_)]) in GO_EMOTIONS}
        if len(emotions) == 1 and not ("neutral" in emotions and "," in ids):
            yield Example(plain(text), labels={"emotion": emotions.pop()}, has_spans="[NAME]" not in text)


def brighter(public: Path) -> Iterator[Example]:
    for row in rows_of(public / "brighter-english" / "track_a" / "train" / "eng.csv"):
        felt = [name for name in ("anger", "fear", "joy", "sadness", "surprise") if row[name] == "1"]
        # Its `fear` covers any unease or pain, which is wider than ours.
        if len(felt) == 1 and felt != ["fear"]:
            yield Example(plain(row["text"]), labels={"emotion": GO_EMOTIONS[felt[0]]})


def request(text: str, intent: str, act: str = "inform") -> Example:
    labels = {"intent": intent, "act": act, "also": "none", "change": "none", "reaction": "none"}
    return Example(plain(text), labels=labels, asks=(), has_spans=True)


def clinc(public: Path) -> Iterator[Example]:
    data = json.loads((public / "clinc150" / "data_full.json").read_text())
    domains = json.loads((public / "clinc150" / "domains.json").read_text())
    left_out = {*domains["banking"], *domains["credit_cards"], *domains["meta"], *CLINC_TOO_CLOSE}
    for text, name in data["train"] + data["oos_train"]:
        if name in CLINC_REPAIRS:
            yield Example(plain(text), topic=OFF_TOPIC, labels={"act": CLINC_REPAIRS[name]})
        elif name in CLINC_ACTS:
            yield request(text, *CLINC_ACTS[name])
        elif name not in left_out:
            yield request(text, OFF_TOPIC, "small_talk" if name in domains["small_talk"] else "inform")


def hwu(public: Path) -> Iterator[Example]:
    texts, names = ((public / "hwu64" / "train" / file).read_text().splitlines() for file in ("seq.in", "label"))
    for text, name in zip(texts, names, strict=True):
        if not name.startswith(("general", "calendar", "email")) or name == "general_quirky":
            yield request(text, OFF_TOPIC)


def banking(public: Path) -> Iterator[Example]:
    for row in rows_of(public / "banking77" / "train.csv"):
        if "top" not in row["category"]:
            yield Example(plain(row["text"]), labels={"intent": "question_answering"})


def conv_abuse(public: Path) -> Iterator[Example]:
    for row in rows_of(public / "convabuse" / "ConvAbuseEMNLPtrain.csv"):
        strong = sum(value == "1" for name, value in row.items() if name.endswith(("abuse.-2", "abuse.-3")))
        sexual = any(value == "1" for name, value in row.items() if name.endswith("sex_harassment"))
        if strong >= 2 and not sexual:
            yield Example(plain(row["user"]), row["agent"], row["prev_user"], labels={"emotion": "anger"})


def sgd_answers(public: Path) -> Iterator[Example]:
    for path in sorted((public / "sgd" / "train").glob("dialogues_*.json")):
        for dialogue in json.loads(path.read_text()):
            for before, turn in zip(dialogue["turns"][1::2], dialogue["turns"][2::2], strict=False):
                acts = [action["act"] for frame in turn["frames"] for action in frame["actions"]]
                if len(acts) == 1 and acts[0] in SGD_ACTS:
                    labels = {"act": SGD_ACTS[acts[0]], "intent": OFF_TOPIC, "reaction": "none"}
                    yield Example(plain(turn["utterance"]), before["utterance"], topic=OFF_TOPIC, labels=labels)


def restaurant_spans(public: Path) -> Iterator[Example]:
    """Names and dates inside a task that the model does not know."""
    for row in json.loads((public / "restaurant8k" / "train_0.json").read_text()):
        text, pieces, end = row["userInput"]["text"], [], 0
        for label in sorted(row.get("labels", []), key=lambda label: label["valueSpan"].get("startIndex", 0)):
            start, stop = label["valueSpan"].get("startIndex", 0), label["valueSpan"]["endIndex"]
            if label["slot"] in RESTAURANT_SLOTS and start >= end:
                pieces += [Piece(text[end:start]), Piece(text[start:stop], RESTAURANT_SLOTS[label["slot"]])]
                end = stop
        if pieces:
            labels = {"intent": OFF_TOPIC, "reaction": "none"}
            yield Example((*pieces, Piece(text[end:])), topic=OFF_TOPIC, labels=labels, has_spans=True)


def breakdown_reactions(public: Path, split: str = "dev") -> Iterator[Example]:
    """Real people's turns to a chatbot. Which of them react to an error is model-labelled."""
    rows = [line.split() for line in REACTION_LABELS.read_text().splitlines() if not line.startswith("#")]
    reactions = {key: label.split("/") for key, label in rows}
    for name, turns in read_dbdc(public, split).items():
        for index, turn in enumerate(turns):
            if not (turn.is_user and index > 0 and turn.text):
                continue
            if label := reactions.get(f"{name}:{index}"):
                labels = {"reaction": REACTIONS[label[0]], "error": ERRORS[label[1]]}
            elif turns[index - 1].breakdown < 0.3:
                labels = {"reaction": "none"}
            else:
                continue
            previous = turns[index - 2].text if index > 1 else ""
            yield Example(plain(turn.text), turns[index - 1].text, previous, labels=labels)


def rated_turns(dialogue: UssDialogue) -> list[Example]:
    examples: list[Example] = []
    system = previous = ""
    for turn in dialogue.turns:
        if turn.is_user:
            examples.append(Example(plain(turn.text), system, previous, ratings=turn.ratings))
            system, previous = "", turn.text
        else:
            system = f"{system} {turn.text}".strip()
    return examples


def uss(public: Path) -> Iterator[Example]:
    for name in USS_CORPORA:
        for dialogue in read_uss(public / "uss" / "train" / f"{name}.txt"):
            for example in rated_turns(dialogue):
                content = min(example.ratings) >= 3
                yield replace(example, labels={"reaction": "none"} if content else {})
