"""A replay that leaves cards open: reading it as patterns, and writing the cards found into its text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

import yaml

from durak.authoring.patterns import Open, OpenPlayed, Pattern, filled, written
from durak.authoring.sketch import DECK, TABLE, Sketch
from durak.authoring.splicer import Splicer
from durak.games.core.layout import Layout, Place
from durak.model.cards import Card, Cards, spell
from durak.model.moves import Move
from durak.model.names import find_name
from durak.replays.encoding import plain_layout
from durak.replays.gaps import Gap, Path, find_gaps, hide_marks, show_marks_in
from durak.replays.keys import position_keys
from durak.replays.model import Played, Replay, ReplayError, Step, Tried
from durak.replays.nodes import Node, read_tree
from durak.replays.reader import read_replay
from durak.replays.seats import find_seat
from durak.replays.table import read_table
from durak.replays.values import read_cards

#: A value is read with each of these for what it leaves open. What differs between the readings is open.
_STAND_INS = (("A", "♠"), ("K", "♣"))


class Draft:
    """`replay` has the cards that are written in full, and `patterns` all that is said of a place with a gap."""

    def __init__(self, text: str, path: str) -> None:
        """`gaps` is empty, and nothing more is read, if the text leaves no card open."""
        self._text, self.gaps = _with_gaps(text)
        self.patterns: dict[Place, Pattern] = {}
        if self.gaps:
            try:
                self.replay = self._read(path)
            except ReplayError as error:
                raise ReplayError(error.text, error.line, path) from None

    def _read(self, path: str) -> Replay:
        one, other = (self._tree(*stand_in) for stand_in in _STAND_INS)
        root, table = self._tree(*_STAND_INS[0]), None
        patterns: dict[Path, Pattern] = {}
        for gap in self.gaps:
            whole = _whole(gap)
            if gap.kind != "move" and whole not in patterns:
                read = _table_cards if gap.kind == "table" else read_cards
                patterns[whole] = _pattern(read(_at(one, whole)), read(_at(other, whole)))
                _at(root, whole).value = "" if gap.kind == "table" else spell(written(patterns[whole]))
                table = read_table(_at(one, whole)) if gap.kind == "table" else table
        replay = read_replay(root, self._text, path, unfinished=True)
        self._places = {whole: _place(replay, whole) for whole in patterns}
        self.patterns = {self._places[whole]: pattern for whole, pattern in patterns.items()}
        for gap in self.gaps:
            if gap.kind == "move":
                _at(root, gap.path).value = _at(other, gap.path).value
        steps = _opened(replay.steps, read_replay(root, self._text, path, unfinished=True).steps)
        return replace(replay, steps=steps, layout=replace(replay.layout, table=table or replay.layout.table))

    def _tree(self, rank: str, suit: str) -> Node:
        root = show_marks_in(read_tree(self._text))
        for gap in self.gaps:
            _at(root, gap.path).value = gap.seat + gap.with_stand_ins(rank, suit)
        return root

    @property
    def keys(self) -> list[str]:
        """The keys that the `position` has."""
        position = read_tree(self._text).respelt(("position",)).get("position")
        if position is None or position.is_null:
            return []
        return list(position.respelt(position_keys(self.replay.variant)))

    def cards_found(self, layout: Layout, first: Sequence[Card]) -> dict[Place, Cards]:
        """A card for each item of each pattern. Where order is free, a rank takes one of the `first` if it can."""
        sketch, found = Sketch.of(self.replay.variant, layout), {}
        for place, pattern in self.patterns.items():
            cards = sketch.cards[place]
            if not sketch.is_ordered(place):
                cards = list(filled(pattern, sorted(cards, key=lambda card: card not in first)) or ())
            found[place] = tuple(cards[: len(pattern)])
        return found

    def text_with(self, cards: Mapping[Place, Cards], moves: Sequence[Move]) -> str:
        """The text with its gaps filled, and its other question marks and its `//` still hidden."""
        splicer, played = Splicer(self._text), iter(moves)
        names = {
            place: (
                card.name for card, item in zip(cards[place], pattern, strict=True) if isinstance(item, Open)
            )
            for place, pattern in self.patterns.items()
        }
        for gap in self.gaps:
            node = reduce(_child, gap.path, splicer.root)
            if gap.kind == "move":
                splicer.reword(node, f"{gap.seat}{next(played)}")
            else:
                splicer.reword(node, _named(gap, names[self._places[_whole(gap)]]))
        return splicer.result()


def _with_gaps(text: str) -> tuple[str, list[Gap]]:
    for typed in (hide_marks(text), hide_marks(plain_layout(text, keep_comments=True))):
        try:
            root = read_tree(typed)
        except ReplayError:
            continue
        if gaps := find_gaps(root):
            return typed, gaps
    return text, []


def _named(gap: Gap, names: Iterator[str]) -> str:
    return gap.filled(lambda _: next(names)).strip()


def _whole(gap: Gap) -> Path:
    """The path of the place's whole value, of which the gap may be one item."""
    return tuple(key for key in gap.path if isinstance(key, str))


def _at(root: Node, path: Path) -> Node:
    node: Any = root
    for key in path:
        node = node.value[key]
    assert isinstance(node, Node)
    return node


def _child(node: yaml.Node, key: str | int) -> Any:
    return node.value[key] if isinstance(key, int) else next(v for k, v in node.value if k.value == key)


def _place(replay: Replay, path: Path) -> Place:
    if len(path) == 1:
        return DECK
    key = find_name(str(path[1]), position_keys(replay.variant)) or TABLE[0]
    return key, find_seat(replay.layout.seats, str(path[2])) if path[2:] else None


def _table_cards(node: Node) -> Cards:
    return tuple(card for laid in read_table(node) for card in laid.attack + laid.cover)


def _pattern(one: Cards, other: Cards) -> Pattern:
    return tuple(
        a if a is b else Open(a.rank if a.rank == b.rank else None) for a, b in zip(one, other, strict=True)
    )


def _opened(steps: Sequence[Step], others: Sequence[Step]) -> tuple[Step, ...]:
    return tuple(map(_open_step, steps, others))


def _open_step(step: Step, other: Step) -> Step:
    if isinstance(step, Tried) and isinstance(other, Tried):
        return replace(step, steps=_opened(step.steps, other.steps))
    if not (isinstance(step, Played) and isinstance(other, Played)) or step.move == other.move:
        return step
    cards, targets = (
        _pattern(step.move.cards, other.move.cards),
        _pattern(step.move.targets, other.move.targets),
    )
    move = Move(step.move.word, written(cards), written(targets))
    return OpenPlayed(step.line, step.note, step.seat, move, step.ask, cards, targets)
