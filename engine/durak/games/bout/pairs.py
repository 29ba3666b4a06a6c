"""Leading pairs: the attack of Durak with Pairs and its relatives."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from durak.games.bout.attack import Leads, Limit
from durak.games.bout.pair_leads import PairLeads
from durak.games.bout.play import Bout
from durak.games.bout.supply import Supply
from durak.model.cards import Cards
from durak.model.events import Event, EventKind
from durak.model.hands import Hand
from durak.model.moves import Move
from durak.model.rules import Reading, Rule
from durak.model.text import Text, either

FOUR_OF_A_RANK = Reading(
    Text(
        "Four cards of one rank count as two pairs.",
        "Четыре карты одного достоинства считаются двумя парами.",
    ),
    Text(
        "Nothing in the description says that the second pair must differ in rank from the first.",
        "В описании нигде не сказано, что вторая пара должна отличаться от первой достоинством.",
    ),
)

LEAD = Rule(
    "s-par.lead",
    Text("Leading with pairs", "Ход с пар"),
    Text(
        """The attacker leads one card; a pair (two cards of one rank); a pair and any card; two pairs; or two
        pairs and any card. The lead is laid all at once, and nothing may be added or changed afterwards.""",
        """Ходить можно одной картой, парой (двумя картами одного достоинства), парой с любой картой в придачу,
        двумя парами или двумя парами с любой картой. Все карты кладут разом: ни подкинуть, ни переменить потом
        ничего нельзя.""",
    ),
    readings=(FOUR_OF_A_RANK,),
)

LIMIT = Rule(
    "s-par.limit",
    Text("No more than the defender holds", "Не больше, чем карт у соседа"),
    Text(
        "A lead may not have more cards than the defender holds.",
        "Нельзя пойти большим числом карт, чем есть на руках у отбивающегося.",
    ),
    readings=(
        Reading(
            Text(
                "The size of a short hand is a ceiling for the lead, not a number that it must reach.",
                "Число карт у отбивающегося — это верхний предел, а не обязательный размер хода.",
            ),
            Text(
                """The source says only that the lead “corresponds to” that number. An attacker without pairs
                could not match it exactly, and would have no move at all.""",
                """В источнике сказано лишь, что ход этому числу «соответствует». Требуй мы точного совпадения,
                игроку без пар было бы нечем пойти.""",
            ),
        ),
    ),
)

_NO_PAIRS = EventKind(
    "refusal", Text("These cards do not make up a lead.", "Из этих карт ход не складывается.")
)


@cache
def _fitting(sizes: tuple[int, ...], room: int) -> tuple[int, ...]:
    return tuple(size for size in sizes if size <= room)


@dataclass(frozen=True, eq=False)
class Pairs(Leads):
    """A lead of one of these `sizes`: as many pairs as fit, and any card to make up an odd size."""

    sizes: tuple[int, ...] = (1, 2, 3, 4, 5)

    def moves(self, hand: Hand, room: int) -> Sequence[Move]:
        return PairLeads(hand, _fitting(self.sizes, room))

    def trait(self) -> Text:
        sizes = either(self.sizes)
        return Text(f"{sizes.en} cards, built from pairs", f"{sizes.ru} картами, составляя ход из пар")

    def misshapen(self, cards: Cards) -> Event:
        return Event(_NO_PAIRS, self.rule)


def bout_with_pairs(supply: Supply | None = None) -> Bout:
    return Bout(leads=Pairs(LEAD), limit=Limit(LIMIT), supply=supply or Supply())
