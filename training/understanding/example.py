"""One customer turn in its context, with whatever labels its source has."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Piece:
    """A run of the customer's text that has one slot tag, or none."""

    text: str
    tag: str | None = None
    in_question: bool = False


@dataclass(frozen=True)
class Example:
    pieces: tuple[Piece, ...]
    system: str = ""
    previous: str = ""
    topic: str = "none"
    # Head name to label. A head that is left out gets no loss from this example.
    labels: dict[str, str] = field(default_factory=dict)
    asks: tuple[str, ...] | None = None
    has_spans: bool = False
    marks_questions: bool = False
    # Satisfaction from 1 to 5, one for each rater.
    ratings: tuple[int, ...] = ()

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def plain(text: str) -> tuple[Piece, ...]:
    return (Piece(text),)
