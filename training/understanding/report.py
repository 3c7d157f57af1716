"""Figures and errors on the held-out turns."""

from collections.abc import Iterator

from sklearn.metrics import f1_score
from torch import Tensor

from .calibrate import CALIBRATED, labelled
from .features import IGNORED
from .labels import HEADS, WORD_TAGS
from .predictions import Prediction


def calibration_error(logits: Tensor, targets: Tensor) -> float:
    confidence, guesses = logits.softmax(1).max(1)
    gaps, bins = (guesses == targets).float() - confidence, (confidence * 10).long()
    return float(sum(gaps[bins == each].sum().abs() for each in range(11)) / len(targets))


def wrong_tags(row: Prediction) -> set[str]:
    pairs = zip(row.features.tags, row.tags.argmax(1).tolist(), strict=True)
    return {f"{WORD_TAGS[want]}>{WORD_TAGS[got]}" for want, got in pairs if want not in (IGNORED, got)}


def figures(predictions: list[Prediction]) -> Iterator[str]:
    for head in CALIBRATED:
        logits, targets = labelled(predictions, head)
        guesses = logits.argmax(1)
        yield (
            f"{head}: {len(targets)} turns, accuracy {(guesses == targets).float().mean():.3f}, "
            f"macro F1 {f1_score(targets, guesses, average='macro'):.3f}, "
            f"calibration error {calibration_error(logits, targets):.3f}"
        )
    yield f"turns with every word's tag right: {sum(not wrong_tags(row) for row in predictions) / len(predictions):.3f}"


def errors(predictions: list[Prediction]) -> Iterator[str]:
    for row in predictions:
        example = row.features.example
        guesses = {head: HEADS[head][int(row.turn[head].argmax())] for head in example.labels}
        wrong = [f"{want}>{guesses[head]}" for head, want in example.labels.items() if want != guesses[head]]
        if faults := [*wrong, *sorted(wrong_tags(row))]:
            yield f"{example.system} || {example.text} || {' '.join(faults)}"
