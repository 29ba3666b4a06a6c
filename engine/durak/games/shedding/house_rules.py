"""The house rules of the shedding games."""

from collections.abc import Iterator
from itertools import product

from durak.games.core import conflicts
from durak.games.core.conflicts import Conflict
from durak.games.core.options import Depends, HouseRule, sets
from durak.games.shedding import rules
from durak.games.shedding.setup import EACH, PACK, PLAYERS
from durak.model.cards import JOKERS
from durak.model.text import Message


def _too_few_cards() -> Iterator[Conflict]:
    """The tables that one pack is too small for. Two are always enough."""
    for players, jokers in product(PLAYERS, (False, True)):
        cards, needed = len(PACK) + len(JOKERS) * jokers, players * EACH
        when = {conflicts.PLAYERS: (players,), "packs": (1,), "jokers": (jokers,)}
        reason = Message("shedding-too-few-cards", players=players, needed=needed, cards=cards)
        if needed > len(PACK) + len(JOKERS):
            yield Conflict(when, reason, Message("shedding-add-pack"), where=("seats",))
        elif needed > cards:
            yield Conflict(when, reason, Message("shedding-add-jokers-or-pack"), where=("options", "jokers"))


ALL = (
    HouseRule(
        name="packs",
        wording="option-shedding-packs",
        values=(1, 2),
        default=1,
        rule=rules.PACK,
        change=lambda parts, packs: parts._replace(packs=packs),
        conflicts=tuple(_too_few_cards()),
        setup=True,
    ),
    HouseRule(
        name="jokers",
        wording="option-shedding-jokers",
        default=Depends(
            lambda players, earlier: players == 6 and earlier["packs"] == 1,
            Message("option-shedding-jokers.default"),
        ),
        rule=rules.JOKERS,
        change=lambda parts, added: parts._replace(pack=parts.pack + JOKERS * added),
        setup=True,
    ),
    HouseRule(name="sevens", rule=rules.SEVENS, change=sets("sevens")),
    HouseRule(name="eights", rule=rules.EIGHTS, change=sets("eights")),
    HouseRule(name="first_out_wins", rule=rules.FIRST_OUT, change=sets("first_out_wins")),
)
