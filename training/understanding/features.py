"""Turns an example into token rows. `src/understanding/features.ts` must build the same rows."""

import re
from dataclasses import dataclass
from functools import cache

from common.encoder import CLS, SEP, load_tokenizer

from .example import Example
from .labels import TOPICS, WORD_TAGS

WORD: re.Pattern[str] = re.compile(r"[^\W\d_]+|\d+|\S")
MAX_WORD_TOKENS = 4
CONTEXT_HEAD, CONTEXT_TAIL = 16, 16
# The system's words end just before this position, and the customer's start at it.
TURN_POSITION = CONTEXT_HEAD + CONTEXT_TAIL + 2
MAX_TRAINING_TOKENS = 72
CAPITAL, ECHOES_PREVIOUS, ECHOES_OTHER_SIDE, FIRST_TOPIC_MARK = 1, 2, 4, 8
IGNORED = -100

Token = tuple[int, int, int]  # id, position, mark
TOKENIZER = load_tokenizer()


@dataclass(frozen=True)
class Features:
    turn: list[Token]
    context: list[Token]
    tags: list[int]
    question_tags: list[int]
    example: Example


@cache
def ids_of(word: str) -> list[int]:
    return TOKENIZER.encode(word, add_special_tokens=False).ids[:MAX_WORD_TOKENS]


def vocabulary(text: str) -> set[str]:
    return {word.lower() for word in WORD.findall(text) if word.isalnum()}


def mark_of(word: str, previous: set[str], other_side: set[str]) -> int:
    lower = word.lower()
    capital = word[0] != lower[0]
    return CAPITAL * capital + ECHOES_PREVIOUS * (lower in previous) + ECHOES_OTHER_SIDE * (lower in other_side)


def context_of(example: Example, previous: set[str]) -> list[Token]:
    said = vocabulary(example.text)
    tokens = [(id_, mark_of(word, previous, said)) for word in WORD.findall(example.system) for id_ in ids_of(word)]
    if len(tokens) > CONTEXT_HEAD + CONTEXT_TAIL:
        tokens = tokens[:CONTEXT_HEAD] + tokens[-CONTEXT_TAIL:]
    tokens.append((SEP, 0))
    return [(id_, TURN_POSITION - len(tokens) + index, mark) for index, (id_, mark) in enumerate(tokens)]


def features_of(example: Example) -> Features:
    previous, heard = vocabulary(example.previous), vocabulary(example.system)
    piece_at = [piece for piece in example.pieces for _ in piece.text]
    turn: list[Token] = [(CLS, 0, FIRST_TOPIC_MARK + TOPICS.index(example.topic))]
    tags, question_tags = [IGNORED], [IGNORED]
    question_ended_at = -1
    for match in WORD.finditer(example.text):
        if len(turn) >= MAX_TRAINING_TOKENS:
            break
        piece = piece_at[match.start()]
        continues = question_ended_at >= 0 and all(p.in_question for p in piece_at[question_ended_at : match.start()])
        question_tag = (2 if continues else 1) if piece.in_question else 0
        question_ended_at = match.end() if piece.in_question else -1
        for index, id_ in enumerate(ids_of(match.group())):
            labelled = example.has_spans and index == 0
            turn.append((id_, TURN_POSITION + len(turn) - 1, mark_of(match.group(), previous, heard)))
            tags.append(WORD_TAGS.index(piece.tag or "none") if labelled else IGNORED)
            question_tags.append(question_tag if labelled and example.marks_questions else IGNORED)
    return Features(turn, context_of(example, previous), tags, question_tags, example)
