"""What a rule is: a stable id, its words, and where it comes from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from durak.model.text import Message, Text

Provenance = Literal["source", "outside", "reading"]


@dataclass(frozen=True)
class Reading:
    """Something we decided where the sources are silent, damaged or ambiguous. The message's `.reason` says why."""

    text: Message

    @property
    def reason(self) -> Text:
        return Message(f"{self.text.id}.reason", **dict(self.text.arguments))


@dataclass(frozen=True)
class Rule:
    """A rule of play, or a `custom` that no engine can check.

    The rule `krugovoy.take` is worded by the message `rule-krugovoy-take` and its `.title`. `wording` gives that
    message its numbers, or names another. `provenance` is that of the rule as a whole; `readings` are the
    decisions inside it.
    """

    id: str
    provenance: Provenance = "source"
    readings: tuple[Reading, ...] = ()
    custom: bool = False
    wording: Message | None = None

    def __post_init__(self) -> None:
        if self.provenance == "reading" and not self.readings:
            raise TypeError(f"the rule {self.id} is a reading, so it needs a Reading with the reason")

    @property
    def title(self) -> Text:
        return Message(f"{self._message_id}.title")

    @property
    def text(self) -> Text:
        return self.wording or Message(self._message_id)

    def messages(self) -> list[Text]:
        return [self.title, self.text, *(text for each in self.readings for text in (each.text, each.reason))]

    @property
    def _message_id(self) -> str:
        return f"rule-{self.id.replace('.', '-')}"


def attributed(rules: Iterable[Rule], provenance: Provenance, *readings: Reading) -> tuple[Rule, ...]:
    """Rules borrowed by a game whose own source does not state them. Our readings stay readings."""
    return tuple(
        rule
        if rule.provenance == "reading"
        else replace(rule, provenance=provenance, readings=readings + rule.readings)
        for rule in rules
    )
