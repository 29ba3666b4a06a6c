"""A position may start in the middle of a bout, and only with a table that could have arisen."""

import random

import pytest

from durak import State
from durak.authoring.respelling import respell
from durak.games import GAMES
from durak.games.core.layout import Laid, Layout
from durak.replays import ReplayError, parse, verify
from durak.replays.keys import position_zones
from durak.session.session import Session
from durak.state import open_view
from random_play import eager_move, variants

BOUT_GAMES = [game.id for game in GAMES.values() if game.family == "bout"]


def text(table, hands, steps="[]", game="podkidnoy", options="{}", seats="A, B", more=""):
    return (
        f"format: 2\ngame: {game}\noptions: {options}\nseats: [{seats}]\n"
        f"position:\n  trump: ♥\n  table: {table}\n  hands: {{{hands}}}\n  {more}\nsteps: {steps}\n"
    )


@pytest.mark.parametrize(
    "file",
    [
        text(
            "[7♣ 9♣]",
            "A: 9♠ K♦, B: J♠ 6♦",
            "[refuse: A add K♦, A add 9♠, B beat J♠, expect: {turn: B, discard: 7♣ 9♣ 9♠ J♠}]",
        ),
        text("[7♣ 9♣, 9♦]", "A: K♦, B: J♦ 6♠", "[expect: {turn: B, legal: [beat 9♦ with J♦, take]}]"),
        text(
            "[7♣]", "A: 7♦ K♦, B: 6♠ 8♠", "[A add 7♦, expect: {hands: {B: 6♠ 8♠ 7♣ 7♦}}]", more="taking: true"
        ),
        text(
            "[7♣]", "B: 9♣", "[expect: {out: [], over: false}, B beat 9♣, expect: {out: [A, B], loser: null}]"
        ),
        text("[7♣ 9♣]", "A: 9♠", "[expect: {winner: B, loser: A}]"),
        text("[7♣]", "A: K♦, C: 9♣ 6♠", "[expect: {turn: C, out: [B]}]", seats="A, B, C"),
        text("[7♣ 9♣]", "A: K♦, C: 9♠", "[expect: {out: [B], turn: C, discard: 7♣ 9♣}]", seats="A, B, C"),
        text("[7♣]", "A: K♦, B: 7♦, C: 8♠ 9♠", "[B transfer 7♦]", "perevodnoy", seats="A, B, C"),
        text(
            "[7♣]",
            "A: K♦, B: 7♦ 8♣",
            "[expect: {turn: B, legal: [add 7♦]}]",
            "forced-throw-in",
            seats="A, B, C",
        ),
        text("[7♣ 7♦ with RJ]", "A: 7♠, B: 8♠", "[A add 7♠]", options="{jokers: double}"),
        text("[7♣]", "B: 8♣", "[B beat 8♣, expect: {hands: {A: 6♠ 6♥}}]", more="stock: 6♠ 6♥"),
    ],
)
def test_play_goes_on_as_just_after_the_last_card(file):
    replay = parse(file)
    assert verify(replay).moments
    assert parse(Session(replay.variant, replay.layout).replay_text()).layout.table == replay.layout.table


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (text("[9♣ 7♣]", "A: K♦, B: 6♠"), "seven of clubs is lower"),
        (text("[7♣ 9♣, K♠]", "A: K♦, B: 6♠"), "no kings"),
        (text("[7♣, 7♦ 9♦, 9♠]", "A: K♦, B: 6♠ 8♠"), "no nines"),
        (text("[7♣, 7♦]", "A: K♦, B: 6♠"), "only one card"),
        (text("[7♣, 7♦]", "A: K♦"), "cards"),
        (text("[6♣ 7♣, 6♦ 7♦, 6♠ 7♠, 6♥ 7♥]", "A: K♦, B: 8♠", game="prostoy"), "card"),
        (text("[7♣, 8♦]", "A: K♦, B: 6♠", game="forced-throw-in", seats="A, B, C"), "eight"),
        (text("[6♣ 8♣, 6♦ 8♦, 6♠ 9♠, 8♠ 10♠, 9♣ 10♣, 9♦ J♦, 10♦]", "A: K♦, B: A♠"), "six"),
        (
            text("[7♣ 9♣, 9♦ J♦, 7♦]", "A: K♦, B: 6♠", options="{add_ranks: defence}"),
            "not beaten with sevens",
        ),
    ],
)
def test_a_table_that_could_not_have_arisen_says_why_at_its_line(file, why):
    with pytest.raises(ReplayError) as caught:
        parse(file)
    assert caught.value.line == 7
    assert caught.value.text["en"].startswith("This table could not have arisen.")
    assert why in caught.value.text["en"]


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (text("[7♣ 9♣]", "A: K♦, B: 6♠", more="taking: true"), "unbeaten"),
        (text("[]", "A: K♦, B: 6♠", more="taking: true"), "unbeaten"),
        (text("[7♣]", "A: 7♣, B: 6♠"), "7♣"),
        (text("[7♣, '']", "A: K♦, B: 6♠"), "needs an attack card"),
        (text("[7♣]", "A: K♦, B: 6♠", game="krugovoy"), "table"),
    ],
)
def test_other_faults_of_a_table(file, why):
    with pytest.raises(ReplayError, match=why):
        parse(file)


def test_a_table_is_respelt():
    assert "table: [7♣ 9♣, 7♦]" in respell(text("[7c 9c, 7d]", "A: K♦, B: 6♠"), "file")


def as_layout(state, variant):
    """The position written out as it lies."""
    view = open_view(state)
    covers = {beat.on[0]: beat for beat in view.beats}
    covered = {place for beat in view.beats for place in beat.on}
    table = tuple(
        Laid(tuple(view.table[each] for each in covers[place].on), covers[place].cards)
        if place in covers
        else Laid((card,))
        for place, card in enumerate(view.table)
        if place in covers or place not in covered
    )
    zones = {
        zone: dict(enumerate(view.zones[zone.name])) if zone.per_seat else view.zones[zone.name]
        for zone in position_zones(variant).values()
    }
    trumps = {seat: suit for seat, suit in enumerate(view.trumps) if suit}
    seats = tuple(map(str, range(variant.players)))
    layout = Layout(
        seats, trump=view.trump, trumps=trumps, lead=view.attacker, table=table, taking=view.taking
    )
    return layout.with_cards(zones)


@pytest.mark.parametrize("game", BOUT_GAMES)
def test_every_table_that_arises_in_play_is_accepted(game):
    rng, tried = random.Random(game), 0
    for variant in variants(GAMES[game], GAMES[game].players[0], rng, mixes=12) * 2:
        state = State(variant, variant.start_at_random(rng))
        for _ in range(120):
            if state.over:
                break
            view = open_view(state)
            if view.table:
                again = open_view(State(variant, variant.start(as_layout(state, variant))))
                tried += 1
                if not variant.play.throwing:
                    assert (again.turn, again.zones, set(again.beats)) == (
                        view.turn,
                        view.zones,
                        set(view.beats),
                    )
            state = state.play(eager_move(state, rng))
    assert tried > 20
