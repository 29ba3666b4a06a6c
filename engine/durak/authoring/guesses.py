"""First guesses at a start, and the changes that may improve one."""

import random
from collections.abc import Sequence
from typing import cast

from durak.authoring.given import Given
from durak.authoring.sketch import DECK, STOCK, UNUSED, Place, Sketch, Slot, dealt, playing_zone
from durak.authoring.trial import CARD_CLAIMS, Fault, surplus
from durak.model.cards import SUITS, Card, Suit
from durak.model.errors import SetupError
from durak.replays.model import Claim, Played, Replay


class Guesser:
    """Every method but `first` changes a sketch in place, and may make it worse: the caller tries it out.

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
        self.places = [place for place in given.sketch.cards if place != UNUSED and place not in given.empty]
        self.keys = self.variant.deal.keys if DECK in given.sketch.cards else self.variant.play.keys
        self.growth = 0.0

    def first(self, shape: str) -> Sketch:
        """`bare`: the cards played and one to spare; `dealt`: as many as a deal gives; `midway`: fewer."""
        sketch, rng = self.given.sketch.copy(), self.rng
        rng.shuffle(sketch.cards[UNUSED])
        self.growth = {"bare": 0.7, "midway": 0.3, "dealt": rng.choice((0, 0, 0.05))}[shape]
        if "trump" in self.keys:
            sketch.trump = rng.choice(self.suits)
        if "trumps" in self.keys:
            suits = rng.sample(SUITS, len(SUITS))
            sketch.trumps = {seat: suits[seat % len(suits)] for seat in self.seats}
        if DECK in sketch.cards:
            self.growth = 0
            self._fill(sketch, DECK, len(self.variant.pack))
            return sketch
        sketch.opening = shape == "dealt" or rng.random() < 0.15
        if self.moves and (shape != "dealt" or rng.random() < 0.5):
            sketch.lead = self.moves[0].seat
        if shape == "bare":
            self._hand_out_played(sketch)
        for place in self.places:
            full = len(self.deal.cards[place])
            if shape == "bare":
                full = len(sketch.cards[place]) + (place[0] == self.zone)
            elif shape == "midway" and place[0] != self.zone:
                full = rng.choice((0, rng.randint(0, min(full, 4)), rng.randint(0, full)))
            elif shape == "midway" and (STOCK not in sketch.cards or rng.random() < 0.2):
                full = rng.randint(min(full, 1), full)
            self._fill(sketch, place, full)
        return sketch

    def _hand_out_played(self, sketch: Sketch) -> None:
        unused = sketch.cards[UNUSED]
        for step in self.moves:
            place = (self.zone, step.seat)
            for card in step.move.cards:
                if card in unused and place in self.places:
                    sketch.move((UNUSED, unused.index(card)), place)

    def _fill(self, sketch: Sketch, place: Place, size: int) -> None:
        held = sketch.cards[place]
        while len(held) < size and sketch.cards[UNUSED]:
            held.insert(0 if self.given.shows_trump(place) else len(held), sketch.cards[UNUSED].pop())

    def mend_start(self, sketch: Sketch, error: SetupError) -> None:
        """Answer the engine's complaint that no game can start so."""
        key, seat = (*error.where, None, None)[:2]
        place = ("stocks", seat) if key == "trumps" and isinstance(seat, int) else STOCK
        if key in ("trump", "trumps") and sketch.cards.get(place) and self.rng.random() < 0.9:
            own = place[1]
            written = self.given.sketch.trump if own is None else self.given.sketch.trumps.get(own)
            suit, last = sketch.trump if own is None else sketch.trumps.get(own), sketch.cards[place][-1]
            if last.suit and not written and (self.given.shows_trump(place) or self.rng.random() < 0.15):
                self._name_trump(sketch, own, last.suit)
            elif last.suit == suit:
                self._change_trump(sketch)
            elif slot := self._find(sketch, [card for card in self.variant.pack if card.suit == suit], True):
                sketch.swap(slot, (place, len(sketch.cards[place]) - 1))
        elif key in ("trump", "trumps"):
            self._change_trump(sketch)
        elif isinstance(seat, int) and self.rng.random() < 0.8:
            self._add(sketch, (self.zone, seat))
        else:
            self.shake(sketch)

    def repair(self, sketch: Sketch, fault: Fault) -> None:
        rng, claim = self.rng, fault.claim
        if claim and claim.key in ("trump", "trumps") and claim.value:
            self._name_trump(sketch, claim.seat, cast(Suit, claim.value))
        elif claim and claim.key in ("stock", "stocks") and rng.random() < 0.8:
            self._resize_stock(sketch, claim, surplus(claim, fault.view))
        elif fault.wanted:
            self._supply(sketch, fault)
        elif fault.unwanted and rng.random() < 0.75:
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
        if not spare and rng.random() < 0.5:
            spare = list(fault.unwanted or fault.held)
        if not self.growth and (not spare or rng.random() < 0.1):
            spare = self._drawn_unnamed(fault)
        other = self._find(sketch, spare)
        if not self.growth and not other:
            return
        if other and (not self.growth or rng.random() >= (0.03 if fault.unwanted else self.growth)):
            sketch.swap(slot, other)
            return
        key = fault.claim.key if fault.claim and fault.claim.key in CARD_CLAIMS else self.zone
        place = (
            ("pile", None)
            if key == "table" or (fault.seat is None and not fault.claim)
            else (key, fault.seat)
        )
        if place not in self.places or rng.random() < 0.25:
            place = self._place_near(fault.seat)
        if place != DECK:
            sketch.move(slot, place, rng.randint(0, len(sketch.cards[place])))

    def _drawn_unnamed(self, fault: Fault) -> list[Card]:
        """The cards that have come into play without any step saying which they are."""
        return [
            card for card in self.variant.pack if card not in fault.named and card not in fault.view.stock
        ]

    def _get_rid_of(self, sketch: Sketch, slot: Slot, fault: Fault) -> None:
        chance = 0.8 if self.growth and fault.claim and fault.claim.key in CARD_CLAIMS else self.growth / 2
        if DECK not in sketch.cards and self.rng.random() < chance:
            sketch.move(slot, UNUSED if self.rng.random() < 0.8 else self.rng.choice(self.places))
        else:
            self._exchange(sketch, slot, fault)

    def _exchange(self, sketch: Sketch, slot: Slot, fault: Fault | None) -> None:
        cards: Sequence[Card] = self.variant.pack
        if fault and self.rng.random() < 0.8:
            cards = [card for card in cards if card not in fault.named] or cards
        if other := self._find(sketch, cards):
            sketch.swap(slot, other)

    def _nudge(self, sketch: Sketch, fault: Fault) -> None:
        """A change near a fault whose cause is not known."""
        rng = self.rng
        seat = rng.choice([s for s in (fault.seat, fault.view.turn, rng.choice(self.seats)) if s is not None])
        roll = rng.random()
        if roll < 0.1:
            self._change_trump(sketch)
        elif roll < 0.2 and fault.seat is not None and DECK not in sketch.cards:
            sketch.lead = fault.seat
        elif roll < 0.35:
            self.shake(sketch)
        elif rng.random() < self.growth:
            place = (self.zone, seat) if rng.random() < 0.6 else self._place_near(seat)
            if rng.random() < 0.5:
                self._add(sketch, place)
            else:
                self._drop(sketch, place)
        else:
            view = fault.view
            near = view.hands[seat] + (view.up[seat] if view.up else ()) + view.table[-3:]
            loose = [card for card in near if isinstance(card, Card) and card not in fault.named]
            if slot := self._find(sketch, loose or self.variant.pack):
                self._exchange(sketch, slot, fault)

    def shake(self, sketch: Sketch) -> None:
        """A change made blindly."""
        rng, slots = self.rng, sketch.slots()
        roll = rng.random()
        if roll < 0.12:
            self._change_trump(sketch)
        elif roll < 0.2 and (DECK not in sketch.cards or "lead" in self.keys):
            sketch.lead = rng.choice((None, *self.seats))
        elif roll < 0.27 and self.growth:
            sketch.opening = not sketch.opening
        elif slots and (rng.random() >= self.growth or not self.places):
            self._exchange(sketch, rng.choice(slots), None)
        elif not self.places:
            return
        elif roll < 0.6 or not slots:
            self._add(sketch, rng.choice(self.places))
        elif roll < 0.8:
            self._drop(sketch, rng.choice(slots)[0])
        else:
            place = rng.choice(self.places)
            sketch.move(rng.choice(slots), place, rng.randint(0, len(sketch.cards[place])))

    def _place_near(self, seat: int | None) -> Place:
        return self.rng.choice([place for place in self.places if place[1] in (seat, None)] or [UNUSED])

    def _find(self, sketch: Sketch, cards: Sequence[Card], unused_first: bool = False) -> Slot | None:
        """Where one of these cards lies, if any of them may be moved."""
        movable = [card for card in cards if card not in self.given.fixed]
        if unused_first and self.rng.random() < 0.7:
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
        place = (claim.key, claim.seat)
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
        if "trumps" in self.keys and ("trump" not in self.keys or self.rng.random() < 0.6):
            self._name_trump(sketch, self.rng.choice(self.seats), self.rng.choice(SUITS))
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
                old = sketch.trumps[seat]
                sketch.trumps = {s: old if own == suit else own for s, own in sketch.trumps.items()}
            sketch.trumps[seat] = suit
        else:
            self.shake(sketch)
