"""Throwing in: who is asked to add cards to a bout, when, and what they may add."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from typing import Any

from durak.games.bout import events
from durak.games.bout.attack import Limit
from durak.games.bout.position import BoutPosition
from durak.games.core import events as common_events
from durak.games.core.listing import of_one_rank, rank_groups
from durak.games.core.parts import Parts
from durak.games.core.standing import Standing
from durak.games.core.traits import Traits
from durak.model.cards import Card, Cards
from durak.model.events import Event, Log
from durak.model.hands import COUNT, RANKS
from durak.model.memo import Memo
from durak.model.moves import PASS, Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message, Text

_ADDS = Memo(partial(of_one_rank, "add"))

_PASS = (PASS,)

#: Picks the throwers from the attacker's allies, the attacker first.
Throwers = Callable[[BoutPosition, tuple[int, ...]], tuple[int, ...]]


def everyone(at: BoutPosition, allies: tuple[int, ...]) -> tuple[int, ...]:
    return allies


def attacker_alone(at: BoutPosition, allies: tuple[int, ...]) -> tuple[int, ...]:
    return (at.attacker,)


def neighbours(at: BoutPosition, allies: tuple[int, ...]) -> tuple[int, ...]:
    holding = [seat for seat in at.clockwise_from(at.defender) if seat in allies and at.hands[seat]]
    return tuple(dict.fromkeys((at.attacker, *holding[:1])))


_UP_TO_THE_LIMIT = Message("trait-after-take-limit")
_UNLIMITED = Message("trait-after-take-unlimited")
_WHO: dict[Throwers, Text] = {
    everyone: Message("trait-adding-anyone"),
    attacker_alone: Message("trait-adding-attacker"),
    neighbours: Message("trait-adding-neighbours"),
}


@dataclass(frozen=True, eq=False, kw_only=True, slots=True)
class Throwing(ABC):
    """Players are asked once the table is beaten or given up, and if `early`, also before the defender's answer."""

    early: bool = False

    def ask(self, at: BoutPosition, word: str, log: Log) -> bool:
        """After a move of this word, give the turn to the first in line who can add something, if any."""
        if word == "add":
            line = at.asking
        elif word == "pass":
            line = at.asking[1:]
        else:
            line = at.throwers = self.line_up(at, word, log)
        while line:
            seat = line[0]
            if (matching := at.hands[seat] & at.ranks) and (offers := self.adds(at, matching)):
                at.turn, at.asking, at.offers = seat, line, offers
                return True
            if log:
                spent = word == "add" and seat == at.turn
                log(Event(common_events.NO_MORE if spent else common_events.SKIPPED, self.rule(at), seat))
            line = line[1:]
        return False

    @abstractmethod
    def line_up(self, at: BoutPosition, word: str, log: Log) -> tuple[int, ...]:
        """Who is to be asked, in order, after a move of this word that was not itself an answer to the asking."""

    @abstractmethod
    def adds(self, at: BoutPosition, matching: int) -> Moves:
        """What could be added from the part of a hand that matches the ranks on the table."""

    def moves(self, at: BoutPosition) -> Moves:
        return at.offers + _PASS

    @abstractmethod
    def rule(self, at: BoutPosition) -> Rule:
        """The rule under which a player is being asked."""

    @abstractmethod
    def traits(self) -> Traits:
        """A few words on `adding`, and on `after_take` if cards may follow a take."""

    def remembers(self, at: BoutPosition) -> Hashable:
        """Whatever decides later offers but cannot be told from which cards are on the table."""
        return None

    def step_in(self, at: BoutPosition, seat: int) -> BoutPosition | None:
        """If `seat` may add without being asked, a copy of the position in which they are about to."""
        return None

    @abstractmethod
    def standing(self, at: BoutPosition, seat: int) -> Standing:
        """Where `seat` stands who wants to add or pass, though they might have been skipped unasked."""

    def _asked(self, at: BoutPosition, seat: int, line: tuple[int, ...]) -> Standing:
        """The asking has gone down the line as far as `seat`."""
        place = line.index(seat)
        at.turn, at.throwers, at.asking = seat, line, line[place:]
        at.offers = self.adds(at, at.hands[seat] & at.ranks)
        return Standing(at, after=tuple(earlier for earlier in line[:place] if at.hands[earlier]))

    def accepts_mixed(self, at: BoutPosition, cards: Cards) -> bool:
        """Whether the player being asked may add these cards, of several ranks, at once."""
        return False

    def mixed_adds(self, at: BoutPosition) -> Moves:
        """All the adds of several ranks that the player being asked may make."""
        return ()

    def has_races(self) -> bool:
        """Whether a thrower may get in before the player whose turn it is."""
        return False

    def limit(self, at: BoutPosition) -> Limit:
        return at.play.limit

    def adds_to_unbeaten(self, at: BoutPosition) -> bool:
        """Whether a card may have been added, after some beat, while another lay unbeaten."""
        return False

    def why_never_added(self, at: BoutPosition, card: Card) -> Event | None:
        """Why the card could not have joined this table, however much room there was."""
        return self.refusal(at, Move("add", (card,)))

    def tell(self, at: BoutPosition, move: Move, log: Callable[[Event], None]) -> None:
        log(Event(events.ADD if move.cards else common_events.PASS, self.rule(at), at.turn, move.cards))

    @abstractmethod
    def refusal(self, at: BoutPosition, move: Move) -> Event:
        """Why an `add` or a `pass` is not legal."""


