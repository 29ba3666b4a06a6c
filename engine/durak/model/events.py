"""What happened in a move, each thing under its rule, and who may know of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from durak.model.cards import Cards, Suit
from durak.model.rules import Rule
from durak.model.text import Message, Text, Verbatim
from durak.model.zones import Audience, Zone


@dataclass(frozen=True)
class EventKind:
    """A kind of event. `message` is the id of its sentence; one with none only moves cards."""

    message: str
    #: The zones from which and to which the event's cards go. Where each seat has one, it is the event's seat's.
    source: Zone | None = None
    target: Zone | None = None
    _: KW_ONLY
    #: The cards go to the zone of the event's `other` seat.
    to_other: bool = False
    #: Who learns that it happened. The owner is the event's seat.
    told_to: Audience = Audience.EVERYONE
    #: Who sees its cards. By default, whoever sees either zone; or everyone, if the cards do not move.
    cards_seen_by: Audience | None = None
    #: The message has a `.masked` sentence for those who do not see the cards. Without one they hear a number.
    masked: bool = False
    #: The cards do not move, but are seen to lie in this zone.
    shown_in: Zone | None = None
    #: It shows the card that makes trumps.
    turns_trump: bool = False
    #: It settles who leads a first deal. A later deal has no use for it.
    finds_leader: bool = False
    #: Nobody learns which seat it is about.
    anonymous: bool = False

    def messages(self) -> list[Text]:
        whole, masked = Event(self, Rule(""), instead=Verbatim("")), Event(self, Rule(""))
        return [whole.text(()), *[masked.text(())] * self.masked] if self.message else []


class Event(NamedTuple):
    """`targets` are cards that everyone sees. `unseen` counts the cards that a seat's share leaves out.

    In a refusal, `instead` says what would be allowed. It is as secret as the `cards`.
    """

    kind: EventKind
    rule: Rule
    seat: int | None = None
    cards: Cards = ()
    targets: Cards = ()
    other: int | None = None
    suit: Suit | None = None
    number: int = 0
    unseen: int = 0
    instead: Text | None = None

    @property
    def receiver(self) -> int | None:
        """The seat to whose zone the cards go."""
        return self.other if self.kind.to_other else self.seat

    def text(self, names: Sequence[str | Text]) -> Text:
        """The event's sentence, given the name of each seat."""
        masked = self.kind.masked and not self.cards and self.instead is None
        return Message(
            self.kind.message + (".masked" if masked else ""),
            seat="" if self.seat is None else names[self.seat],
            other="" if self.other is None else names[self.other],
            cards=self.cards + (None,) * self.unseen,
            count=len(self.cards) + self.unseen,
            targets=self.targets,
            number=self.number,
            suit=self.suit or "",
            instead=self.instead or "",
        )


#: Where a game reports its events. It is `None` in plain play, so that no event is even built.
Log = Callable[[Event], None] | None


def moved(rule: Rule, seat: int, cards: Cards, source: Zone, target: Zone) -> Event:
    """Cards changing places with no sentence of their own."""
    return Event(EventKind("", source, target), rule, seat, cards)


def told(events: Iterable[Event]) -> list[Event]:
    """The events that have a sentence."""
    return [event for event in events if event.kind.message]


def share(events: Iterable[Event], seat: int | None, zones: Mapping[str, Zone]) -> Iterator[Event]:
    """What `seat` may know of the events, in a game with these zones. `None` is an onlooker.

    This is the only filter of secrets: whatever tells a player, or a computer, what happened goes through it.
    """
    for event in events:
        if not event.kind.told_to.includes(seat, event.seat):
            continue
        if not _sees_cards(event, seat, zones):
            event = event._replace(cards=(), unseen=len(event.cards), instead=None)
        yield event._replace(seat=None) if event.kind.anonymous else event


def _sees_cards(event: Event, seat: int | None, zones: Mapping[str, Zone]) -> bool:
    kind = event.kind
    if kind.cards_seen_by is not None:
        return kind.cards_seen_by.includes(seat, event.seat)
    if not (kind.source and kind.target):
        return True
    ends = ((kind.source, event.seat), (kind.target, event.receiver))
    return any(zones[zone.name].seen_by.includes(seat, owner) for zone, owner in ends)
