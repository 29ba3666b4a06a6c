"""A game's options and their values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from durak.errors import SetupError
from durak.rules import Rule
from durak.text import Text, either

Value = str | int | bool
Settings = Mapping[str, Value]


class Depends(NamedTuple):
    """A default that depends on the number of players and on the options declared before this one."""

    choose: Callable[[int, Settings], Value]
    text: Text


@dataclass(frozen=True)
class Option:
    """`meanings` says in a few words what each value does. A `setup` option only chooses the cards."""

    name: str
    label: Text
    meanings: Mapping[Value, Text]
    default: Value | Depends
    rule: Rule
    setup: bool = False

    @property
    def values(self) -> tuple[Value, ...]:
        return tuple(self.meanings)

    def default_for(self, players: int, earlier: Settings) -> Value:
        return self.default.choose(players, earlier) if isinstance(self.default, Depends) else self.default

    def read(self, given: object) -> Value:
        for value in self.meanings:
            if spell_value(value) == spell_value(given):
                return value
        values = either(map(spell_value, self.meanings))
        raise SetupError(
            Text(
                f"The option {self.name} cannot be “{given}”; it takes {values.en}.",
                f"У настройки {self.name} нет значения «{given}»; укажите {values.ru}.",
            ),
            "options",
            self.name,
        )


def spell_value(value: object) -> str:
    """An option's value as a replay file writes it."""
    return str(value).lower()


def settle(game_id: str, options: Sequence[Option], players: int, given: Mapping[str, object]) -> Settings:
    """A value for every option: the given one, checked, or the default."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            known = ", ".join(names)
            fault = Text(f"{game_id} has no option “{name}”.", f"У игры {game_id} нет настройки «{name}».")
            hint = (
                Text(f"Its options are: {known}.", f"Есть такие: {known}.")
                if names
                else Text("It has no options at all.", "Настроек у неё нет вовсе.")
            )
            raise SetupError(fault + hint, "options", name)
    settings: dict[str, Value] = {}
    for option in options:
        chosen = option.name in given
        settings[option.name] = (
            option.read(given[option.name]) if chosen else option.default_for(players, settings)
        )
    return settings


def pack_option(sizes: Sequence[int], default: int | Depends, rule: Rule) -> Option:
    lowest = {24: Text("nine", "девятки"), 36: Text("six", "шестёрки"), 52: Text("two", "двойки")}
    meanings: dict[Value, Text] = {
        size: Text(f"from {lowest[size].en} to ace", f"от {lowest[size].ru} до туза") for size in sizes
    }
    return Option("pack", Text("Cards in the pack", "Карт в колоде"), meanings, default, rule, setup=True)
