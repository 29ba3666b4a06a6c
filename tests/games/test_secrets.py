"""Events account for every card, and a seat's share of them depends on nothing that is hidden from it."""

import random
from collections import Counter
from dataclasses import replace
from itertools import takewhile

import pytest

import durak
from durak import State
from durak.games import GAMES
from durak.games.core import events as kinds
from durak.games.core.view import on_table
from durak.model.hands import hand_of
from durak.state import open_view, position_of, variant_of
from random_play import played, random_game, some_variants

#: What the rules make public though it depends on a hidden hand. What follows one of these may differ too.
DISCLOSED = {
    "common-skipped": "a player with nothing to add is skipped",
    "common-no-more": "a player with nothing more to add is skipped",
    "navalka-asked": "only a player without a trump is asked to decline",
    "common-starts": "play starts once nobody else lacks a trump",
    "skitgubbe-shown": "the card that was kept apart is shown when collecting ends",
    "shithead-starts": "the lowest card starts",
}
#: Moves that turn a hidden card up for all to see.
TURNING_UP = ("draw", "flip")


def places(view, variant):
    """The cards in each place, by the zone's name and its owner."""
    found = {}
    for zone in variant.zones:
        for seat in range(variant.players) if zone.per_seat else [None]:
            found[zone.name, seat] = Counter(
                on_table(view) if zone.name == "table" else view.cards(zone, seat)
            )
    return found


@pytest.mark.parametrize("game", GAMES)
def test_the_events_of_a_move_account_for_every_card_that_changed_places(game):
    rng = random.Random(game)
    for variant in some_variants(GAMES[game], rng):
        for state, move in random_game(variant, rng):
            cards = places(open_view(state), variant)
            after, events = played(state, move)
            for event in (event for event in events if event.kind.source and event.kind.target):
                source, target, going = event.kind.source, event.kind.target, Counter(event.cards)
                assert going <= cards[source.name, event.seat if source.per_seat else None], event
                cards[source.name, event.seat if source.per_seat else None] -= going
                cards[target.name, event.receiver if target.per_seat else None] += going
            assert cards == places(open_view(after), variant), (variant, move)


def seen_by(state, seat):
    view = state.view(seat)
    shown = {card for cards in places(view, variant_of(state)).values() for card in cards}
    return shown | {view.turned, *view.own_turned}


def with_other_hidden_cards(state, kept, rng):
    """The state with all its cards but the `kept` dealt afresh into the same places."""
    variant, at = variant_of(state), position_of(state).copy()
    free = [card for card in variant.pack if card not in kept and card not in on_table(open_view(state))]
    rng.shuffle(free)

    def redealt(cards):
        return tuple(card if card in kept else free.pop() for card in cards)

    for zone in (zone for zone in variant.zones if zone.name != "table"):
        held = at.cards_in(zone)
        if zone.name == "hands":
            at.hands = [hand_of(redealt(hand)) for hand in held]
        else:
            setattr(at, zone.name, tuple(map(redealt, held)) if zone.per_seat else redealt(held))
    return State(variant, at)


def leaks(game):
    """Each pair of shares that one seat is told of one move, in two games that it cannot tell apart."""
    rng, compared = random.Random(game), 0
    for variant in some_variants(GAMES[game], rng):
        for state, move in random_game(variant, rng, 80):
            seat = rng.randrange(variant.players)
            after, events = played(state, move)
            # What the seat sees before or after, and what is played in the open, is not hidden from it.
            kept = seen_by(state, seat) | seen_by(after, seat) | set(move.cards)
            kept |= set(events[0].cards if move.word in TURNING_UP else ())
            other = with_other_hidden_cards(state, kept, rng)
            assert other.view(seat) == state.view(seat)
            if move not in other.legal_moves():
                continue
            shares = [list(variant.share(each, seat)) for each in (events, played(other, move)[1])]
            ours, theirs = (
                list(takewhile(lambda e: e.kind.message not in DISCLOSED, each)) for each in shares
            )
            if [ours, theirs] != shares:
                ours, theirs = ours[: len(theirs)], theirs[: len(ours)]
            compared += 1
            if ours != theirs:
                yield ours, theirs
    assert compared > 30


@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_a_seat_is_told_depends_on_a_card_hidden_from_it(game):
    assert next(leaks(game), None) is None


def test_that_property_fails_if_everyone_hears_who_could_have_beaten(monkeypatch):
    monkeypatch.setattr(kinds, "TOOK_FREELY", replace(kinds.TOOK_FREELY, told_to=kinds.LEAD.told_to))
    assert next(leaks("navalka-five"), None)


@pytest.mark.parametrize("game", GAMES)
def test_the_deal_tells_a_seat_of_no_hidden_card_but_those_that_the_rules_show(game):
    shown = (
        "modern-lowest-trump",
        "common-dealer-shows",
        "svoi-kozyri-hands-over",
        "stortok-last-card-shown",
    )
    rng = random.Random(game)
    for variant in some_variants(GAMES[game], rng):
        events = []
        state = State(variant, variant.start(variant.shuffle(rng), events.append))
        for seat in range(variant.players):
            heard = (event for event in variant.share(events, seat) if event.kind.message not in shown)
            assert {card for event in heard for card in event.cards} <= seen_by(state, seat)


def test_nobody_learns_who_kept_quiet_about_the_lowest_trump():
    variant = variant_of(durak.deal("podkidnoy"))
    events = []
    # Unshuffled, spades are trumps and the first seat has the six.
    layout = replace(variant.shuffle(random.Random(0)), deck=variant.pack, lead=1)
    variant.start(layout, events.append)
    *_, quiet = variant.share(events, 1)
    assert (quiet.rule.id, quiet.seat, quiet.cards) == ("durak.first-lead", None, ())
