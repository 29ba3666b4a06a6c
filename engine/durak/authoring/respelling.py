"""A replay's text in canonical spelling. Only keys and values are replaced, so all around them stays as it is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass

import yaml

from durak.authoring.splicer import Splicer
from durak.games.core.variant import Variant
from durak.language.notation import parse_cards, parse_move, parse_rank, parse_suit
from durak.model.cards import spell
from durak.model.names import find_name
from durak.model.text import Message
from durak.replays.encoding import HIDDEN_SLASHES, plain_layout
from durak.replays.keys import CLAIMS, STEP, SUPPLIED, TOP, Key, Kind, position_keys
from durak.replays.model import Expected, Played, Prose, Refused, Replay, ReplayError, Step, Tried
from durak.replays.nodes import Node
from durak.replays.reader import parse
from durak.replays.seats import find_seat
from durak.replays.table import parse_table, spell_laid
from durak.replays.values import read_count, says_nothing

_PLACES = ("line", "path", "slips")


def respell(text: str, path: str = "<text>") -> str:
    """The replay need only be readable, not true. The result is read back and must mean the same."""
    replay = parse(text, path)
    # Odd spaces in the layout go, unless they turn out to be part of somebody's words.
    plain = plain_layout(text)
    if plain == text or not _means(plain, replay):
        respelt = _Respelling(text, replay).result()
    else:
        plain = plain_layout(text, keep_comments=True)
        if not _means(plain, replay):
            raise ReplayError(Message("authoring-cannot-respell"), 1, path)
        respelling = _Respelling(plain, replay)
        respelt = respelling.result().replace(HIDDEN_SLASHES, "//" if respelling.splicer.is_json else "#")
    if respelt != text and not _means(respelt, replay):
        raise ReplayError(Message("authoring-cannot-respell"), 1, path)
    return respelt


def _means(text: str, replay: Replay) -> bool:
    try:
        return meaning(parse(text)) == meaning(replay)
    except ReplayError:
        return False


def meaning(part: object) -> object:
    """A replay, or a part of one, without the places where it is written."""
    if is_dataclass(part) and not isinstance(part, Variant):
        names = [field.name for field in fields(part)]
    elif isinstance(part, tuple) and hasattr(part, "_fields"):
        names = list(part._fields)
    else:
        return tuple(map(meaning, part)) if isinstance(part, tuple) else part
    return type(part), [meaning(getattr(part, name)) for name in names if name not in _PLACES]


def _cards(text: str) -> str:
    return spell(parse_cards(text))


class _Respelling:
    """Walks the YAML of a text that the reader has accepted, collecting replacements."""

    def __init__(self, text: str, replay: Replay) -> None:
        self.splicer = Splicer(text.removeprefix("\ufeff"))
        self._replay = replay
        self._seats = replay.layout.seats

    def result(self) -> str:
        for name, node in self._entries(self.splicer.root, TOP):
            self._top(name, node)
        return self.splicer.result()

    def _top(self, name: str, node: yaml.Node) -> None:
        replay = self._replay
        words = {"game": replay.variant.game.id, "origin": replay.origin, "passes": "implied"}
        if name in words:
            self.splicer.reword(node, words[name])
        elif name == "format":
            self.splicer.reword(node, str(replay.format), literal=True)
        elif name == "options":
            for option, value in self._entries(node, replay.options):
                self.splicer.reword(value, replay.options[option], literal=True)
        elif name == "seats":
            if isinstance(node, yaml.ScalarNode):
                self.splicer.replace_with_list(node, self._seats)
        elif name in ("position", "supplied"):
            keys = position_keys(replay.variant) if name == "position" else SUPPLIED
            for key, value in self._entries(node, keys):
                self._keyed(value, keys[key])
        elif name == "steps":
            self._steps(node, replay.steps)
        else:
            self._keyed(node, TOP[name])

    def _steps(self, node: yaml.Node, steps: Sequence[Step]) -> None:
        for item, step in zip(node.value, steps, strict=True):
            move = f"{self._seats[step.seat]} {step.move}" if isinstance(step, Played | Refused) else ""
            if isinstance(item, yaml.ScalarNode):
                self.splicer.reword(item, move)
                continue
            for key, value in item.value:
                name = find_name(key.value, STEP)
                if name and (key.value in STEP or key.value not in self._seats):
                    self.splicer.rename(key, name)
                    self._of_step(name, value, step, move)
                elif (
                    len(item.value) == 1
                    and not item.flow_style
                    and key.start_mark.line == value.end_mark.line
                ):
                    # `- N: beats 8c`, which is a map to YAML.
                    self.splicer.replace(key, move, through=value)
                else:
                    self.splicer.rename(key, "move")
                    self.splicer.reword(value, move)

    def _of_step(self, name: str, node: yaml.Node, step: Step, move: str) -> None:
        match name, step:
            case "move" | "refuse", _:
                self.splicer.reword(node, move)
            case "rule", Refused(rule=str(rule)):
                self.splicer.reword(node, rule)
            case "try", Tried():
                self._steps(node, step.steps)
            case "expect", Expected():
                for key, value in self._entries(node, CLAIMS):
                    self._keyed(value, CLAIMS[key], claimed=True)
            case "ask", Played() if not isinstance(step.ask, Prose):
                self._value(node, "flag")
            case _:
                self._value(node, "prose")

    def _keyed(self, node: yaml.Node, key: Key, claimed: bool = False) -> None:
        if not key.by_seat:
            self._value(node, key.kind, claimed)
            return
        for seat, value in node.value:
            self.splicer.rename(seat, self._seat(seat.value))
            self._value(value, key.kind, claimed)

    def _value(self, node: yaml.Node, kind: Kind, claimed: bool = False) -> None:
        spellers: dict[Kind, Callable[[str], str]] = {
            "cards": _cards,
            "table": lambda text: ", ".join(map(spell_laid, parse_table(text))),
            "suit": parse_suit,
            "rank": parse_rank,
            "seat": self._seat,
            "names": lambda text: " ".join(map(self._seat, text.replace(",", " ").split())),
            "moves": lambda text: str(parse_move(text)),
        }
        if kind == "prose":
            for lang, _ in node.value if isinstance(node, yaml.MappingNode) else ():
                self.splicer.rename(lang, lang.value[:2].lower() + lang.value[2:])
            return
        if isinstance(node, yaml.SequenceNode):
            for item in node.value:
                self.splicer.reword(item, spellers[kind](item.value))
            return
        assert isinstance(node, yaml.ScalarNode)
        read = Node(1, node.value, bool(node.style))
        nothing = says_nothing(read, self._seats if kind in ("seat", "names") else ())
        if not node.value:
            return
        if kind == "flag":
            self.splicer.reword(node, str(read.flag()).lower(), literal=True)
        elif kind == "count":
            self.splicer.reword(node, str(read_count(read)), literal=True)
        elif nothing and (
            kind in ("cards", "moves", "table") or (kind == "names" and node.value not in self._seats)
        ):
            self.splicer.replace_with_list(node, ())
        elif nothing and claimed and kind != "names":
            self.splicer.reword(node, "null", literal=True)
        else:
            self.splicer.reword(
                node, spellers[kind](node.value), by_line=spellers[kind] if kind == "cards" else None
            )

    def _seat(self, name: str) -> str:
        return self._seats[find_seat(self._seats, name)]

    def _entries(self, node: yaml.Node, known: Mapping[str, object]) -> Iterator[tuple[str, yaml.Node]]:
        for key, value in node.value:
            name = find_name(key.value, known) or key.value
            self.splicer.rename(key, name)
            yield name, value
