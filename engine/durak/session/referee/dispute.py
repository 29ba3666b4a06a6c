"""What the players have told the referee, read from the fields of its form.

A field is named `game`, `players`, `rule.OPTION`, `name.SEAT`, `trump`, `trumps.SEAT`, `table`, `taking`, `first`,
after a zone (`stock`, `hands.SEAT`), or after a part of the move: `seat`, `move`, `cards`, `targets`, `place`,
`suit`. Links hold these fields, so their names and meanings must last.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from durak.games import GAMES
from durak.games.core.conflicts import ConflictError
from durak.games.core.layout import Laid
from durak.games.core.play import Play
from durak.games.core.variant import Variant
from durak.model.cards import CARDS, SUITS, Cards, Suit
from durak.model.errors import DurakError, SetupError
from durak.model.moves import Move
from durak.model.text import Message
from durak.model.zones import Zone
from durak.replays.seats import labels
from durak.session.session import seat_names

Fields = Mapping[str, str]

#: In a field `trumps.SEAT`: the seat is known to have no trumps.
NO_SUIT = "none"

_LONGEST_NAME = 24
_LONGEST_NUMBER = 3


class Spot(NamedTuple):
    """A zone, and its owner if each seat has one."""

    zone: Zone
    seat: int | None

    @property
    def field(self) -> str:
        return self.zone.name if self.seat is None else f"{self.zone.name}.{self.seat}"


@dataclass(frozen=True)
class Dispute:
    """The first seat attacks the second, or in a game without bouts is the one to move."""

    variant: Variant
    names: tuple[str, ...]
    #: The common suit under `None`, and each seat's own. One that is left out is unknown.
    trumps: Mapping[int | None, Suit]
    #: The seats that are known to have no trumps, in a game that allows it.
    without_trumps: frozenset[int]
    #: A pile is a table on which nothing is covered.
    table: tuple[Laid, ...]
    taking: bool
    first_bout: bool | None
    #: The cards known to lie in each spot, and how many lie there in all, if that is known.
    cards: Mapping[Spot, Cards]
    sizes: Mapping[Spot, int]
    seat: int
    move: Move

    def named_cards(self) -> Cards:
        on_table = (card for laid in self.table for card in laid.attack + laid.cover)
        return *on_table, *(card for cards in self.cards.values() for card in cards)


def first_stage(variant: Variant) -> Play[Any]:
    """The way of playing with which so many players begin."""
    return variant.play if len(variant.play.stages()) == 1 else variant.start_at_random(Random(0)).play


def table_zone(play: Play[Any]) -> Zone:
    return next(zone for zone in play.zones if zone.look in ("pile", "pairs") and not zone.per_seat)


def has_bouts(play: Play[Any]) -> bool:
    return table_zone(play).look == "pairs"


def spots(play: Play[Any], players: int) -> list[Spot]:
    """Where the cards lie that are neither on the table nor out of play: the common spots, then each seat's."""
    zones = [zone for zone in play.zones if zone.key and zone != table_zone(play) and zone.look != "heap"]
    return [
        Spot(zone, seat)
        for seat in (None, *range(players))
        for zone in zones
        if zone.per_seat == (seat is not None)
    ]


def trump_owners(play: Play[Any], players: int) -> list[int | None]:
    """Who has a trump suit. `None` is the table."""
    common = [None] if "trump" in play.trump_keys else []
    return [*common, *(range(players) if "trumps" in play.trump_keys else ())]


def trump_field(owner: int | None) -> str:
    return "trump" if owner is None else f"trumps.{owner}"


def usual_names(players: int, lang: str) -> list[str]:
    """Points of the compass while there are enough, and otherwise numbers."""
    return [
        label["long"] if label["compass"] else Message("referee-numbered-seat", number=seat + 1)[lang]
        for seat, label in enumerate(labels(seat_names(players), lang))
    ]


def read_variant(fields: Fields) -> Variant:
    if fields.get("game") not in GAMES:
        raise _unreadable()
    options = {
        name.removeprefix("rule."): value for name, value in fields.items() if name.startswith("rule.")
    }
    try:
        return GAMES[fields["game"]].variant(_number(fields.get("players", "")), options)
    except ConflictError as error:
        raise DurakError(error.reason) from None
    except SetupError:
        raise _unreadable() from None


def read_dispute(fields: Fields, lang: str) -> Dispute:
    """Raises a `DurakError` in a player's words if the fields describe no table."""
    variant = read_variant(fields)
    play, players = first_stage(variant), variant.players
    given = {spot: fields[spot.field] for spot in spots(play, players) if fields.get(spot.field)}
    cards = {spot: _cards(text) for spot, text in given.items() if not text.isdecimal()}
    without_trumps = frozenset(
        seat for seat in range(players) if play.trumps_optional and fields.get(trump_field(seat)) == NO_SUIT
    )
    dispute = Dispute(
        variant=variant,
        names=tuple(
            fields.get(f"name.{seat}", "").strip()[:_LONGEST_NAME] or usual
            for seat, usual in enumerate(usual_names(players, lang))
        ),
        trumps={
            owner: _suit(text)
            for owner in trump_owners(play, players)
            if owner not in without_trumps and (text := fields.get(trump_field(owner)))
        },
        without_trumps=without_trumps,
        table=_table(fields.get("table", ""), variant.pack),
        taking=has_bouts(play) and bool(fields.get("taking")),
        first_bout={"yes": True, "no": False}.get(fields.get("first", "")) if has_bouts(play) else False,
        cards=cards,
        sizes={spot: len(cards[spot]) if spot in cards else _number(text) for spot, text in given.items()},
        seat=_seat(fields) if has_bouts(play) else 0,
        move=_move(fields, play),
    )
    if dispute.seat >= players or (not has_bouts(play) and any(laid.cover for laid in dispute.table)):
        raise _unreadable()
    if has_bouts(play) and _needs_a_target(dispute):
        raise DurakError(Message("referee-fault.no-target"))
    dispute = _holding_the_move(dispute, play)
    _check_against_pack(dispute)
    return dispute


