"""First guesses at a start, and the changes that may improve one."""

import random
from collections.abc import Sequence
from typing import cast

from durak.authoring import odds
from durak.authoring.given import Given
from durak.authoring.patterns import OpenPlayed
from durak.authoring.sketch import (
    DECK,
    PILE,
    STOCK,
    TABLE,
    UNUSED,
    Sketch,
    Slot,
    dealt,
    playing_zone,
    takes_from_table,
)
from durak.authoring.trial import CARD_CLAIMS, COUNT_CLAIMS, Fault, surplus
from durak.games import ZONES
from durak.games.core.layout import Place, place_of
from durak.games.core.view import playable
from durak.model.cards import SUITS, Card, Suit
from durak.model.errors import SetupError
from durak.replays.model import Claim, Played, Replay


class Guesser:
    """Makes and changes sketches. Changes are made in place and may be for the worse: the caller tries them out.

    `growth` is how readily a change alters the number of cards in a place, rather than exchanging two cards.
    """

    def __init__(self, replay: Replay, given: Given, rng: random.Random, trumps: Sequence[Suit]) -> None:
        self.variant, self.given, self.rng, self.suits = replay.variant, given, rng, trumps
        self.moves = [step for step in replay.all_steps() if isinstance(step, Played)]
        self.named = {card for step in self.moves for card in step.move.cards}
        self.zone = playing_zone(self.variant)
        self.seats = range(self.variant.players)
        self.deal = Sketch.of(
            self.variant, dealt(self.variant, self.variant.shuffle(rng, replay.layout.seats))
        )
        shaped = (TABLE,) if given.sketch.table else ()
        self.places = [place for place in given.sketch.cards if place not in (UNUSED, *shaped, *given.empty)]
        self.keys = self.variant.deal.keys if DECK in given.sketch.cards else self.variant.play.keys
        self.growth = 0.0
        self.has_open_moves = any(isinstance(step, OpenPlayed) for step in self.moves)

    def first(self, shape: str) -> Sketch:
        """A new sketch, in one of three shapes.

        A `bare` one has the cards played and one to spare, a `dealt` one as many as a deal gives, a `midway` one fewer.
        """
        sketch, rng = self.given.sketch.copy(), self.rng
        rng.shuffle(sketch.cards[UNUSED])
        if self.given.patterns:
            self.given.impose(sketch)
        self.change_taste(sketch)
        self.growth = {
            "bare": odds.GROWTH_WHEN_BARE,
            "midway": odds.GROWTH_WHEN_MIDWAY,
            "dealt": rng.choice(odds.GROWTHS_WHEN_DEALT),
        }[shape]
        if "trump" in self.keys:
            sketch.trump = rng.choice(self.suits)
        if "trumps" in self.keys:
            suits = rng.sample(SUITS, len(SUITS))
            optional = self.variant.play.trumps_optional
            owners = [seat for seat in self.seats if not optional or rng.random() < odds.HAS_OPTIONAL_TRUMP]
            sketch.trumps = {seat: suits[seat % len(suits)] for seat in owners}
        if DECK in sketch.cards:
            self.growth = 0
            self._fill(sketch, DECK, len(self.variant.pack))
            return sketch
        sketch.opening = shape == "dealt" or rng.random() < odds.OPENING
        if self.moves and (shape != "dealt" or rng.random() < odds.NAMED_LEADER):
            sketch.lead = self.moves[0].seat
        if sketch.table:
            sketch.opening, sketch.lead = False, rng.choice(self.seats)
        if shape == "bare":
            self._hand_out_played(sketch)
        for place in (place for place in self.places if place not in self.given.patterns):
            full = len(self.deal.cards[place])
            if shape == "bare":
                full = len(sketch.cards[place]) + (place[0] == self.zone)
            elif shape == "midway" and place[0] != self.zone:
                full = rng.choice((0, rng.randint(0, min(full, 4)), rng.randint(0, full)))
            elif shape == "midway" and (STOCK not in sketch.cards or rng.random() < odds.SHORT_HANDS):
                full = rng.randint(min(full, 1), full)
            self._fill(sketch, place, full)
        return sketch

    def fit_trump(self, sketch: Sketch) -> None:
        """In a game whose deal makes no trumps, a start names them only once the stock is gone."""
        if "trump" in self.keys and self.deal.trump is None and DECK not in sketch.cards:
            sketch.trump = None if sketch.cards.get(STOCK) else sketch.trump or self.rng.choice(self.suits)

    def change_taste(self, sketch: Sketch) -> None:
        """Let the open moves be made with other cards."""
        if self.has_open_moves:
            sketch.taste = self.rng.randrange(1 << 16)

    def _hand_out_played(self, sketch: Sketch) -> None:
        unused = sketch.cards[UNUSED]
        for step in self.moves:
            place = TABLE if takes_from_table(self.variant, step.move) else (self.zone, step.seat)
            for card in step.move.cards:
                if card in unused and place in self.places:
                    sketch.move((UNUSED, unused.index(card)), place)

    def _fill(self, sketch: Sketch, place: Place, size: int) -> None:
        held = sketch.cards[place]
        while len(held) < size and sketch.cards[UNUSED]:
            held.insert(0 if self.given.shows_trump(place) else len(held), sketch.cards[UNUSED].pop())

    def mend_start(self, sketch: Sketch, error: SetupError) -> None:
        """Change what the game named as its reason for refusing the start."""
        key, seat = (*error.where, None, None)[:2]
        place = sketch.stock_of(seat) if key == "trumps" and isinstance(seat, int) else STOCK
        if (
            key in ("trump", "trumps")
            and place
            and sketch.cards.get(place)
            and self.rng.random() < odds.MEND_AT_TURNED_CARD
        ):
            own = place[1]
            written = self.given.sketch.trump if own is None else self.given.sketch.trumps.get(own)
            suit, last = sketch.trump if own is None else sketch.trumps.get(own), sketch.cards[place][-1]
            if (
                last.suit
                and not written
                and (self.given.shows_trump(place) or self.rng.random() < odds.TRUMP_FOLLOWS_CARD)
            ):
                self._name_trump(sketch, own, last.suit)
            elif last.suit == suit:
                self._change_trump(sketch)
            elif slot := self._find(sketch, [card for card in self.variant.pack if card.suit == suit], True):
                sketch.swap(slot, (place, len(sketch.cards[place]) - 1))
        elif key in ("trump", "trumps"):
            self._change_trump(sketch)
        elif key == TABLE[0] and self.rng.random() < odds.MEND_TABLE:
            self._exchange(sketch, (TABLE, self.rng.randrange(len(sketch.cards[TABLE]))), None)
        elif isinstance(seat, int) and self.rng.random() < odds.CARD_FOR_SEAT:
            self._add(sketch, (self.zone, seat))
        else:
            self.shake(sketch)

    def repair(self, sketch: Sketch, fault: Fault) -> None:
        """Make the change most likely to remove a fault."""
        rng, claim = self.rng, fault.claim
        if self.has_open_moves and rng.random() < odds.OTHER_CHOICE:
            self.change_taste(sketch)
        elif fault.open and rng.random() < odds.NUDGE_AT_OPEN_MOVE:
            self._nudge(sketch, fault)
        elif claim and claim.key in ("trump", "trumps") and claim.value:
            self._name_trump(sketch, claim.seat, cast(Suit, claim.value))
        elif claim and claim.key in COUNT_CLAIMS and rng.random() < odds.RESIZE_STOCK:
            self._resize_stock(sketch, claim, surplus(claim, fault.view))
        elif fault.wanted:
            self._supply(sketch, fault)
        elif fault.unwanted and rng.random() < odds.MOVE_UNWANTED:
            loose = [card for card in fault.unwanted if card not in fault.named] or fault.unwanted
            if slot := self._find(sketch, loose):
                self._get_rid_of(sketch, slot, fault)
        else:
            self._nudge(sketch, fault)

    def _supply(self, sketch: Sketch, fault: Fault) -> None:
        """Bring a wanted card to where it is missed: in place of a card that is there, or as one more."""
        rng = self.rng
        slot = self._find(sketch, fault.wanted, True)
        if slot is None:
            self._nudge(sketch, fault)
            return
        spare = [card for card in fault.unwanted or fault.held if card not in fault.named]
        if not spare and rng.random() < odds.DISPLACE_NAMED:
            spare = list(fault.unwanted or fault.held)
        if not self.growth and (not spare or rng.random() < odds.DISPLACE_ANYWHERE):
            spare = self._drawn_unnamed(fault)
        other = self._find(sketch, spare)
        if not self.growth and not other:
            return
        if other and (
            not self.growth or rng.random() >= (odds.ADD_BESIDE_UNWANTED if fault.unwanted else self.growth)
        ):
            sketch.swap(slot, other)
            return
        if fault.claim and fault.claim.key in CARD_CLAIMS:
            place = place_of(ZONES[fault.claim.key], fault.seat)
        else:
            pile = TABLE if TABLE in self.places else PILE
            place = pile if fault.seat is None and not fault.claim else (self.zone, fault.seat)
        if sketch.is_row(place) and sketch.is_ordered(place) and rng.random() < odds.ADD_UNDER_ROW:
            # A row whose order matters lies on another, from which its cards may have been turned up.
            rows = [each for each in self.places if each[1] == place[1] and sketch.is_row(each)]
            place = rng.choice(rows or [place])
        if place not in self.places or rng.random() < odds.ADD_NEARBY:
            place = self._place_near(fault.seat)
        if place != DECK:
            sketch.move(slot, place, rng.randint(0, len(sketch.cards[place])))

    def _drawn_unnamed(self, fault: Fault) -> list[Card]:
        """The cards that have come into play without any step saying which they are."""
        return [
            card for card in self.variant.pack if card not in fault.named and card not in fault.view.stock
        ]

    def _get_rid_of(self, sketch: Sketch, slot: Slot, fault: Fault) -> None:
        chance = (
            odds.DROP_UNCLAIMED
            if self.growth and fault.claim and fault.claim.key in CARD_CLAIMS
            else self.growth / 2
        )
        if DECK not in sketch.cards and self.rng.random() < chance:
            sketch.move(
                slot, UNUSED if self.rng.random() < odds.OUT_OF_PLAY else self.rng.choice(self.places)
            )
        else:
            self._exchange(sketch, slot, fault)

    def _exchange(self, sketch: Sketch, slot: Slot, fault: Fault | None) -> None:
        cards: Sequence[Card] = self.variant.pack
        if fault and self.rng.random() < odds.EXCHANGE_FOR_UNNAMED:
            cards = [card for card in cards if card not in fault.named] or cards
        if other := self._find(sketch, cards):
            sketch.swap(slot, other)

    def _nudge(self, sketch: Sketch, fault: Fault) -> None:
        """Change something at random near a fault whose cause is not known."""
        rng = self.rng
        seat = rng.choice([s for s in (fault.seat, fault.view.turn, rng.choice(self.seats)) if s is not None])
        roll = rng.random()
        if roll < odds.NUDGE_TRUMP_BELOW:
            self._change_trump(sketch)
        elif roll < odds.NUDGE_LEADER_BELOW and fault.seat is not None and DECK not in sketch.cards:
            sketch.lead = fault.seat
        elif roll < odds.NUDGE_BLINDLY_BELOW:
            self.shake(sketch)
        elif rng.random() < self.growth:
            place = (self.zone, seat) if rng.random() < odds.RESIZE_HAND else self._place_near(seat)
            if rng.random() < odds.GROW:
                self._add(sketch, place)
            else:
                self._drop(sketch, place)
        else:
            view = fault.view
            near = playable(view, self.variant.zones, seat) + view.table[-3:]
            loose = [card for card in near if card not in fault.named]
            if slot := self._find(sketch, loose or self.variant.pack):
                self._exchange(sketch, slot, fault)

    def shake(self, sketch: Sketch) -> None:
        """Change anything at random."""
        rng, slots = self.rng, sketch.slots()
        roll = rng.random()
        if roll < odds.SHAKE_TRUMP_BELOW:
            self._change_trump(sketch)
        elif roll < odds.SHAKE_LEADER_BELOW and (DECK not in sketch.cards or "lead" in self.keys):
            sketch.lead = rng.choice((None, *self.seats))
        elif roll < odds.SHAKE_OPENING_BELOW and self.growth:
            sketch.opening = not sketch.opening
        elif slots and (rng.random() >= self.growth or not self.places):
            self._exchange(sketch, rng.choice(slots), None)
        elif not self.places:
            return
        elif roll < odds.SHAKE_ADD_BELOW or not slots:
            self._add(sketch, rng.choice(self.places))
        elif roll < odds.SHAKE_DROP_BELOW:
            self._drop(sketch, rng.choice(slots)[0])
        else:
            place = rng.choice(self.places)
            sketch.move(rng.choice(slots), place, rng.randint(0, len(sketch.cards[place])))

    def _place_near(self, seat: int | None) -> Place:
        return self.rng.choice([place for place in self.places if place[1] in (seat, None)] or [UNUSED])

    def _find(self, sketch: Sketch, cards: Sequence[Card], unused_first: bool = False) -> Slot | None:
        """Where one of these cards lies, if any of them may be moved."""
        movable = [card for card in cards if card not in self.given.fixed]
        if unused_first and self.rng.random() < odds.SUPPLY_FROM_UNUSED:
            unused = sketch.cards[UNUSED]
            if free := [card for card in movable if card in unused]:
                return UNUSED, unused.index(self.rng.choice(free))
        slots = sketch.slots_of(self.rng.choice(movable)) if movable else []
        if not unused_first and len(slots) > 1:
            slots = [slot for slot in slots if slot[0] != UNUSED] or slots
        return self.rng.choice(slots) if slots else None

    def _add(self, sketch: Sketch, place: Place) -> None:
        unused = sketch.cards[UNUSED]
        if unused and place in self.places:
            index = self.rng.randint(0, max(0, len(sketch.cards[place]) - (place == STOCK)))
            sketch.move((UNUSED, self.rng.randrange(len(unused))), place, index)

    def _drop(self, sketch: Sketch, place: Place) -> None:
        held = sketch.cards.get(place, [])
        free = [i for i, card in enumerate(held) if card not in self.given.fixed]
        if free and place != DECK:
            sketch.move(
                (place, self.rng.choice([i for i in free if held[i] not in self.named] or free)), UNUSED
            )

    def _resize_stock(self, sketch: Sketch, claim: Claim, too_many: int) -> None:
        place = place_of(ZONES[claim.key], claim.seat)
        if place not in self.places:
            self.shake(sketch)
            return
        held, unused = sketch.cards[place], sketch.cards[UNUSED]
        for _ in range(min(abs(too_many), len(self.variant.pack))):
            index = max(0, len(held) - 1)
            if too_many < 0 and unused:
                sketch.move((UNUSED, self.rng.randrange(len(unused))), place, index)
            elif too_many > 0 and held:
                sketch.move((place, max(0, index - 1)), UNUSED)

    def _change_trump(self, sketch: Sketch) -> None:
        if "trumps" in self.keys and ("trump" not in self.keys or self.rng.random() < odds.OWN_TRUMP):
            seat = self.rng.choice(self.seats)
            if self.variant.play.trumps_optional and self.rng.random() >= odds.HAS_OPTIONAL_TRUMP:
                sketch.trumps.pop(seat, None)
            else:
                self._name_trump(sketch, seat, self.rng.choice(SUITS))
        elif "trump" in self.keys:
            self._name_trump(sketch, None, self.rng.choice(self.suits))
        elif slots := sketch.slots():
            self._exchange(sketch, self.rng.choice(slots), None)

    def _name_trump(self, sketch: Sketch, seat: int | None, suit: Suit) -> None:
        if seat is None and "trump" in self.keys:
            sketch.trump = suit
        elif seat is not None and "trumps" in self.keys:
            # Where own trumps must differ, whoever had the suit gets this seat's old one.
            if "trump" not in self.keys:
                old = sketch.trumps.get(seat)
                exchanged = {s: old if own == suit else own for s, own in sketch.trumps.items()}
                sketch.trumps = {s: own for s, own in exchanged.items() if own}
            sketch.trumps[seat] = suit
        else:
            self.shake(sketch)
