"""Cards that were thrown in may be transferred too."""

from dataclasses import fields
from itertools import product

from durak.games.bout.play import bout_of
from durak.games.bout.position import BoutPosition
from durak.games.bout.transfer import Transfer
from durak.games.core.conflicts import Conflict
from durak.games.core.listing import rank_groups, subsets
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.model.cards import Cards
from durak.model.events import Event, EventKind
from durak.model.hands import cards_in, ranks_of
from durak.model.moves import Move, Moves
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(Rule("durak.late-transfer"), transfer=True, late_transfer=True)
_NOT_EVERY_RANK = EventKind("modern-not-every-rank")


class _LateTransfer(Transfer):
    """Open until the defender's next beat. It takes a card of every unbeaten rank, and of no other."""

    late = True

    def choices(self, at: BoutPosition, heir: int | None) -> Moves:
        groups = rank_groups(cards_in(at.hands[at.turn] & ranks_of(at.unbeaten)))
        if len(groups) < len({card.rank for card in at.unbeaten}):
            return ()
        most = at.count(at.turn) if heir is None else self.limit(at).room(at, heir)
        picks = product(*(subsets("transfer", group, most) for group in groups))
        laid = (tuple(card for move in pick for card in move.cards) for pick in picks)
        return tuple(Move("transfer", cards) for cards in laid if len(cards) <= most)

    def mismatch(self, at: BoutPosition, cards: Cards) -> Event:
        if len({card.rank for card in at.unbeaten}) == 1:
            return super().mismatch(at, cards)
        return Event(_NOT_EVERY_RANK, RULE, cards=cards, targets=at.unbeaten)

    def rule_for(self, at: BoutPosition, move: Move) -> Rule:
        return RULE if at.beats and move.word == "transfer" else super().rule_for(at, move)


def _change(parts: Parts, agreed: bool) -> Parts:
    usual = bout_of(parts).transfer
    if not (agreed and usual):
        return parts
    return parts.with_play(
        transfer=_LateTransfer(**{each.name: getattr(usual, each.name) for each in fields(usual)})
    )


HOUSE_RULE = HouseRule(
    name="late_transfer",
    order=82,
    rule=RULE,
    change=_change,
    idle=(Conflict({"late_transfer": (True,), "transfer": (False,)}, Message("idle-without-transfer")),),
)
