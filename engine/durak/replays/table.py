"""The `table` of a position in the middle of a bout: `[7♣ 9♣, 7♦]`."""

from durak.games.core.layout import Laid
from durak.language.notation import parse_cards, parse_move
from durak.model import limits
from durak.model.cards import spell
from durak.model.errors import DurakError
from durak.model.text import Message
from durak.replays.nodes import Node
from durak.replays.values import says_nothing


def read_table(node: Node) -> tuple[Laid, ...]:
    table: list[Laid] = []
    for item in () if says_nothing(node) else node.texts():
        table += item.read(parse_table)
        node.within(limits.CARDS, sum(len(each.attack + each.cover) for each in table))
    return tuple(table)


def parse_table(text: str) -> list[Laid]:
    """Entries between commas. Each is an attack card and what beat it; a joker on several is `7♣ 7♦ with RJ`."""
    return [_entry(part) for part in text.split(",")]


def spell_laid(laid: Laid) -> str:
    if len(laid.attack) > 1:
        return f"{spell(laid.attack)} with {spell(laid.cover)}"
    return spell(laid.attack + laid.cover)


def _entry(text: str) -> Laid:
    if "with" in text.lower().split():
        beat = parse_move(f"beat {text}")
        return Laid(beat.targets, beat.cards)
    cards = parse_cards(text)
    if not cards:
        raise DurakError(Message("replay-empty-table-entry"))
    return Laid(cards[:1], cards[1:])
