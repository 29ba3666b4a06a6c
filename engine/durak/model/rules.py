"""What a rule is: a stable id and its words. Where it comes from is data, in `durak.sources`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from durak.model.text import Message, Text


@dataclass(frozen=True)
class Rule:
    """A rule of play, or a `custom` that no engine can check.

    The rule `krugovoy.take` is worded by the message `rule-krugovoy-take` and its `.title`. `wording` gives that
    message its numbers, or names another.

    A variable of the `wording` that is named after an option gets that option's value, so that the rule is worded
    for the options in force. The value given here holds in a game that lacks the option.
    """

    id: str
    custom: bool = False
    wording: Message | None = None
    #: Options, each with the values under which the rule is in force. One that a game lacks does not count.
    conditions: tuple[tuple[str, tuple[Any, ...]], ...] = ()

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
