"""Reading `supplied`: the part of a start that a reconstruction made up."""

from collections import Counter

from durak.games.core.layout import Layout
from durak.model.cards import Card, spell
from durak.model.text import Message
from durak.replays.keys import SUPPLIED
from durak.replays.model import Supplied
from durak.replays.nodes import Node
from durak.replays.values import read_cards


def cards_of(layout: Layout) -> Counter[Card]:
    """Every card of a start."""
    on_table = (laid.attack + laid.cover for laid in layout.table)
    return Counter(
        card for cards in (layout.deck or (), *layout.places.values(), *on_table) for card in cards
    )


def read_supplied(node: Node | None, layout: Layout | None) -> Supplied:
    """Each card must be in the `layout`, if one is given, as often as it is named."""
    entries = node.entries(SUPPLIED) if node else {}
    lists = {key: read_cards(entries[key]) for key in ("cards", "suits") if key in entries}
    if layout:
        left = cards_of(layout)
        for key, cards in lists.items():
            if extra := Counter(cards) - left:
                raise entries[key].fault(Message("replay-supplied-not-in-start", cards=spell(extra)))
            left -= Counter(cards)
    return Supplied(
        lists.get("cards", ()), lists.get("suits", ()), "trump" in entries and entries["trump"].flag()
    )
