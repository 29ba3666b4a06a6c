"""A start in the middle of a bout: laying its table, and checking that the table could have arisen."""

from collections.abc import Iterator

from durak.games.bout import events, rules
from durak.games.bout.position import BoutPosition
from durak.games.core.layout import ImpossibleTable, Layout
from durak.model.cards import Card, Cards
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.hands import hand_of, ranks_of
from durak.model.moves import Move, in_order
from durak.model.text import Message

_UNDER_WAY = EventKind("bout-under-way")
_LIES_BEATEN = EventKind("bout-lies-beaten")
_LIES_UNBEATEN = EventKind("bout-lies-unbeaten")


def take_up(at: BoutPosition, layout: Layout, log: Log) -> str:
    """Bring `at` to just after the table's last card or the take, and give the word of that last move."""
    attacker = layout.lead or 0
    _lay_table(at, layout)
    _seat_players(at, attacker, log)
    if at.taking and not at.unbeaten:
        raise SetupError(Message("bout-nothing-to-take"), "taking")
    if why := _why_not_beaten(at) or _why_not_laid(at, layout) or _why_too_many(at):
        raise ImpossibleTable(why)
    if log:
        for event in _story(at):
            log(event)
    return "take" if at.taking else "beat" if at.beats else "lead"


def _story(at: BoutPosition) -> Iterator[Event]:
    """How the bout stands. If it ends at once, this is all that a reader learns of its table."""
    yield Event(_UNDER_WAY, rules.DEFEND, at.attacker, other=at.defender)
    for beat in at.beats:
        yield Event(_LIES_BEATEN, rules.DEFEND, cards=beat.cards, targets=beat.targets)
    if at.unbeaten:
        yield Event(_LIES_UNBEATEN, rules.DEFEND, targets=at.unbeaten)
    if at.taking:
        yield Event(events.GIVES_UP, at.play.take_rule, at.defender)


def _lay_table(at: BoutPosition, layout: Layout) -> None:
    for attack, cover in layout.table:
        at.table += attack
        at.ranks |= ranks_of(attack + cover)
        if cover:
            at.beats += (Move("beat", cover, attack),)
        else:
            at.unbeaten += attack
        at.just_beat = bool(cover)
    at.taking = layout.taking


def _seat_players(at: BoutPosition, attacker: int, log: Log) -> None:
    """The attacker's neighbour defends, unless they have no cards and cannot have spent them in this bout."""
    seats = range(len(at.hands))
    idle = [seat for seat in seats if not (at.hands[seat] or at.play.supply.can_draw(at, seat))]
    neighbour = (attacker + 1) % len(seats)
    at.out = tuple(seat for seat in idle if seat != attacker)
    if at.play.limit.could_face(at, attacker, neighbour) or at.play.turns.is_over(at):
        at.out = tuple(seat for seat in at.out if seat != neighbour)
    at.play.turns.first_bout(at, attacker, log)
    at.emptied = tuple(seat for seat in (*at.others, at.defender) if not at.hands[seat])


def _holding(at: BoutPosition, seat: int, cards: Cards, unbeaten: Cards) -> BoutPosition:
    """A copy in which `seat` is to move with these cards in hand, and those on the table to beat."""
    at = at.copy()
    at.turn, at.hands[seat], at.unbeaten = seat, hand_of(cards), unbeaten
    return at


def _why_not_beaten(at: BoutPosition) -> Event | None:
    """Where a transfer may follow a beat, an earlier defender may have made it, with a trump of their own."""
    defence, transfer = at.play.defence, at.play.transfer
    defenders = (at.defender, *at.others) if transfer and transfer.late else (at.defender,)
    for beat in at.beats:
        tries = [_holding(at, seat, beat.cards, beat.targets) for seat in defenders]
        if not any(in_order(beat) in defence.moves(each, ()) for each in tries):
            return defence.refusal(tries[0], beat)
    return None


def _why_not_laid(at: BoutPosition, layout: Layout) -> Event | None:
    """The table begins with a lead, and each later card was thrown in or transferred."""
    leads, throwing = at.play.leads, at.play.throwing
    led = max(size for size in range(1, len(at.table) + 1) if size == 1 or _is_lead(at, at.table[:size]))
    if throwing is None:
        return None if led == len(at.table) else leads.misshapen(at.table)
    earlier = at.copy()
    earlier.table = earlier.unbeaten = earlier.beats = ()
    earlier.ranks = 0
    for attack, cover in layout.table:
        for card in attack:
            added = len(earlier.table) >= led and not _transferable(earlier, card)
            if added and (why := throwing.why_never_added(earlier, card)):
                return why
            earlier.table += (card,)
            earlier.ranks |= ranks_of((card,))
        if not cover:
            earlier.unbeaten += attack
        elif not earlier.unbeaten or throwing.adds_to_unbeaten(at):
            earlier.beats += (Move("beat", cover, attack),)
            earlier.ranks |= ranks_of(cover)
    return None


def _is_lead(at: BoutPosition, cards: Cards) -> bool:
    return in_order(Move("lead", cards)) in at.play.leads.moves(hand_of(cards), len(cards))


def _transferable(at: BoutPosition, card: Card) -> bool:
    """Whether the card could have been laid to transfer the last card of the table."""
    transfer = at.play.transfer
    if not (transfer and transfer.allowed and transfer.late):
        return False  # Any other transfer looks like a longer lead.
    return bool(transfer.choices(_holding(at, at.defender, (card,), at.table[-1:]), None))


def _why_too_many(at: BoutPosition) -> Event | None:
    """The table must fit the defender's hand as it is, or as it was before the beats."""
    play = at.play
    limits = [play.throwing.limit(at) if play.throwing else play.limit]
    before_last = at.copy()
    before_last.table = at.table[:-1]
    if play.transfer and before_last.table and _transferable(before_last, at.table[-1]):
        limits.append(play.transfer.limit(at))
    covers = tuple(card for beat in at.beats for card in beat.cards)
    unanswered = _holding(at, at.defender, at.cards(at.defender) + covers, at.table)
    unanswered.beats = ()
    if any(limit.could_face(each, at.attacker, at.defender) for limit in limits for each in (at, unanswered)):
        return None
    return limits[0].exceeded(at, at.defender, ())
