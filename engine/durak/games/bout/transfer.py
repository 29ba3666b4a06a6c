"""Passing an attack on to the next player."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from durak.games.bout import events, verbs
from durak.games.bout.attack import Limit
from durak.games.bout.position import BoutPosition
from durak.games.core.listing import singles, subsets
from durak.games.core.parts import Parts
from durak.games.core.traits import Wider
from durak.model.cards import Cards
from durak.model.events import Event, Log
from durak.model.hands import RANKS, cards_in
from durak.model.moves import Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message, Text
from durak.model.verbs import Verb


@dataclass(frozen=True, eq=False, kw_only=True, slots=True)
class Transfer:
    """The defender adds cards of the attack's rank, before beating any, and becomes the attacker.

    A game that has `show_rule` knows of transfer by showing; `allowed` and `showing` say whether they are in play.
    """

    rule: Rule
    #: A limit of its own, in place of the bout's usual one.
    own_limit: Limit | None = None
    allowed: bool = True
    show_rule: Rule | None = None
    showing: bool = False
    #: If set, the rule that forbids transfers in a deal's first bout.
    not_in_first_bout: Rule | None = None
    #: Whether the chance comes again with each card thrown in, though others have been beaten.
    late: ClassVar[bool] = False

    @property
    def verbs(self) -> tuple[Verb, ...]:
        return (verbs.TRANSFER, verbs.SHOW) if self.show_rule else (verbs.TRANSFER,)

    def limit(self, at: BoutPosition) -> Limit:
        return self.own_limit or at.play.limit

    def trait(self) -> Text:
        in_time = Message("trait-transfer-before-beating")
        return Wider(Message("trait-transfer-any"), in_time) if self.late else in_time

    def in_time(self, at: BoutPosition) -> bool:
        return not (at.just_beat if self.late else at.beats)

    def remembers(self, at: BoutPosition) -> bool:
        """Whatever decides later transfers but cannot be told from which cards are on the table."""
        return self.late and at.just_beat and bool(at.unbeaten)

    def matching(self, at: BoutPosition) -> Cards:
        """The defender's cards of the attack's rank."""
        return cards_in(at.hands[at.turn] & RANKS[at.unbeaten[0]])

    def choices(self, at: BoutPosition, heir: int | None) -> Moves:
        """The transfers to `heir` that the limit allows; with `None`, as if there were no limit."""
        cards = self.matching(at)
        return subsets("transfer", cards, len(cards) if heir is None else self.limit(at).room(at, heir))

    def moves(self, at: BoutPosition) -> Moves:
        if not (self.allowed and self.in_time(at) and self.choices(at, None)):
            return ()
        if self.not_in_first_bout and at.first_bout:
            return ()
        heir = self._heir(at)
        if heir is None:
            return ()
        moves = self.choices(at, heir)
        if self.showing and not at.beats and self.limit(at).room(at, heir) >= 0:
            moves += tuple(singles("show")[card] for card in self._trump_to_show(at) if card not in at.shown)
        return moves

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        show_rule = self.show_rule if move.word == "show" else None
        if show_rule and not self.showing:
            return Event(events.NO_SHOWING, show_rule, cards=move.cards)
        if not self.allowed:
            return Event(events.NO_TRANSFERS, self.rule, targets=at.unbeaten)
        if self.not_in_first_bout and at.first_bout:
            return Event(events.NOT_IN_FIRST_BOUT, self.not_in_first_bout)
        if not self.in_time(at) or (show_rule and at.beats):
            last = at.beats[-1]
            return Event(events.TOO_LATE_TO_TRANSFER, self.rule, at.turn, last.cards, last.targets)
        if show_rule and not at.trump:
            return Event(events.NO_TRUMP_TO_SHOW, show_rule)
        if show_rule and move.cards != self._trump_to_show(at):
            return Event(events.CANNOT_SHOW, show_rule, cards=move.cards, targets=at.unbeaten, suit=at.trump)
        if show_rule and move.cards[0] in at.shown:
            return Event(events.SHOWN_BEFORE, show_rule, cards=move.cards)
        if not show_rule and Move("transfer", tuple(sorted(move.cards))) not in self.choices(at, None):
            return self.mismatch(at, move.cards)
        heir = self._heir(at)
        if heir is None:
            return Event(events.NOBODY_TO_FACE_IT, self.rule, targets=at.unbeaten)
        return self.limit(at).exceeded(at, heir, () if show_rule else move.cards)

    def mismatch(self, at: BoutPosition, cards: Cards) -> Event:
        """The refusal of cards that cannot transfer this attack, however much room there is."""
        others = tuple(card for card in cards if card.rank != at.unbeaten[0].rank)
        return Event(events.NOT_THE_ATTACKS_RANK, self.rule, cards=others, targets=at.unbeaten)

    def rule_for(self, at: BoutPosition, move: Move) -> Rule:
        return self.show_rule if self.show_rule and move.word == "show" else self.rule

    def apply(self, at: BoutPosition, move: Move, log: Log) -> None:
        heir = self._heir(at)
        assert heir is not None
        if log:
            kind = events.SHOW if move.word == "show" else events.TRANSFER
            log(Event(kind, self.rule_for(at, move), at.turn, move.cards, other=heir))
        if move.word == "show":
            at.shown += move.cards
        else:
            at.lay(move)
        at.play.turns.transfer(at, heir)

    def _heir(self, at: BoutPosition) -> int | None:
        """Who would defend: the next player who holds cards or can still draw, provided that they hold some."""
        for seat in at.play.turns.heirs(at):
            if at.hands[seat]:
                return seat
            if at.play.supply.can_draw(at, seat):
                return None
        return None

    def _trump_to_show(self, at: BoutPosition) -> Cards:
        return tuple([card for card in self.matching(at) if card.suit == at.trump][:1])


def changed(parts: Parts, **changes: Any) -> Parts:
    """For a house rule: the parts with these fields of the transfer changed."""
    play: Any = parts.play
    return parts.with_play(transfer=replace(play.transfer, **changes))