def _seat(fields: Fields) -> int:
    if not fields.get("seat"):
        raise DurakError(Message("referee-fault.no-seat"))
    return _number(fields["seat"])


def _needs_a_target(dispute: Dispute) -> bool:
    move, unbeaten = dispute.move, sum(not laid.cover for laid in dispute.table)
    return (
        dispute.variant.verbs[move.word].arguments == "cards-on-targets" and unbeaten > 1 and not move.targets
    )


def _move(fields: Fields, play: Play[Any]) -> Move:
    verb = next((verb for verb in play.verbs if verb.word == fields.get("move")), None)
    if verb is None:
        raise DurakError(Message("referee-fault.no-move"))
    match verb.arguments:
        case "nothing":
            return Move(verb.word)
        case "place":
            return Move(verb.word, place=_number(fields.get("place", "1")))
        case "suit" if not fields.get("suit"):
            raise DurakError(Message("referee-fault.no-suit"))
        case "suit":
            return Move(verb.word, suit=_suit(fields["suit"]))
    cards = _cards(fields.get("cards", ""))
    if not cards and verb.arguments != "optional-cards":
        raise DurakError(Message("referee-fault.no-cards"))
    targets = _cards(fields.get("targets", "")) if verb.arguments == "cards-on-targets" else ()
    return Move(verb.word, cards, targets)


def _holding_the_move(dispute: Dispute, play: Play[Any]) -> Dispute:
    """The dispute with the move's cards in the player's hand, unless they are known to lie before them."""
    own = [
        spot for spot in spots(play, len(dispute.names)) if spot.seat == dispute.seat and spot.zone.playable
    ]
    held = Counter(card for spot in own for card in dispute.cards.get(spot, ()))
    lacking = tuple((Counter(dispute.move.cards) - held).elements())
    if not lacking or dispute.variant.verbs[dispute.move.word].from_table:
        return dispute
    hand = next((spot for spot in own if dispute.sizes.get(spot) != 0), own[0])
    cards, sizes = dispute.cards.get(hand, ()) + lacking, dict(dispute.sizes)
    if hand in dispute.cards:
        sizes[hand] = len(cards)
    elif sizes.get(hand, len(cards)) < len(cards):
        raise DurakError(Message("referee-fault.short-hand", seat=dispute.names[dispute.seat]))
    return replace(dispute, cards={**dispute.cards, hand: cards}, sizes=sizes)


def _check_against_pack(dispute: Dispute) -> None:
    pack, named = dispute.variant.pack, dispute.named_cards()
    for card in Counter(named) - Counter(pack):
        if card in pack:
            raise DurakError(Message("referee-fault.twice", cards=(card,)))
        raise DurakError(Message("referee-fault.not-in-pack", cards=(card,)))
    unnamed = sum(size - len(dispute.cards.get(spot, ())) for spot, size in dispute.sizes.items())
    if len(named) + unnamed > len(pack):
        raise DurakError(Message("referee-fault.too-many", count=len(named) + unnamed, pack=len(pack)))
    if dispute.taking and all(laid.cover for laid in dispute.table):
        raise DurakError(Message("bout-nothing-to-take"))


def _table(text: str, pack: Cards) -> tuple[Laid, ...]:
    """`7♣/9♣,7♦`. A joker that is named as a cover once too often has covered several cards at once."""
    table: list[Laid] = []
    for entry in filter(None, text.split(",")):
        attack, _, cover = entry.partition("/")
        laid = Laid(_cards(attack), _cards(cover))
        if len(laid.attack) != 1 or len(laid.cover) > 1:
            raise _unreadable()
        same = [place for place, earlier in enumerate(table) if earlier.cover == laid.cover]
        if same and laid.cover and laid.cover[0].joker and len(same) >= pack.count(laid.cover[0]):
            table[same[-1]] = Laid(table[same[-1]].attack + laid.attack, laid.cover)
        else:
            table.append(laid)
    return tuple(table)


def _cards(text: str) -> Cards:
    if not set(text.split()) <= CARDS.keys():
        raise _unreadable()
    return tuple(CARDS[name] for name in text.split())


def _number(text: str) -> int:
    if not text.isdecimal() or len(text) > _LONGEST_NUMBER:
        raise _unreadable()
    return int(text)


def _suit(text: str) -> Suit:
    if text not in SUITS:
        raise _unreadable()
    return text


def _unreadable() -> DurakError:
    """The form writes no such fields, so they came from a link."""
    return DurakError(Message("referee-fault.unreadable"))
