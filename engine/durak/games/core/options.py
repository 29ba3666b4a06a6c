"""House rules: a game's options, and their values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import urlencode

from durak.games.core.conflicts import Conflict, ConflictError
from durak.games.core.parts import Parts
from durak.model.errors import SetupError
from durak.model.names import clip, did_you_mean, find_flag, find_name
from durak.model.rules import Rule
from durak.model.text import Joined, Message, Text, Verbatim, either

Value = str | int | bool
Settings = Mapping[str, Value]


class Depends(NamedTuple):
    """A default that depends on the number of players and on the options declared before this one."""

    choose: Callable[[int, Settings], Value]
    text: Text


@dataclass(frozen=True, eq=False, kw_only=True)
class HouseRule:
    """An option: its values, the rule that explains it, what it changes, and what it cannot be combined with.

    The option `after_take` is labelled by the message `option-after-take`, whose attribute `.is-none` says in a
    few words what the value `none` does.
    """

    name: str
    rule: Rule
    #: Gives the game's parts as they are under a value.
    change: Callable[[Parts, Any], Parts]
    values: tuple[Value, ...] = (False, True)
    default: Value | Depends = False
    #: Its default in a replay of format 1, if that was another.
    format_1_default: Value | None = None
    #: Further rules that its values bring in.
    more_rules: tuple[Rule, ...] = ()
    #: What it cannot be combined with. The engine refuses these, and a page says why.
    conflicts: tuple[Conflict, ...] = ()
    #: Where a value does nothing. The engine accepts these, and a page says why it does not offer the value.
    idle: tuple[Conflict, ...] = ()
    #: Many tables differ on it, so it stays in view where a long list of options is folded.
    common: bool = False
    #: Its place among the options that a game finds by itself.
    order: int = 0
    #: It only chooses the cards, so its values need no examples.
    setup: bool = False
    #: Its value is a number that a reader should see beside the meaning.
    shows_value: bool = False
    #: The message to use in place of `option-NAME`, where another family's option has the same name.
    wording: str = ""
    #: Figures for its meanings to quote.
    numbers: Mapping[str, int] = field(default_factory=dict)

    @property
    def label(self) -> Text:
        return Message(self._message_id)

    @property
    def meanings(self) -> Mapping[Value, Text]:
        return {
            value: Message(f"{self._message_id}.is-{spell_value(value)}", **self.numbers)
            for value in self.values
        }

    @property
    def _message_id(self) -> str:
        return self.wording or f"option-{self.name.replace('_', '-')}"

    def messages(self) -> list[Text]:
        return [self.label, *self.meanings.values()]

    def default_for(self, players: int, earlier: Settings) -> Value:
        return self.default.choose(players, earlier) if isinstance(self.default, Depends) else self.default

    def check(self, players: int, settings: Settings) -> None:
        for conflict in self.conflicts:
            if conflict.arises(players, settings):
                text = conflict.reason + conflict.remedy if conflict.remedy else conflict.reason
                raise ConflictError(text, *conflict.where or ("options", self.name), reason=conflict.reason)

    def answer(self, value: Value) -> Text:
        """One of its values in words, to stand under its label."""
        meaning = self.meanings[value]
        return Joined((Verbatim(str(value)), meaning), ", ") if self.shows_value else meaning

    def describe(self, value: Value, lang: str) -> str:
        """The option and one of its values in words, with no colon after a question or before another colon."""
        label, answer = self.label[lang], self.answer(value)[lang]
        mark = "" if label.endswith("?") else " —" if ":" in answer else ":"
        return f"{label}{mark} {answer}"

    def read(self, given: object) -> Value:
        spelt, typed = {spell_value(value): value for value in self.values}, clip(given)
        if found := find_name(spell_value(given), spelt):
            return spelt[found]
        if (flag := find_flag(str(given))) is not None and spell_value(flag) in spelt:
            return flag
        values = either(spelt)
        raise SetupError(
            Message("no-such-option-value", name=self.name, typed=typed, values=values)
            + did_you_mean(typed, spelt),
            "options",
            self.name,
        )


def sets(name: str) -> Callable[[Parts, Value], Parts]:
    """The `change` of a house rule whose value is simply a field of the way of playing."""
    return lambda parts, value: parts.with_play(**{name: value})


def spell_value(value: object) -> str:
    """An option's value as a replay file writes it."""
    return str(value).lower()


def spell_settings(settings: Settings) -> str:
    """Options as a replay file writes them."""
    return ", ".join(f"{name}: {spell_value(value)}" for name, value in settings.items())


def query(chosen: Settings) -> str:
    """Options as the address of a game's page holds them: "?pack=24", or nothing."""
    return "?" + urlencode({name: spell_value(value) for name, value in chosen.items()}) if chosen else ""


def settle(game_id: str, options: Sequence[HouseRule], players: int, given: Mapping[str, object]) -> Settings:
    """A value for every option: the given one, checked, or the default."""
    names = [option.name for option in options]
    typed_as: dict[str, str] = {}
    for typed in given:
        name = find_name(typed, names)
        if name is None:
            raise SetupError(_no_such_option(game_id, clip(typed), names), "options", typed)
        if typed_as.setdefault(name, typed) != typed:
            fault = Message("option-set-twice", name=name)
            raise SetupError(fault, "options", typed)
    chosen = {each.name: each.read(given[typed_as[each.name]]) for each in options if each.name in typed_as}
    return with_defaults(options, players, chosen)


def with_defaults(options: Sequence[HouseRule], players: int, chosen: Settings) -> Settings:
    settings: dict[str, Value] = {}
    for option in options:
        settings[option.name] = chosen.get(option.name, option.default_for(players, settings))
    return settings


def _no_such_option(game_id: str, typed: str, names: Sequence[str]) -> Text:
    fault = Message("no-such-option", game_id=game_id, typed=typed)
    if not names:
        return fault + Message("no-options-at-all")
    known = ", ".join(names)
    return fault + did_you_mean(typed, names) + Message("known-options", known=known)
