"""A seat's view of the table, as lines of text."""

from collections.abc import Iterator, Sequence

from durak.games.core.view import Seen, View
from durak.model.cards import spell
from durak.model.text import Text

_TRUMPS = Text("trumps", "козырь")
_OWN_TRUMP = Text("own trump", "свой козырь")
_STOCK = Text("stock", "колода")
_OWN_STOCK = Text("own stock", "своя колода")
_DISCARD = Text("discard", "отбой")
_HAND = Text("hand", "на руках")
_UP = Text("face up", "открытые")
_DOWN = Text("face down", "закрытые")
_RESERVE = Text("reserve", "запас")
_TABLE = Text("Table", "На столе")
_PILE = Text("Pile, top card last", "Стопка, снизу вверх")
_OUT = Text("out", "вне игры")
_ATTACKS = Text("attacks", "ходит")
_DEFENDS = Text("defends", "отбивается")
_TAKES = Text("takes", "берёт")
_REVERSED = Text("play goes anticlockwise", "ход идёт против часовой стрелки")


def table_lines(view: View, names: Sequence[str], lang: str) -> Iterator[str]:
    common = [f"{_TRUMPS[lang]} {view.trump}"] if view.trump else []
    if view.stock:
        common.append(f"{_STOCK[lang]} {len(view.stock)}" + (f" ({view.turned})" if view.turned else ""))
    if view.discard:
        common.append(f"{_DISCARD[lang]} {len(view.discard)}")
    if view.direction == -1:
        common.append(_REVERSED[lang])
    if line := ", ".join(common):
        yield line[0].upper() + line[1:]
    width = max(map(len, names))
    for seat, name in enumerate(names):
        yield f"{'>' if seat == view.turn else ' '} {name:{width}}  {', '.join(_seat(view, seat, lang))}"
    if view.table and view.defender is None:
        yield f"{_PILE[lang]}: {spell(view.table)}"
    elif view.table:
        covers = {place: f"/{'+'.join(map(str, beat.cards))}" for beat in view.beats for place in beat.on}
        yield f"{_TABLE[lang]}: " + "  ".join(f"{c}{covers.get(n, '')}" for n, c in enumerate(view.table))


def _seat(view: View, seat: int, lang: str) -> Iterator[str]:
    if seat in view.out:
        yield _OUT[lang]
        return
    if view.hands[seat] or not view.down:
        yield f"{_HAND[lang]} {_cards(view.hands[seat])}"
    for label, zone in ((_UP, view.up), (_DOWN, view.down), (_RESERVE, view.reserve)):
        if zone and zone[seat]:
            yield f"{label[lang]} {_cards(zone[seat])}"
    if view.trumps and view.trumps[seat]:
        yield f"{_OWN_TRUMP[lang]} {view.trumps[seat]}"
    if view.stocks and view.stocks[seat]:
        turned = view.own_turned[seat]
        yield f"{_OWN_STOCK[lang]} {len(view.stocks[seat])}" + (f" ({turned})" if turned else "")
    if seat == view.attacker:
        yield _ATTACKS[lang]
    if seat == view.defender:
        yield (_TAKES if view.taking else _DEFENDS)[lang]


def _cards(cards: Seen) -> str:
    """The cards by name if they can be seen, or else how many there are."""
    return spell(filter(None, cards)) or str(len(cards))