@dataclass(frozen=True, eq=False, kw_only=True, slots=True)
class Voluntary(Throwing):
    """Whenever the table is beaten, and once more after a take, the throwers may add ranks that lie on it."""

    add_rule: Rule
    throwers_rule: Rule
    after_take_rule: Rule
    throwers: Throwers = everyone
    after_take: bool = True
    #: The limit once the defender has taken, if it is not the bout's usual one.
    limit_after_take: Limit | None = None
    #: If set, the rule that narrows the ranks to those of the beating cards.
    defence_only: Rule | None = None
    #: Whether one `add` may have several ranks.
    mixing: bool = False
    #: Whether a thrower may add at any moment of a bout.
    unasked: bool = False

    def line_up(self, at: BoutPosition, word: str, log: Log) -> tuple[int, ...]:
        if word == "beat" or self.after_take:
            return self.throwers(at, at.play.turns.allies(at))
        if log:
            log(Event(events.NOTHING_FOLLOWS, self.after_take_rule))
        return ()

    def adds(self, at: BoutPosition, matching: int) -> Moves:
        if self.defence_only:
            matching &= at.defence_ranks
        return _ADDS[self.limit(at).room(at, at.defender)].few[matching]

    def rule(self, at: BoutPosition) -> Rule:
        return self.after_take_rule if at.taking else self.add_rule

    def tell(self, at: BoutPosition, move: Move, log: Callable[[Event], None]) -> None:
        Throwing.tell(self, at, move, log)
        if move.cards and at.turn != at.attacker:
            log(Event(events.JOINS_IN, self.throwers_rule, at.turn))

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if not self.mixing and len({card.rank for card in move.cards}) > 1:
            return Event(events.MIXED_RANKS, self.add_rule, cards=move.cards)
        return self._wrong_ranks(at, move.cards) or self.limit(at).exceeded(at, at.defender, move.cards)

    def adds_to_unbeaten(self, at: BoutPosition) -> bool:
        return self.unasked or (at.taking and self.after_take)

    def why_never_added(self, at: BoutPosition, card: Card) -> Event | None:
        together = (*at.unbeaten, card)
        if not (self.mixing or self.adds_to_unbeaten(at)) and together[0].rank != card.rank:
            return self._wrong_ranks(at, (card,)) or Event(events.MIXED_RANKS, self.add_rule, cards=together)
        return self._wrong_ranks(at, (card,))

    def _wrong_ranks(self, at: BoutPosition, cards: Cards) -> Event | None:
        allowed = at.defence_ranks if self.defence_only else at.ranks
        strangers = tuple(card for card in cards if not RANKS[card] & allowed)
        if not strangers:
            return None
        if self.defence_only:
            covers = tuple(card for beat in at.beats for card in beat.cards)
            kind = events.RANK_NOT_IN_DEFENCE if covers else events.NOTHING_BEATEN_YET
            return Event(kind, self.defence_only, cards=strangers, targets=covers)
        lying = at.beaten() + at.unbeaten
        return Event(events.RANK_NOT_ON_TABLE, self.add_rule, cards=strangers, targets=lying)

    def step_in(self, at: BoutPosition, seat: int) -> BoutPosition | None:
        if not (self.unasked and at.table):
            return None
        if seat not in (at.throwers if at.asking else self.throwers(at, at.play.turns.allies(at))):
            return None
        at = at.copy()
        # Whoever was being asked stays first in line, for the asking goes on after a take.
        at.turn, at.asking = seat, at.asking or (seat,)
        at.offers = self.adds(at, at.hands[seat] & at.ranks)
        return at

    def standing(self, at: BoutPosition, seat: int) -> Standing:
        line = self.line_up(at, "take" if at.taking else "beat", None)
        if not line:
            return Standing(at, Event(events.NOTHING_FOLLOWS, self.after_take_rule))
        if seat == at.defender:
            return Standing(at, Event(events.DEFENDER_ADDS, self.throwers_rule, seat))
        if seat not in line:
            return Standing(at, Event(events.NOT_A_THROWER, self.throwers_rule, seat))
        asked = self._asked(at, seat, line)
        if self.unasked:
            return asked._replace(after=())
        if at.unbeaten and not at.taking:
            wait = Event(events.ANSWER_FIRST, self.add_rule, at.defender, targets=at.unbeaten)
            return asked._replace(too_soon=wait)
        return asked

    def accepts_mixed(self, at: BoutPosition, cards: Cards) -> bool:
        return (
            self.mixing
            and len(cards) <= self.limit(at).room(at, at.defender)
            and all(Move("add", group) in at.offers for group in rank_groups(cards))
        )

    def mixed_adds(self, at: BoutPosition) -> Moves:
        if not self.mixing:
            return ()
        by_rank: dict[int, list[Cards]] = {}
        for offer in at.offers:
            by_rank.setdefault(offer.cards[0].rank, [()]).append(offer.cards)
        picks = (pick for pick in product(*by_rank.values()) if sum(map(bool, pick)) > 1)
        laid = (tuple(sorted(card for group in pick for card in group)) for pick in picks)
        return tuple([Move("add", cards) for cards in laid if self.accepts_mixed(at, cards)])

    def has_races(self) -> bool:
        return self.unasked

    def traits(self) -> Traits:
        found = {"adding": _WHO[self.throwers]}
        if self.after_take:
            found["after_take"] = _UNLIMITED if self.limit_after_take else _UP_TO_THE_LIMIT
        return found

    def remembers(self, at: BoutPosition) -> Hashable:
        return self.defence_only and at.defence_ranks, self.unasked and at.asking and at.throwers

    def limit(self, at: BoutPosition) -> Limit:
        return (at.taking and self.limit_after_take) or at.play.limit


