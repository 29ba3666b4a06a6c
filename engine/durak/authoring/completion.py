"""Writing a reconstructed start into an author's own text, leaving every other character as it was."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import yaml

from durak.authoring.attribution import named_by_steps, supplied
from durak.authoring.draft import Draft
from durak.authoring.patterns import OpenPlayed, vagueness, written
from durak.authoring.reconstruct import EFFORT, fill_in, reconstruct
from durak.authoring.sketch import TABLE
from durak.authoring.splicer import Splicer, entries
from durak.games.core.layout import Layout
from durak.model import limits
from durak.model.cards import Cards, spell, without
from durak.model.errors import DurakError
from durak.model.text import Message
from durak.replays.encoding import HIDDEN_SLASHES, plain_layout
from durak.replays.gaps import show_marks
from durak.replays.keys import BESIDE_DECK, SUPPLIED, TOP, position_keys, position_zones
from durak.replays.model import Replay, ReplayError, Supplied
from durak.replays.nodes import Node
from durak.replays.reader import parse
from durak.replays.seats import find_seat
from durak.replays.supplied import cards_of
from durak.replays.values import read_cards
from durak.replays.verifier import verify
from durak.replays.writer import start_entries
from durak.replays.yaml_text import Value


def complete(text: str, path: str = "<text>", seed: int = 0, effort: int = EFFORT) -> str:
    """A replay's text with its start filled in and marked as reconstructed. A true replay comes back as it is."""
    try:
        replay = parse(text, path, unfinished=True)
    except ReplayError as error:
        if limits.exceeded(error) or not (draft := Draft(text, path)).gaps:
            raise
        return _complete_draft(draft, path, seed, effort)
    try:
        verify(parse(text, path))
    except DurakError:
        pass
    else:
        return text
    layout = None
    # Odd spaces and tabs are made plain only if the start cannot be written among them.
    for typed in dict.fromkeys((text, plain_layout(text, keep_comments=True))):
        try:
            completion = _Completion(typed, replay)
        except yaml.YAMLError:
            continue
        layout = layout or reconstruct(replay, completion.written_keys(), seed, effort)
        with suppress(DurakError, LookupError):
            completed = completion.write(layout, supplied(replay, cards_of(replay.layout), (), layout))
            verify(parse(completed, path))
            return completed
    fault = Message("authoring-start-does-not-fit")
    raise ReplayError(fault, 1, path)


def _complete_draft(draft: Draft, path: str, seed: int, effort: int) -> str:
    replay = draft.replay
    layout, moves = fill_in(replay, draft.keys, draft.patterns, seed, effort)
    steps = [step for step in replay.all_steps() if isinstance(step, OpenPlayed)]
    ranked = [
        card
        for step, move in zip(steps, moves, strict=True)
        for card, item in zip(move.cards + move.targets, step.cards + step.targets, strict=True)
        if vagueness(item) == 1
    ]
    found = draft.cards_found(layout, [*named_by_steps(replay), *ranked])
    for place, pattern in draft.patterns.items():
        ranked += (card for card, item in zip(found[place], pattern, strict=True) if vagueness(item) == 1)
    start = cards_of(replay.layout)
    if TABLE in draft.patterns:
        start = cards_of(replace(replay.layout, table=())) + Counter(written(draft.patterns[TABLE]))
    with suppress(DurakError, LookupError, yaml.YAMLError):
        text = draft.text_with(found, moves)
        completion = _Completion(text, parse(text, path, unfinished=True))
        completed = show_marks(completion.write(layout, supplied(replay, start, ranked, layout)))
        verify(parse(completed, path))
        return completed
    raise ReplayError(Message("authoring-start-does-not-fit"), 1, path)


