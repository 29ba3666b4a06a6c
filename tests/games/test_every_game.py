"""What must hold in every registered game, for every number of players and a sample of option mixes."""

import random
from collections import Counter

import pytest

from durak import IllegalMove, Move, State
from durak.games import GAMES
from durak.games.core.view import on_table
from durak.language.narration import sentence
from durak.language.notation import parse_move
from durak.model.events import told
from durak.model.moves import in_order
from durak.model.text import LANGUAGES
from durak.state import open_view, play_logged, refusal, spelled_out, variant_of
from random_play import eager_move, variants

MOVES = 150
CARD_WORDS = ("lead", "beat", "add", "transfer", "show", "swap", "expose", "play", "take")
BARE = [Move(word) for word in ("take", "take all", "pass", "draw", "decline")]


def all_cards(view):
    def cards_in(held):
        return [card for each in held for card in (each if isinstance(each, tuple) else [each])]

    elsewhere = (held for name, held in view.zones.items() if name != "table")
    return Counter(card for held in elsewhere for card in cards_in(held)) + Counter(on_table(view))


def plausible_moves(view, pack, rng):
    """Moves of every shape, mostly with cards that the mover holds, so that the game's own rules are reached."""
    own = view.hands[view.turn] + (view.up[view.turn] if view.up else ())

    def some(cards, most):
        cards = cards if cards and rng.random() < 0.9 else pack
        return tuple(rng.sample(cards, rng.randint(1, min(most, len(cards)))))

    yield from BARE
    yield Move("flip", place=rng.randint(0, 7))
    for word in CARD_WORDS:
        yield Move(word, some(own, rng.choice((1, 1, 2, 6))))
    for most in (1, 1, 3):
        yield Move("beat", some(own, most), some(view.table, most))


def assert_told_under_a_stated_rule(event, variant):
    assert event.rule.id in variant.game.rules_by_id
    assert not variant.game.rules_by_id[event.rule.id].custom
    for lang in LANGUAGES:
        for heard in told([event, *variant.share([event], None)]):
            words = sentence(heard, "ABCDEFGHIJKL", lang)
            assert words.endswith((".", "!")) and "  " not in words and " ." not in words, words


def each_rank_may_be_added(move, legal):
    return move.word == "add" and all(Move("add", (card,)) in legal for card in move.cards)


def assert_unlisted_moves_are_refused(state, variant, rng, log):
    legal = state.legal_moves()
    for move in plausible_moves(open_view(state), variant.pack, rng):
        if in_order(spelled_out(state, move)) in legal:
            state.play(move)
            continue
        if variant.settings.get("throw_in", "one-rank") != "one-rank" and each_rank_may_be_added(move, legal):
            continue  # Accepted if there is room, but never listed.
        with pytest.raises(IllegalMove) as caught:
            state.play(move)
        why = refusal(state, state.turn, spelled_out(state, move))
        assert caught.value.rule == why.rule.id
        log(why)


def assert_nothing_hidden_shows(state, seat):
    whole, seen = open_view(state), state.view(seat)
    face_up = Counter(on_table(whole)) + Counter(card for row in whole.up for card in row)
    visible = all_cards(seen)
    del visible[None]
    face_up += Counter(whole.zones.get("lifted", ()))
    open_hands = whole.hands if variant_of(state).game.id == "besicovitch" else [whole.hands[seat]]
    assert visible == face_up + Counter(card for hand in open_hands for card in hand)
    assert all_cards(seen).total() == all_cards(whole).total()
    assert seen.turned is None or seen.turned == whole.stock[-1 - variant_of(state).play.under_turned()]


def tables():
    """Each game with each number of players. The quick run keeps the fewest and the most."""
    for game in GAMES.values():
        for players in game.players:
            between = min(game.players) < players < max(game.players)
            yield pytest.param(game.id, players, marks=[pytest.mark.slow] if between else [])


@pytest.mark.parametrize(("game", "players"), list(tables()))
def test_random_play_keeps_every_invariant(game, players):
    rng = random.Random(f"{game}/{players}")
    found = variants(GAMES[game], players, rng)
    assert found
    for variant in found:
        events = []
        state = State(variant, variant.start(variant.shuffle(rng), events.append))
        for _ in range(MOVES):
            before = open_view(state)
            assert all_cards(before) == Counter(variant.pack)
            if state.over:
                assert (state.turn, list(state.legal_moves())) == (None, [])
                assert state.result.rule in variant.game.rules_by_id
                break
            legal = state.legal_moves()
            assert legal and len(set(legal)) == len(legal)
            assert state.turn not in before.out
            for move in rng.sample(legal, min(len(legal), 4)):
                assert parse_move(str(move)) == move == in_order(move)
                state.play(str(move))
            if rng.random() < 0.15:
                assert_unlisted_moves_are_refused(state, variant, rng, events.append)
                assert_nothing_hidden_shows(state, rng.randrange(players))
            move = eager_move(state, rng)
            so_far = len(events)
            after = play_logged(state, move, events.append)
            assert events[so_far].seat == state.turn
            assert open_view(state.play(move)) == open_view(after)
            assert open_view(state) == before
            state = after
        for event in {(each.kind, each.rule.id, len(each.cards) > 1): each for each in events}.values():
            assert_told_under_a_stated_rule(event, variant)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_lists_each_rule_once_and_its_options_cite_them(game):
    assert len(game.rules_by_id) == len(game.rules)
    assert {option.rule.id for option in game.options} <= set(game.rules_by_id)
