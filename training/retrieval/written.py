"""Reads the written documents of data/passages, and varies them as customers and real documents do."""

import random
from dataclasses import dataclass, field
from pathlib import Path

DATA: Path = Path(__file__).parent.parent / "data"
STORIES: list[str] = (DATA / "stories.txt").read_text().splitlines()


@dataclass
class Document:
    title: str = ""
    passages: list[str] = field(default_factory=list)
    # Each question with the index of the passage that answers it.
    questions: list[tuple[str, int]] = field(default_factory=list)
    unanswerable: list[str] = field(default_factory=list)


def read_document(file: Path) -> Document:
    document = Document()
    for line in file.read_text().splitlines():
        kind, text = line.split(" ", 1)
        texts = [part.strip() for part in text.split("|")]
        if kind == "P":
            document.passages.append(text)
        elif kind == "Q":
            document.questions += [(question, len(document.passages) - 1) for question in texts]
        elif kind == "N":
            document.unanswerable += texts
        elif kind == "#":
            document.title = text
        else:
            raise ValueError(f"{file}: a line starts with #, P, Q or N, unlike: {line}")
    return document


def read_documents() -> list[Document]:
    return [read_document(file) for file in sorted((DATA / "passages").glob("*.txt"))]


def as_asked(question: str) -> str:
    """Now and then a story comes first, which the model must learn to look past."""
    return f"{random.choice(STORIES)} {question}" if len(question) < 80 and random.random() < 0.2 else question


def as_printed(passage: str, title: str, unrelated: list[str]) -> str:
    """Now and then the answer shares its passage with something else, and often it stands under a title."""
    if random.random() < 0.2:
        passage = " ".join(random.sample([passage, random.choice(unrelated)], 2))
    return f"{title}: {passage}" if title and random.random() < 0.5 else passage
