"""Makes new turns from parts of written ones, where writers' habits would otherwise teach the model a short cut."""

import random
import string
from collections import defaultdict
from dataclasses import replace

from .example import Example, Piece, plain
from .labels import TASKS

# These mean the same after any question. Left where they were written, every short reply to a read-back is a yes.
PORTABLE_ACTS: set[str] = {"wait", "repeat", "ask_why", "dont_know", "cancel", "go_back", "restart", "ask_person"}
TELEGRAPHIC_SLOTS: dict[str, list[str]] = {
    "parcel_choice": ["destination", "weight", "delivery_option"],
    "recharge_a_prepaid_phone": ["phone_number", "phone_provider", "import_payment"],
}
JOINERS: list[str] = [" and ", ", ", ". ", " ", ", and "]
SECOND_REQUEST_JOINERS: list[str] = [" and ", " and then ", ". Also, ", ", then ", ". After that ", " and also "]
PLAIN_LABELS: dict[str, str] = {
    "act": "inform",
    "emotion": "neutral",
    "reaction": "none",
    "also": "none",
    "change": "none",
}


def slots_of(example: Example) -> set[str]:
    return {piece.tag.split("=")[0] for piece in example.pieces if piece.tag}


def words_in(example: Example) -> int:
    return len(example.text.split())


def is_plain(example: Example) -> bool:
    return example.labels["intent"] in TASKS and PLAIN_LABELS.items() <= example.labels.items()


def joined(first: Example, joiner: str, second: Example) -> tuple[Piece, ...]:
    *body, last = first.pieces
    return (*body, replace(last, text=last.text.rstrip(".!?")), Piece(joiner), *second.pieces)


