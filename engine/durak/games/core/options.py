"""A game's options and their values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from durak.model.errors import SetupError
from durak.model.names import clip, did_you_mean, find_flag, find_name
from durak.model.rules import Rule
from durak.model.text import Text, either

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

    def describe(self, value: Value, lang: str) -> str:
        """The option and one of its values in words. A pack's size is given too, as its meaning lacks it."""
        size = f"{value}, " if self.name == "pack" else ""
        return f"{self.label[lang]}: {size}{self.meanings[value][lang]}"

    def read(self, given: object) -> Value:
        spelt, typed = {spell_value(value): value for value in self.meanings}, clip(given)
        if found := find_name(spell_value(given), spelt):
            return spelt[found]
        if (flag := find_flag(str(given))) is not None and spell_value(flag) in spelt:
            return flag
        values = either(spelt)
        raise SetupError(
            Text(
                f"The option {self.name} cannot be “{typed}”; it takes {values.en}.",
                f"У настройки {self.name} нет значения «{typed}»; укажите {values.ru}.",
            )
            + did_you_mean(typed, spelt),
            "options",
            self.name,
        )


def spell_value(value: object) -> str:
    """An option's value as a replay file writes it."""
    return str(value).lower()


def settle(game_id: str, options: Sequence[Option], players: int, given: Mapping[str, object]) -> Settings:
    """A value for every option: the given one, checked, or the default."""
    names = [option.name for option in options]
    typed_as: dict[str, str] = {}
    for typed in given:
        name = find_name(typed, names)
        if name is None:
            raise SetupError(_no_such_option(game_id, clip(typed), names), "options", typed)
        if typed_as.setdefault(name, typed) != typed:
            fault = Text(f"The option {name} is set twice.", f"Настройка {name} задана дважды.")
            raise SetupError(fault, "options", typed)
    settings: dict[str, Value] = {}
    for option in options:
        chosen = option.name in typed_as
        settings[option.name] = (
            option.read(given[typed_as[option.name]]) if chosen else option.default_for(players, settings)
        )
    return settings


def _no_such_option(game_id: str, typed: str, names: Sequence[str]) -> Text:
    fault = Text(f"{game_id} has no option “{typed}”.", f"У игры {game_id} нет настройки «{typed}».")
    if not names:
        return fault + Text("It has no options at all.", "Настроек у неё нет вовсе.")
    known = ", ".join(names)
    return fault + did_you_mean(typed, names) + Text(f"Its options are: {known}.", f"Есть такие: {known}.")


def pack_option(sizes: Sequence[int], default: int | Depends, rule: Rule) -> Option:
    lowest = {24: Text("nine", "девятки"), 36: Text("six", "шестёрки"), 52: Text("two", "двойки")}
    meanings: dict[Value, Text] = {
        size: Text(f"from {lowest[size].en} to ace", f"от {lowest[size].ru} до туза") for size in sizes
    }
    return Option("pack", Text("Cards in the pack", "Карт в колоде"), meanings, default, rule, setup=True)
