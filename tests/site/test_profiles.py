"""What the comparisons say of each game."""

from itertools import combinations

import pytest

from durak.games import GAMES
from durak.model.text import LANGUAGES
from durak.site.pages.compare import ASKED, POINTS, quiz_entry
from durak.site.pages.profiles import facts, only_by_agreement, possible_answers, tables, trait_key


def fits(game, point, key):
    entry = quiz_entry(GAMES[game])
    return {} if entry["usual"][point] == key else entry["fits"].get(point, {}).get(key)


def test_the_quiz_tells_every_two_games_apart():
    usual = {game.id: quiz_entry(game)["usual"] for game in GAMES.values()}
    alike = [(a, b) for a, b in combinations(usual, 2) if usual[a] == usual[b]]
    assert not alike, "Declare the trait on which they differ, or give one a `hallmark`."


def test_every_declared_trait_is_on_a_point_that_is_compared():
    assert {point for game in GAMES.values() for point in facts(game)} == set(POINTS)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_answer_has_one_key_and_a_key_one_answer(lang):
    answers = {(point, answer) for game in GAMES.values() for point, answer, _ in possible_answers(game)}
    for asked in ASKED:
        pairs = {(trait_key(answer), answer[lang]) for point, answer in answers if point == asked}
        assert len(pairs) == len(dict(pairs)) == len({words for _, words in pairs}), sorted(pairs)


@pytest.mark.parametrize(
    ("game", "point", "words"),
    [
        ("podkidnoy", "players", "2–6 (up to 12 with more packs)"),
        ("podkidnoy", "pack", "36 (24, 32 or 52 by agreement)"),
        ("nakladka", "pack", "36 for 2–6 players; 52 for 7–9 players"),
        ("shithead", "players", "2–6 (up to 7 with more packs)"),
        ("podkidnoy", "jokers", "no"),
        ("redudu", "jokers", "yes"),
        ("redudu", "limit", "7 at most, and no more than the defender holds"),
        ("forced-throw-in", "limit", "no limit"),
        ("durak", "after_take", "no"),
        ("prostoy", "swap", "yes"),
        ("s-par", "swap", "no"),
        ("krugovoy", "must_beat", "yes"),
        ("navalka", "must_beat", "no"),
        ("krugovoy", "draw", "no"),
        ("nakladka", "draw", "yes"),
        ("fofany", "epaulettes", "no"),
    ],
)
def test_a_fact_is_what_the_game_does_under_its_usual_rules(game, point, words):
    assert facts(GAMES[game])[point].en == words


def test_an_option_that_is_off_is_only_by_agreement():
    assert only_by_agreement(GAMES["podkidnoy"]) == {"jokers", "swap", "transfer"}


def test_players_and_packs_are_filtered_together():
    whole_pack = tables(GAMES["s-par-whole"])
    assert (5, 40) in whole_pack
    assert (5, 36) not in whole_pack


def test_one_card_as_the_lead_rules_out_no_game():
    assert [game for game in GAMES if fits(game, "lead", "lead-one-card") != {}] == []


@pytest.mark.parametrize(
    ("game", "point", "key", "options"),
    [
        ("perevodnoy", "transfer", "no", None),
        ("podkidnoy", "transfer", "transfer-before-beating", None),
        ("redudu", "transfer", "transfer-before-beating", {}),
        ("perevodnoy", "transfer", "transfer-any", {"late_transfer": "true"}),
        ("podkidnoy", "trump", "trump-hidden", {"trump_card": "hidden"}),
        ("podkidnoy", "deal", "deal-no-stock-6", {"deal": "no-stock"}),
        ("navalka", "take", "take-top-or-all", {"take": "top"}),
        ("nakladka", "pack", "52", {}),
    ],
)
def test_an_answer_fits_a_game_unless_it_would_make_it_another(game, point, key, options):
    assert fits(game, point, key) == options
