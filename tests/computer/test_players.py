"""The computer players: legal, blind to hidden cards, better than chance, and able to finish."""

from dataclasses import replace
from random import Random

import pytest

import durak
from durak.computer.players import POLICIES, computer_move, play_out
from durak.games import GAMES
from durak.model.errors import DurakError, SetupError
from durak.model.hands import hand_of
from durak.replays import parse, verify
from durak.session.session import Session
from durak.state import State

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def variants(game):
    """The smallest and the largest table, and each value of each option."""
    plain = game.plain_variants()
    found = [plain[0], plain[-1]]
    for option in game.options:
        for value in option.values:
            try:
                found.append(game.variant(plain[:2][-1].players, {option.name: value}))
            except SetupError:
                continue
    return list(dict.fromkeys(found))


def redealt(variant, state, rng):
    """The same table, with every card that the mover cannot see dealt afresh."""
    at, seen = state._at.copy(), state.view(state.turn)
    shown = {"stock": 1 if seen.turned else 0, "discard": 0}
    piles = [(name, None, keep) for name, keep in shown.items()]
    piles += [("hands", seat, 0) for seat, hand in enumerate(seen.hands) if None in hand]
    for name, keep in (("stocks", 1), ("down", 0), ("reserve", 0)):
        piles += [(name, seat, keep) for seat in range(len(getattr(seen, name)))]

    def cut(name, seat, keep):
        cards = getattr(at.view(), name) if seat is None else getattr(at.view(), name)[seat]
        return cards[: max(len(cards) - keep, 0)], cards[max(len(cards) - keep, 0) :]

    pool = [card for pile in piles for card in cut(*pile)[0]]
    rng.shuffle(pool)
    for name, seat, keep in piles:
        hidden, kept = cut(name, seat, keep)
        cards = tuple(pool.pop() for _ in hidden) + kept
        if name == "hands":
            at.hands[seat] = hand_of(cards)
        elif seat is None:
            setattr(at, name, cards)
        else:
            zone = getattr(at, name)
            setattr(at, name, (*zone[:seat], cards, *zone[seat + 1 :]))
    return State(variant, at)


@every_game
def test_dealing_the_hidden_cards_differently_changes_no_move(game):
    rng, changed = Random(1), 0
    for variant in game.plain_variants()[:2]:
        state = Session.deal(variant, rng).state
        for step in range(60):
            if state.over:
                break
            twin = redealt(variant, state, rng)
            assert twin.view(twin.turn) == state.view(state.turn)
            changed += twin._at.view() != state._at.view()
            for policy in POLICIES:
                assert computer_move(twin, Random(step), policy) == computer_move(state, Random(step), policy)
            state = state.play(computer_move(state, rng))
    assert changed > 20 or game.id == "besicovitch"  # Its cards all lie face up.


@every_game
def test_sensible_players_finish_under_every_option(game):
    for variant in variants(game):
        if not variant.settings.get("endless"):
            assert play_out(variant, ["sensible"] * variant.players, Random(0))[0], variant


@pytest.mark.parametrize("seed", [12, 25])
def test_two_players_do_not_transfer_the_same_cards_for_ever_without_trumps(seed):
    variant = GAMES["perevodnoy"].variant(3, {"deal": "all", "trump_card": "none"})
    assert play_out(variant, ["sensible"] * 3, Random(seed)).result


@every_game
def test_every_policy_makes_only_listed_moves_under_every_option(game):
    rng = Random(2)
    for variant in variants(game):
        state = Session.deal(variant, rng).state
        for _ in range(80):
            if not state.over:
                moves = [computer_move(state, rng, policy) for policy in POLICIES]
                assert all(move in state.legal_moves() for move in moves), variant
                state = state.play(rng.choice(moves))


@every_game
def test_a_sensible_player_seldom_loses_to_random_ones(game):
    """At one loss in ten, more than 13 in 60 comes up less than once in a hundred samples."""
    variant, lost = game.plain_variants()[0], 0
    for seed in range(60):
        seat = seed % variant.players
        policies = ["sensible" if other == seat else "random" for other in range(variant.players)]
        result = play_out(variant, policies, Random(seed)).result
        if result and result.winner is not None:
            lost += result.winner != seat if result.loser is None else result.loser == seat
    assert lost <= (20 if game.id == "mudak" else 13)


def position(game, hands, *moves, extra=""):
    seats = ", ".join(f"{name}: {cards}" for name, cards in zip("SN", hands, strict=True))
    text = f"format: 1\ngame: {game}\nseats: [S, N]\nposition: {{trump: ♥, hands: {{{seats}}}{extra}}}\nsteps: []"
    replay = parse(text)
    return Session(replay.variant, replace(replay.layout, lead=0), moves).state


@pytest.mark.parametrize(
    ("policy", "game", "hands", "moves", "expected"),
    [
        ("cheapest", "s-par", ("6♥ 9♠ 9♣", "7♠ 8♠ J♦"), [], "lead 9♠"),
        ("cheapest", "s-par", ("9♠ 9♣ A♦", "10♠ K♠ 6♦"), ["lead 9♠ 9♣"], "beat 9♠ with 10♠"),
        ("cheapest", "podkidnoy", ("9♠ A♦", "6♥ K♠"), ["lead 9♠"], "beat 9♠ with K♠"),
        ("sensible", "s-par", ("9♠ 9♣ A♦", "10♠ K♠ 6♦"), ["lead 9♠ 9♣"], "take"),
        ("sensible", "s-par", ("6♥ 9♠ 9♣", "7♠ 8♠ J♦"), [], "lead 6♥ 9♠ 9♣"),
        ("sensible", "perevodnoy", ("9♠ A♦ K♦", "9♣ A♠"), ["lead 9♠"], "transfer 9♣"),
        ("sensible", "krugovoy", ("6♠ A♥", "7♠ 8♠"), [], "lead A♥"),
    ],
)
def test_a_policy_plays_as_it_is_described(policy, game, hands, moves, expected):
    assert str(computer_move(position(game, hands, *moves), Random(0), policy)) == expected


def test_an_unknown_policy_and_a_finished_game_are_refused():
    with pytest.raises(DurakError, match="sensible, cheapest or random"):
        computer_move(durak.deal("durak", seed=1), Random(0), "clever")
    with pytest.raises(DurakError, match="over"):
        computer_move(position("krugovoy", ("6♠", "7♠ 8♠"), "lead 6♠"), Random(0))


@every_game
def test_a_session_is_saved_as_a_replay_and_taken_up_again_at_any_moment(game):
    rng = Random(3)
    session = Session.deal(game.plain_variants()[-1], rng)
    for _ in range(12):
        session.play(computer_move(session.state, rng))
    verified = verify(parse(session.replay_text()))
    assert Session.from_replay(verified).moves == session.moves
    assert Session.from_replay(verified, 5).moves == session.moves[:5]
