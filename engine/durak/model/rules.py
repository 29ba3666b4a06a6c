"""What a rule is: a stable id, its words, and where it comes from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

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

    A variable of the `wording` that is named after an option gets that option's value, so that the rule is worded
    for the options in force. The value given here holds in a game that lacks the option.
    """

    id: str
    provenance: Provenance = "source"
    readings: tuple[Reading, ...] = ()
    custom: bool = False
    wording: Message | None = None
    #: Options, each with the values under which the rule is in force. One that a game lacks does not count.
    conditions: tuple[tuple[str, tuple[Any, ...]], ...] = ()

    def __post_init__(self) -> None:
        if self.provenance == "reading" and not self.readings:
            raise TypeError(f"the rule {self.id} is a reading, so it needs a Reading with the reason")

    @property
    def title(self) -> Text:
        return Message(f"{self._message_id}.title", **dict(self.text.arguments))

    @property
    def text(self) -> Message:
        return self.wording or Message(self._message_id)

    def in_force(self, settings: Mapping[str, object]) -> bool:
        return not self.needs(settings)

    def under(self, settings: Mapping[str, object]) -> "Rule":
        """The rule as it is worded for these options."""
        return replace(self, wording=self.wording.under(settings)) if self.wording else self

    def needs(self, settings: Mapping[str, object]) -> dict[str, Any]:
        """The options to change to put the rule in force, each with the first value that does."""
        return {
            name: values[0]
            for name, values in self.conditions
            if name in settings and settings[name] not in values
        }

    def as_in_force(self, settings: Mapping[str, object]) -> "Rule":
        """The rule as it is worded for these options, once they are changed as it `needs`."""
        return self.under({**settings, **self.needs(settings)})

    def messages(self) -> list[Text]:
        return [self.title, self.text]

    @property
    def _message_id(self) -> str:
        return f"rule-{self.id.replace('.', '-')}"


@dataclass(frozen=True)
class Gist:
    """A sentence of "In a minute". It links to its `rule`, and is shown while that is in force.

    Like a rule's wording, its `text` gets the value of each option that a variable is named after.
    """

    rule: str
    text: Message


def only_if(rule: Rule, **options: object) -> Rule:
    """The rule, in force only where each option has the value given, or one of a tuple of values."""
    more = ((name, value if isinstance(value, tuple) else (value,)) for name, value in options.items())
    return replace(rule, conditions=(*rule.conditions, *more))


def attributed(rules: Iterable[Rule], provenance: Provenance, *readings: Reading) -> tuple[Rule, ...]:
    """Rules borrowed by a game whose own source does not state them. Our readings stay readings."""
    return tuple(
        rule
        if rule.provenance == "reading"
        else replace(rule, provenance=provenance, readings=readings + rule.readings)
        for rule in rules
    )