def changed(parts: Parts, **changes: Any) -> Parts:
    """For a house rule: the parts with these fields of the throwing in changed."""
    play: Any = parts.play
    return parts.with_play(throwing=replace(play.throwing, **changes))


@dataclass(frozen=True, eq=False)
class Compulsory(Throwing):
    """Straight after the lead, all but the attacker must add its rank; only the trump may be kept."""

    add_rule: Rule
    trump_rule: Rule
    early: bool = field(default=True, kw_only=True)

    def line_up(self, at: BoutPosition, word: str, log: Log) -> tuple[int, ...]:
        if word == "lead":
            return tuple([seat for seat in at.clockwise_from(at.defender) if seat != at.attacker])
        return ()

    def standing(self, at: BoutPosition, seat: int) -> Standing:
        if at.beats or at.taking:
            return Standing(at, Event(events.ONLY_AFTER_THE_LEAD, self.add_rule))
        line = self.line_up(at, "lead", None)
        if seat not in line:
            return Standing(at, Event(events.NOT_A_THROWER, self.add_rule, seat))
        return self._asked(at, seat, line)

    def adds(self, at: BoutPosition, matching: int) -> Moves:
        return _ADDS[COUNT].few[matching]

    def moves(self, at: BoutPosition) -> Moves:
        return at.offers if self._owed(at) else super().moves(at)

    def rule(self, at: BoutPosition) -> Rule:
        return self.add_rule

    def tell(self, at: BoutPosition, move: Move, log: Callable[[Event], None]) -> None:
        if not move.cards:
            log(Event(events.KEEPS_TRUMP, self.trump_rule, at.turn))
        else:
            log(
                Event(
                    events.ADD_TO_OWN if at.turn == at.defender else events.ADD,
                    self.add_rule,
                    at.turn,
                    move.cards,
                )
            )

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if move.cards:
            others = tuple(card for card in move.cards if card.rank != at.table[0].rank)
            return Event(events.NOT_THE_LED_RANK, self.add_rule, cards=others, targets=at.table)
        return Event(events.MUST_ADD, self.add_rule, at.turn, self._owed(at))

    def traits(self) -> Traits:
        return {"adding": Message("trait-adding-compulsory")}

    def _owed(self, at: BoutPosition) -> Cards:
        return tuple(
            [
                offer.cards[0]
                for offer in at.offers
                if len(offer.cards) == 1 and offer.cards[0].suit != at.trump
            ]
        )