class Recombiner:
    def __init__(self, written: list[Example], rng: random.Random) -> None:
        self.rng = rng
        sound = [turn for turn in written if turn.labels["reaction"] == "none"]
        self.questions = [turn for turn in sound if turn.topic in TASKS and turn.asks and "task" not in turn.asks]
        self.asking: dict[tuple[str, ...] | None, list[Example]] = defaultdict(list)
        for turn in self.questions:
            self.asking[turn.asks].append(turn)
        self.repairs = [
            turn for turn in sound if turn.labels["act"] in PORTABLE_ACTS and words_in(turn) <= 6 and not slots_of(turn)
        ]
        self.spans = [piece for turn in sound for piece in turn.pieces if piece.tag]
        self.short_spans: dict[str, list[Piece]] = defaultdict(list)
        for span in self.spans:
            slot, _, value = (span.tag or "").partition("=")
            if value in span.text and (slot != "weight" or "k" in span.text) and len(span.text) <= 16:
                self.short_spans[slot].append(replace(span, in_question=False))
        self.openings = [turn for turn in sound if is_plain(turn) and not turn.system and words_in(turn) <= 8]
        self.yeses_and_noes = [
            turn for turn in self.questions if turn.labels["act"] in ("affirm", "deny") and words_in(turn) <= 6
        ]
        self.hellos = [turn for turn in sound if turn.labels["act"] == "hello" and words_in(turn) <= 4]
        self.requests = [
            turn for turn in sound if not turn.system and turn.labels["act"] == "inform" and words_in(turn) <= 10
        ]
        self.remarks = [
            turn
            for turn in sound
            if turn.labels["emotion"] != "neutral" and turn.labels["act"] == "inform" and not slots_of(turn)
            if turn.labels["intent"] in TASKS and turn.system
        ]
        # A bare value needs its question, so only answers that say what they give can stand beside another.
        self.statements: dict[str, list[Example]] = defaultdict(list)
        for turn in sound:
            own_words = sum(len(piece.text.split()) for piece in turn.pieces if not piece.tag)
            if is_plain(turn) and slots_of(turn) and own_words >= 2 and words_in(turn) <= 9:
                self.statements[turn.labels["intent"]].append(turn)

    def answer(self, question: Example, pieces: tuple[Piece, ...], act: str = "inform") -> Example:
        labels = {**PLAIN_LABELS, "intent": question.topic, "act": act}
        return replace(question, pieces=pieces, labels=labels, ratings=())

    def any_question(self) -> Example:
        return self.rng.choice(self.asking[("confirm",)] if self.rng.random() < 0.45 else self.questions)

    def moved_repair(self) -> Example:
        repair = self.rng.choice(self.repairs)
        return self.answer(self.any_question(), repair.pieces, repair.labels["act"])

    def nonsense(self) -> Example:
        letters = self.rng.choices(string.ascii_lowercase, k=self.rng.randint(3, 8))
        signs = self.rng.choice("?.!#") * self.rng.randint(1, 3)
        return self.answer(self.any_question(), plain(self.rng.choice(["".join(letters)] * 4 + [signs])))

    def bare_value(self) -> Example | None:
        span = self.rng.choice(self.spans)
        slot = (span.tag or "").split("=")[0]
        questions = self.asking.get((slot,))
        if not questions or (slot == "package_required" and len(span.text.split()) < 4):
            return None
        return self.answer(self.rng.choice(questions), (replace(span, in_question=False),))

    def two_statements(self) -> Example | None:
        first, second = self.rng.sample(self.statements[self.rng.choice([TASKS[0], TASKS[1], TASKS[3]])], 2)
        needs_its_question = {
            "package_required",
            "guest_name",
            "host_name",
            "alternative_host_name",
            "alternative_host_email",
        }
        if slots_of(first) & slots_of(second) or (second.system and slots_of(second) & needs_its_question):
            return None
        return replace(first, pieces=joined(first, self.rng.choice(JOINERS), second))

    def two_requests(self) -> Example | None:
        first, second = self.rng.sample(self.openings, 2)
        # "A ticket, and send a parcel" may well be one request.
        if first.labels["intent"] == second.labels["intent"] or first.labels["intent"] == "request_ticket":
            return None
        pieces = joined(first, self.rng.choice(SECOND_REQUEST_JOINERS), second)
        return replace(first, pieces=pieces, labels={**first.labels, "also": second.labels["intent"]})

    def greeted_request(self) -> Example:
        request = self.rng.choice(self.requests)
        return replace(
            request, pieces=joined(self.rng.choice(self.hellos), self.rng.choice([", ", ". ", " "]), request)
        )

    def value_with_remark(self) -> Example:
        remark = self.rng.choice(self.remarks)
        statement = self.rng.choice(self.statements[remark.labels["intent"]])
        first, second = self.rng.sample([statement, remark], 2)
        labels = {**statement.labels, "emotion": remark.labels["emotion"]}
        return replace(statement, pieces=joined(first, ". ", second), labels=labels, ratings=())

    def telegram(self) -> Example | None:
        """A request and its values with no words between them, in any order."""
        opening = self.rng.choice(self.openings)
        slots = TELEGRAPHIC_SLOTS.get(opening.labels["intent"])
        if not slots or slots_of(opening) or words_in(opening) > 5:
            return None
        gap, pieces = Piece(self.rng.choice([" ", " ", ", "])), [Piece(opening.text.rstrip(".!?"))]
        for slot in self.rng.sample(slots, self.rng.randint(1, len(slots))):
            pieces += [gap, self.rng.choice(self.short_spans[slot])]
        return replace(opening, pieces=tuple(pieces))

    def turns(self) -> list[Example]:
        attempts = [
            (self.moved_repair, 350),
            (self.nonsense, 100),
            (self.bare_value, 700),
            (self.two_statements, 1100),
            (self.two_requests, 350),
            (self.greeted_request, 300),
            (self.value_with_remark, 450),
            (self.telegram, 1500),
            # What customers say most is what writers vary least, so it comes again, to be padded and mistyped anew.
            (lambda: self.rng.choice(self.openings), 900),
            (lambda: self.rng.choice(self.yeses_and_noes), 900),
            (lambda: self.rng.choice(self.asking[("package_required",)]), 500),
        ]
        return [turn for make, times in attempts for _ in range(times) if (turn := make())]
