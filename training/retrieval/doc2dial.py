"""Questions that people wrote about US government pages, with the words that answer them."""

import ast
import csv
import gzip
import random
from pathlib import Path

from .written import Document

# The student aid domain is kept for testing.
DOMAINS = {"ssa", "va"}
MIN_PASSAGES = 8


def read_doc2dial(public_data: Path, count: int) -> list[Document]:
    csv.field_size_limit(1 << 24)
    documents: dict[str, Document] = {}
    with gzip.open(public_data / "doc2dial" / "doc2dial_rc_val.csv.gz", "rt") as file:
        for row in csv.DictReader(file):
            question = row["question"].split("\t")[0].removeprefix("user:").strip()
            answer = ast.literal_eval(row["answers"])["text"][0].strip()
            # A short turn only answers the agent, and a short span only names a condition.
            if row["domain"] not in DOMAINS or len(question.split()) < 6 or not 50 <= len(answer) <= 260:
                continue
            document = documents.setdefault(row["title"], Document())
            if not any(answer in passage or passage in answer for passage in document.passages):
                document.questions.append((question, len(document.passages)))
                document.passages.append(answer)
    return random.sample([document for document in documents.values() if len(document.passages) >= MIN_PASSAGES], count)
