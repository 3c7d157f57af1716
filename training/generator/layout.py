"""The input and output layout of FEDI's models."""

from dataclasses import dataclass, field

SWITCHES: tuple[str, ...] = ("user_persona", "user_emotion", "error_text", "user_reaction")
MARKERS: tuple[str, ...] = ("knowledge", *SWITCHES, "dialog", "user", "system", "intent", "slots")


@dataclass(frozen=True)
class Sample:
    """A user turn in its context, and what the model should write for it."""

    # (role, text), ending with the user's turn.
    dialog: list[tuple[str, str]]
    intent: str
    slots: list[tuple[str, str]]
    reply: str
    knowledge: str = ""
    # By the names of SWITCHES.
    signals: dict[str, str] = field(default_factory=dict)


def marked(parts: list[tuple[str, str]]) -> str:
    return " ".join(f"<{marker}> {text}" for marker, text in parts if text)


def source_of(sample: Sample, switches: list[str]) -> str:
    signals = [(name, sample.signals.get(name, "")) for name in SWITCHES if name in switches]
    return marked([("knowledge", sample.knowledge), *signals, ("dialog", marked(sample.dialog))])


def target_of(sample: Sample) -> str:
    slots = "; ".join(f"{name}: {span}" for name, span in sample.slots)
    return f"<intent> {sample.intent} <slots> {slots} <system> {sample.reply}"
