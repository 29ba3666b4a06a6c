"""Books leave cards out: `durak reconstruct` fills the gaps, and the result says which cards are ours."""

import pytest

from durak.authoring.completion import complete
from durak.authoring.impossibility import Impossible
from durak.authoring.respelling import respell
from durak.frames.position import starting_position
from durak.frames.timeline import timeline
from durak.games.core.zones import HANDS, STOCK
from durak.replays import parse, verify
from durak.replays.model import ReplayError
from durak.replays.supplied import cards_of

HEAD = "format: 2\ngame: podkidnoy\nseats: [S, N]\n"


def done(text):
    return verify(parse(complete(text, effort=1))).replay


def ranks(cards):
    return sorted(card.name[:-1] for card in cards)


def test_ranks_unknown_cards_and_numbers_are_filled_and_recorded():
    text = HEAD + (
        "title: Who wins ? Nobody?\nposition:\n  hands:\n    S: J J 6 A♠  # the book\n    N: ? ? Q\n  stock: 12\n"
        "steps: [S lead J J, N beat J with Q, N beat ?]\n"
    )
    replay = done(text)
    south, north = replay.layout.each(HANDS)
    assert (ranks(south), len(north), len(replay.layout.cards(STOCK))) == (["6", "A", "J", "J"], 3, 12)
    assert ranks(replay.supplied.suits) == ["6", "J", "J", "Q"]
    assert len(replay.supplied.cards) == 14 and replay.supplied.trump
    assert [c.name for c in cards_of(replay.layout) if c not in sum(replay.supplied[:2], ())] == ["A♠"]
    assert "Who wins ? Nobody?\n" in complete(text) and "A♠  # the book" in complete(text)


@pytest.mark.parametrize(
    ("hand", "size", "suits"),
    [("6", 6, []), ("[6]", 1, ["6"]), ("[?, ?]", 2, []), ("'? 6'", 2, ["6"]), ("валет, дама пик", 2, ["J"])],
)
def test_a_number_alone_counts_cards_and_any_other_is_a_rank(hand, size, suits):
    replay = done(HEAD + f"position:\n  trump: ♥\n  stock: 0\n  hands:\n    S: {hand}\nsteps: []\n")
    assert (len(replay.layout.cards(HANDS, 0)), ranks(replay.supplied.suits)) == (size, suits)
    assert not replay.supplied.trump and not replay.layout.cards(STOCK)


@pytest.mark.parametrize("table", ["[7♣ 9♣, 7♦]", "[7 9, 7]", "[7♣ ?, 7]"])
@pytest.mark.parametrize("taking", [False, True])
def test_a_bout_may_have_begun(table, taking):
    step = "S add 9" if taking else "N beat K"
    replay = done(HEAD + f"position: {{lead: S, table: {table}, taking: {taking}}}\nsteps: [{step}]\n")
    assert [ranks(laid.attack) for laid in replay.layout.table] == [["7"], ["7"]]
    assert replay.layout.taking == taking
    assert ("7♣" in map(str, replay.supplied.suits + replay.supplied.cards)) <= ("7♣" not in table)


@pytest.mark.parametrize(
    "option", ["teams: true", "trump_card: hidden", "trump_card: none", "deal: no-stock"]
)
def test_the_table_rules_are_obeyed(option):
    replay = done(
        f"format: 2\ngame: podkidnoy\noptions: {{{option}}}\nseats: A B C D\npasses: implied\n"
        "position: {hands: {A: 6, B: 6, C: 6, D: 6}}\nsteps: [A lead 7, B beat 9, C add 9, B beat K, B lead ?]\n"
    )
    assert [len(hand) for hand in replay.layout.each(HANDS)] == [6] * 4
    assert ranks(replay.supplied.suits) == ["7", "9", "9", "K"]


def test_a_deck_may_have_gaps():
    deck = done(HEAD + "deck: J ? 6♣ J\nsteps: []\n").layout.deck
    assert (ranks((deck[0], deck[3])), deck[2].name, len(deck)) == (["J", "J"], "6♣", 36)


def test_what_was_ours_stays_ours_after_a_second_reconstruction():
    first = complete(HEAD + "position: {trump: ♥}\nsteps:\n  - S lead 7\n")
    before, after = parse(first).supplied, done(first + "  - N beat A♥\n").supplied
    assert set(before.cards) <= set(after.cards) and before.suits == after.suits != ()


@pytest.mark.parametrize("start", ["hands: {S: J J J, N: J J}", "stock: 37", "hands: {S: 2 3}"])
def test_more_than_the_pack_has_is_impossible(start):
    with pytest.raises(Impossible, match="pack"):
        complete(HEAD + f"position: {{{start}}}\nsteps: []\n")


@pytest.mark.parametrize("hand", ["J J 6", "? ?", "[?, 6♣]", "12"])
def test_checking_a_file_with_gaps_says_what_to_run(hand):
    with pytest.raises(ReplayError, match="durak reconstruct") as caught:
        parse(HEAD + f"position:\n  hands:\n    S: {hand}\nsteps: []\n")
    assert caught.value.line == 6


def test_supplied_is_checked_respelt_and_told():
    text = (
        HEAD + "position: {trump: ♥, hands: {S: 6♣ A♥, N: 7♣}}\nsteps: []\nSupplied: {Cards: 7c, suits: Ah}\n"
    )
    assert respell(text).endswith("supplied: {cards: 7♣, suits: A♥}\n")
    told = dict(starting_position(timeline(verify(parse(text)), "en")))
    assert (told["Cards supplied by us"], told["Suits supplied by us"]) == ("7♣", "A♥")
    for wrong in ("8c", "Ah"):
        with pytest.raises(ReplayError, match=":6: “supplied” names"):
            parse(text.replace("7c", wrong))


@pytest.mark.parametrize(("hand", "held"), [("Т К Д В", "AJKQ"), ("Т, К", "AK"), ("a jack and a six", "6J")])
def test_ranks_are_not_taken_for_suits_or_articles(hand, held):
    replay = done(HEAD + f"position:\n  hands:\n    S: {hand}\nsteps: []\n")
    assert ranks(replay.supplied.suits) == list(held)


@pytest.mark.parametrize(
    ("hand", "fault"), [("trump queen", "trump"), ("J ? Zz", "“Zz”"), ("J? 6", "“J\\?”")]
)
def test_another_fault_beside_a_gap_is_named(hand, fault):
    with pytest.raises(ReplayError, match=f":6: .*{fault}"):
        complete(HEAD + f"position:\n  hands:\n    S: {hand}\nsteps: []\n")
