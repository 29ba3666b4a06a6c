"""How the cards lie before the first move: the outcome of a deal, or a replay's `position`."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import filterfalse

from durak.model.cards import Cards, Suit
from durak.model.errors import SetupError
from durak.model.hands import Hand, hand_of
from durak.model.text import Text, plural_ru

SEAT_ZONES = ("hands", "stocks", "up", "down", "reserve")
TABLE_ZONES = ("stock", "pile", "discard")


@dataclass(frozen=True)
class Layout:
    """The fields are the keys of a replay's start. With a `deck`, the cards are yet to be dealt."""

    seats: tuple[str, ...]
    deck: Cards | None = None
    hands: Mapping[int, Cards] = field(default_factory=dict)
    stocks: Mapping[int, Cards] = field(default_factory=dict)
    up: Mapping[int, Cards] = field(default_factory=dict)
    down: Mapping[int, Cards] = field(default_factory=dict)
    reserve: Mapping[int, Cards] = field(default_factory=dict)
    stock: Cards = ()
    pile: Cards = ()
    discard: Cards = ()
    trump: Suit | None = None
    trumps: Mapping[int, Suit] = field(default_factory=dict)
    lead: int | None = None
    opening: bool = False

    def each(self, zone: Mapping[int, Cards]) -> tuple[Cards, ...]:
        """A zone's cards for every seat in order."""
        return tuple(zone.get(seat, ()) for seat in range(len(self.seats)))

    def packed_hands(self) -> list[Hand]:
        return [hand_of(self.hands.get(seat, ())) for seat in range(len(self.seats))]

    def named_trump(self) -> Suit:
        if self.trump is None:
            raise SetupError(
                Text("The trump suit is missing: add “trump”.", "Не указан козырь: добавьте «trump».")
            )
        return self.trump

    def already_out(
        self, can_play: Callable[[int], object], can_draw: Callable[[int], object]
    ) -> tuple[int, ...]:
        """The seats that have no part in the game, having checked that the others can start one."""
        out = tuple(filterfalse(can_play, range(len(self.seats))))
        for seat in out:
            if can_draw(seat):
                name = self.seats[seat]
                raise SetupError(
                    Text(
                        f"""{name} has no card to play from, but is not out either, with cards still to
                        come. Give {name} a card to play.""",
                        f"""Игроку {name} нечем ходить, но из игры он не вышел: ему есть откуда брать карты.
                        Дайте ему хотя бы одну карту для хода.""",
                    ),
                    "hands",
                    seat,
                )
        if len(self.seats) - len(out) < 2:
            raise SetupError(
                Text("At least two seats must have cards.", "Карты должны быть хотя бы у двух игроков."),
                "hands",
            )
        return out

    def check_cards(self, pack: Cards, remedy: Callable[[Cards], Text | None]) -> None:
        """Each card must be in the pack as often as it is named, and a deck must be the whole pack.

        `remedy` tells how to get a pack that has the cards given to it, if there is a way.
        """
        if self.deck is not None and sorted(self.deck) == sorted(pack):
            return
        copies, named = Counter(pack), Counter[int]()
        for where, cards in self._zones():
            for card in cards:
                named[card] += 1
                if named[card] > copies[card]:
                    fault = _surplus(str(card), copies[card], pack, remedy((card,) * named[card]))
                    raise SetupError(fault, *where)
        if self.deck is not None and len(self.deck) < len(pack):
            missing = " ".join(map(str, (copies - Counter(self.deck)).elements()))
            raise SetupError(
                Text(
                    f"The deck must be the whole pack of {len(pack)}; it lacks {missing}.",
                    f"В «deck» нужна вся колода (карт в ней: {len(pack)}); не хватает {missing}.",
                ),
                "deck",
            )

    def _zones(self) -> Iterator[tuple[tuple[str | int, ...], Cards]]:
        yield ("deck",), self.deck or ()
        for zone in SEAT_ZONES:
            for seat, cards in getattr(self, zone).items():
                yield (zone, seat), cards
        for zone in TABLE_ZONES:
            yield (zone,), getattr(self, zone)


def _surplus(card: str, copies: int, pack: Cards, remedy: Text | None) -> Text:
    if not copies:
        lowest, highest = min(pack), max(pack)
        fault = Text(
            f"""{card} is not in this game's pack of {len(pack)} cards, which runs from {lowest} to
            {highest}.""",
            f"""Карты {card} нет в колоде этой игры: в ней {len(pack)}
            {plural_ru(len(pack), "карта", "карты", "карт")}, от {lowest} до {highest}.""",
        )
        return fault + (remedy or Text("Name a card of that pack.", "Выберите другую."))
    times = "twice" if copies == 1 else f"{copies + 1} times"
    fault = Text(
        f"{card} is named {times}, but the pack has only {copies}. Replace one with another card.",
        f"""Карта {card} названа {copies + 1} {plural_ru(copies + 1, "раз", "раза", "раз")}, а в колоде таких
        только {copies}. Замените лишнюю другой картой.""",
    )
    return fault + remedy if remedy else fault
