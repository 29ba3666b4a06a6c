"""A refusal names the house rule that would allow the move, and a false old file names the old default."""

import pytest

from durak import IllegalMove
from durak.replays import ReplayError, parse, verify
from durak.session.session import Session


def file(hands, steps, game="podkidnoy", options="{}", top="format: 2"):
    seats = ", ".join(each[0] for each in hands.split(", "))
    return (
        f"{top}\ngame: {game}\noptions: {options}\nseats: [{seats}]\n"
        f"position: {{trump: ♥, hands: {{{hands}}}}}\nsteps: [{steps}]\n"
    )


def fault(text, lang="en"):
    with pytest.raises(ReplayError) as caught:
        verify(parse(text))
    return caught.value.text[lang]


MIXED = "A: 7♣ 7♦ 9♠, B: 9♣ J♦ J♠ 6♠", "A lead 7♣, B beat 9♣, A add 7♦ 9♠"


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        (file("A: 7♣ 8♠ 9♠, B: 7♦ 6♠", "A lead 7♣, B transfer 7♦"), "transfer: true"),
        (file(*MIXED, options="{throw_in: one-rank}"), "throw_in: in-turn"),
        (file("A: 7♣ 7♦, B: 9♣ J♦", "A lead 7♣, A add 7♦"), "throw_in: any-time"),
        (
            file("A: 7♣ 7♦ K♠, B: 9♣ J♦", "A lead 7♣, B take, A add 7♦", options="{after_take: none}"),
            "after_take: limit",
        ),
        (file("A: 7♣ 7♦ K♠, B: 9♣", "A lead 7♣, B take, A add 7♦"), "after_take: unlimited"),
        (
            file(
                "A: 7♣ K♠, B: 9♣ J♦, C: 7♦", "A lead 7♣, B beat 9♣, C add 7♦", options="{throwers: attacker}"
            ),
            "throwers: neighbours",
        ),
        (file("A: 7♣ 8♠, B: 7♥ 6♠", "A lead 7♣, B show 7♥", "perevodnoy"), "show_transfer: true"),
        (
            file(
                "A: 7♣ 9♠ K♠ A♠, B: 9♣ 9♦ 6♠", "A lead 7♣, B beat 9♣, A add 9♠, B transfer 9♦", "perevodnoy"
            ),
            "late_transfer: true",
        ),
        (file("A: 7♣ 8♠, B: 9♣ 6♠", "A lead 7♣, B take", "krugovoy"), "must_beat: false"),
    ],
)
def test_the_one_house_rule_that_would_allow_a_move_is_named(text, setting):
    words = fault(text)
    assert "Another house rule would allow it." in words
    assert words.endswith(f"write {setting} under options.")


@pytest.mark.parametrize(
    "text",
    [
        file("A: 9♣ 8♠, B: 7♣ 6♠", "A lead 9♣, B beat 7♣"),
        file("A: 7♣ 8♠, B: 9♣ 6♠", "A lead K♣"),
        file("A: 7♣ 8♠, B: 9♣ 6♠", "B lead 9♣"),
        file("A: 7♣ 8♠, B: 7♦ 6♠", "A lead 7♣, B transfer 7♦"),  # A would be a card short even then.
    ],
)
def test_none_is_named_where_none_would(text):
    assert "house rule" not in fault(text)


def test_a_game_in_progress_names_it_in_words_alone():
    session = Session.from_replay(verify(parse(file("A: 7♣ 8♠ 9♠, B: 7♦ 6♠", "A lead 7♣"))))
    with pytest.raises(IllegalMove) as caught:
        session.play("transfer 7♦")
    assert caught.value.text["en"].endswith("Transfers: the defender may pass the attack on.")
    assert "При другом уговоре" in caught.value.text["ru"]


@pytest.mark.parametrize("top", ["format: 1", ""])
def test_a_file_that_fails_only_by_an_old_default_is_told_so(top):
    assert "format 1, whose default is throw_in: one-rank. " in fault(file(*MIXED, top=top))
    assert "format 1" not in fault(file(*MIXED, options="{throw_in: one-rank}", top=top))
    assert "format 1" not in fault(file(MIXED[0], MIXED[1] + ", B beat 7♦ with 6♠", top=top))


def test_a_game_goes_on_from_an_add_that_was_made_unasked():
    text = file("A: 7♣ 7♦, B: 9♣ J♦", "A lead 7♣, A add 7♦", options="{throw_in: any-time}")
    session = Session.from_replay(verify(parse(text)))
    assert "A add 7♦" in session.replay_text()
    assert session.state.turn == 1
