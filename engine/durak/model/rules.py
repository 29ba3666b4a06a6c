"""What a rule is: a stable id, its words, and where it comes from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from durak.model.text import Text

Provenance = Literal["source", "outside", "reading"]


@dataclass(frozen=True)
class Reading:
    """Something we decided where the sources are silent, damaged or ambiguous, and why."""

    text: Text
    reason: Text


@dataclass(frozen=True)
class Rule:
    """A rule of play, or a `custom` that no engine can check.

    `provenance` is that of the rule as a whole; `readings` are the decisions inside it.
    """

    id: str
    title: Text
    text: Text
    provenance: Provenance = "source"
    readings: tuple[Reading, ...] = ()
    custom: bool = False

    def __post_init__(self) -> None:
        if self.provenance == "reading" and not self.readings:
            raise TypeError(f"the rule {self.id} is a reading, so it needs a Reading with the reason")


def attributed(rules: Iterable[Rule], provenance: Provenance, *readings: Reading) -> tuple[Rule, ...]:
    """Rules borrowed by a game whose own source does not state them. Our readings stay readings."""
    return tuple(
        rule
        if rule.provenance == "reading"
        else replace(rule, provenance=provenance, readings=readings + rule.readings)
        for rule in rules
    )
