"""A card that the pack lacks: wherever a file names it, the error says which option would bring it in."""

from pathlib import Path

import pytest

JOKERS = "The option “jokers” would bring it in, if set to any, trump-colour, ace or double."
PACK = "The option “pack” would bring it in, if set to 52."
START = "position: {trump: ♥, hands: {S: 9♣ A♥, N: 10♣}}"


def holding(cards):
    return START.replace("10♣", cards)


def write(game="podkidnoy", options="", start=START, step="", seats="S, N"):
    text = f"game: {game}\nseats: [{seats}]\noptions: {{{options}}}\n{start}\nsteps: [{step}]\n"
    Path("a.yaml").write_text(text, encoding="utf-8")


@pytest.mark.parametrize(("card", "remedy"), [("RJ", JOKERS), ("2♣", PACK)])
@pytest.mark.parametrize("command", ["check", "reconstruct"])
@pytest.mark.parametrize(
    ("start", "step", "line"),
    [
        (holding("CARD"), "", 4),
        ("deck: 6♣ CARD", "", 4),
        (START, "S lead CARD", 5),
        (START, "S lead 9♣, N beat CARD with 10♣", 5),
        (START, "{expect: {hands: {N: CARD}}}", 5),
        (START, "{expect: {legal: [lead CARD]}}", 5),
        (START, "{expect: {only_win: lead CARD}}", 5),
    ],
)
def test_the_option_is_named_wherever_the_card_is(durak, command, start, step, line, card, remedy):
    write(start=start.replace("CARD", card), step=step.replace("CARD", card))
    status, printed = durak(command, "a.yaml")
    assert status == 1 and printed.startswith(f"a.yaml:{line}: ") and remedy in printed


@pytest.mark.parametrize(
    ("file", "remedy"),
    [
        (
            {"game": "shithead", "start": "position: {hands: {S: 2♣, N: BJ}}"},
            "“jokers” would bring it in, if set to true.",
        ),
        ({"options": "pack: 24", "start": holding("6♣")}, "“pack” would bring it in, if set to 36 or 52."),
        ({"game": "s-par", "start": holding("5♣")}, PACK),
        ({"start": holding("9♣")}, "“packs” would bring another in, if set to 2 or 3."),
        ({"options": "packs: 2", "start": holding("9♣ 9♣")}, "“packs” would bring another in, if set to 3."),
        ({"step": "S lead 2♣ 2♦"}, "“pack” would bring them in, if set to 52."),
    ],
)
def test_only_the_values_that_would_do_are_offered(durak, file, remedy):
    write(**file)
    assert remedy in durak("check", "a.yaml")[1]


@pytest.mark.parametrize(("game", "card"), [("krugovoy", "2♣"), ("s-par", "RJ")])
def test_no_option_is_offered_where_none_would_do(durak, game, card):
    write(game, start=holding(card))
    status, printed = durak("check", "a.yaml")
    assert status == 1 and "Name a card of that pack." in printed and "option" not in printed


@pytest.mark.parametrize("claim", ["legal: [lead 9♣, lead RJ]", "only_win: lead 9♣ 9♣"])
def test_a_claimed_move_with_such_a_card_is_impossible_and_needs_no_search(durak, claim):
    write(start="", step=f"{{expect: {{{claim}}}}}")
    assert durak("reconstruct", "a.yaml", "--effort", "1")[1].startswith("a.yaml:5: Impossible")


def test_a_card_of_the_pack_that_is_not_held_needs_no_option(durak):
    write(step="S lead K♣")
    assert "pack" not in durak("check", "a.yaml")[1]


def test_the_remedy_is_given_in_russian(durak):
    write(start=holding("2♣"))
    remedy = "Эта карта появится в колоде, если задать настройке «pack» значение 52."
    assert remedy in durak("check", "a.yaml", "--lang", "ru")[1]