class _Completion:
    """Adds to a text what a full start has beyond the part that is written."""

    def __init__(self, text: str, replay: Replay) -> None:
        self.splicer, self.variant, self.given = Splicer(text), replay.variant, replay.layout
        self.supplied = replay.supplied
        self.keys = position_keys(self.variant) | BESIDE_DECK
        self.top = entries(self.splicer.root, TOP)

    def written_keys(self) -> list[str]:
        position = self.top.get("position")
        return list(entries(position, self.keys)) if isinstance(position, yaml.MappingNode) else []

    def write(self, layout: Layout, ours: Supplied) -> str:
        splicer, top = self.splicer, self.top
        added: dict[str, Value] = {}
        if "origin" in top:
            splicer.replace(top["origin"], "reconstructed")
        else:
            added["origin"] = "reconstructed"
        said: dict[str, Value] = {"cards": spell(ours.cards), "suits": spell(ours.suits), "trump": ours.trump}
        said = {key: value for key, value in said.items() if value}
        if isinstance(top.get("supplied"), yaml.MappingNode) and top["supplied"].value:
            self._resupply(top["supplied"], ours, said)
        elif "supplied" in top:
            splicer.replace(top["supplied"], said)
        elif said:
            added["supplied"] = said
        if layout.deck is not None:
            self._extend(top["deck"], self.given.deck or (), layout.deck)
            added |= self._merge(splicer.root, replace(layout, deck=None))
        elif isinstance(top.get("position"), yaml.MappingNode):
            splicer.add(top["position"], self._merge(top["position"], layout))
        elif "position" in top:
            splicer.replace(top["position"], start_entries(self.variant, layout))
        else:
            added["position"] = start_entries(self.variant, layout)
        splicer.add(splicer.root, added, before=("position", "deck", "steps"))
        return splicer.result().replace(HIDDEN_SLASHES, "//")

    def _resupply(self, node: yaml.Node, ours: Supplied, said: Mapping[str, Value]) -> None:
        """Key by key, so that the comments between them stay."""
        written = entries(node, SUPPLIED)
        for key, value in written.items():
            old, new = getattr(self.supplied, key), getattr(ours, key)
            if isinstance(new, tuple) and Counter(old) <= Counter(new):
                self._extend(value, old, new, ordered=False)
            elif new != old:
                self.splicer.replace(value, spell(new) if isinstance(new, tuple) else new)
        self.splicer.add(node, {key: value for key, value in said.items() if key not in written})

    def _merge(self, node: yaml.Node, layout: Layout) -> dict[str, Value]:
        """Extend the keys that a start has already, and give those that it lacks."""
        written, wanted = entries(node, self.keys), start_entries(self.variant, layout)
        zones = position_zones(self.variant)
        for key in wanted.keys() & written.keys():
            value, zone = wanted.pop(key), zones.get(key)
            if zone and not zone.per_seat:
                self._extend(written[key], self.given.cards(zone), layout.cards(zone), zone.ordered)
            elif isinstance(value, Mapping):
                seats = {find_seat(layout.seats, name.value): item for name, item in written[key].value}
                if zone:
                    for seat, item in seats.items():
                        self._extend(
                            item, self.given.cards(zone, seat), layout.cards(zone, seat), zone.ordered
                        )
                self.splicer.add(
                    written[key],
                    {name: v for name, v in value.items() if layout.seats.index(name) not in seats},
                )
        return wanted

    def _extend(self, node: yaml.Node, old: Cards, new: Cards, ordered: bool = True) -> None:
        """Add cards around those written. A string is rewritten only if new cards go between its own."""
        if not ordered:
            new = old + without(new, old)
        if new == old:
            return
        if isinstance(node, yaml.SequenceNode):
            self._extend_list(node, new)
            return
        at = next((i for i in range(len(new)) if new[i : i + len(old)] == old), None)
        if at is None or not old:
            self.splicer.replace(node, spell(new))
        else:
            self.splicer.surround(node, spell(new[:at]), spell(new[at + len(old) :]))

    def _extend_list(self, node: yaml.SequenceNode, new: Cards) -> None:
        """Item by item, so that the comments between them stay. Each takes the new cards that go before it."""
        if not node.value:
            self.splicer.add_first_item(node, spell(new))
        for item in node.value:
            written, end = read_cards(Node(1, item.value)), 0
            for card in written:
                end = new.index(card, end) + 1
            end = len(new) if item is node.value[-1] else end
            self._extend(item, written, new[:end])
            new = new[end:]
