"""What a reader may try at an asked move, and what they are told."""

from pathlib import Path

import pytest

from durak.frames.choices import questions
from durak.frames.lines import move_label
from durak.frames.timeline import timeline
from durak.language.grammar import rank_in_words
from durak.language.narration import sentence
from durak.model.moves import in_order
from durak.replays import ReplayError, find_replays, load, parse, verify

REPLAYS = Path(__file__).parents[2] / "replays"
START = """\
game: krugovoy
seats: [W, N, E]
position:
  trump: ♦
  hands: {W: 9♠ 6♣, N: 7♠ J♠ A♥ 6♦, E: 8♣ 10♥}
steps:
  - W lead 9♠
"""
ASKED = "  - {move: N beat J♠, ask: true}\n"


def lines(steps, **more):
    (question,) = questions(verify(parse(START + steps)), **more)
    return {str(choice.move): choice.line for choice in question.choices}


def test_each_card_and_word_is_the_answer_or_legal_or_refused_under_its_rule():
    found = lines(ASKED)
    assert {move: [moment.kind for moment in line] for move, line in found.items()} == {
        "beat J♠": [],
        "beat 6♦": ["move"],
        "take": ["refuse"],
        "beat 7♠": ["refuse"],
        "beat A♥": ["refuse"],
    }
    assert found["take"][0].events[0].rule.id == "round.must-beat"
    assert found["beat 7♠"][0].events[0].rule.id == "common.beat"


@pytest.mark.parametrize(
    ("game", "words"), [("durak", {"beat", "take"}), ("perevodnoy", {"beat", "take", "transfer"})]
)
def test_a_word_that_the_table_does_not_play_with_is_not_offered(game, words):
    (question,) = questions(verify(parse(START.replace("krugovoy", game) + ASKED)))
    assert {choice.move.word for choice in question.choices} == words


def test_a_refusal_or_side_line_before_the_asked_move_is_shown_with_its_notes():
    found = lines(
        "  - {refuse: N beat 7♠, note: Too low.}\n"
        "  - {try: [{move: N beat 6♦, note: A waste.}, E take], note: A trump?}\n" + ASKED
    )
    assert found["beat 7♠"][0].note.in_language("en") == "Too low."
    assert [(str(each.move), each.parent) for each in found["beat 6♦"]] == [("beat 6♦", None), ("take", 0)]
    assert found["beat 6♦"][0].note.in_language("en") == "A trump? A waste."


def test_the_question_waits_after_the_notes_and_before_the_counter_examples():
    steps = (
        "  - {expect: {turn: N}, note: Think.}\n  - refuse: N beat 7♠\n  - {move: N beat J♠, ask: Well?}\n"
    )
    (question,) = questions(verify(parse(START + steps)))
    assert (question.stop, question.answer, question.text.in_language("en")) == (2, 4, "Well?")


@pytest.mark.parametrize(
    "step", ["try: [{move: N beat J♠, ask: true}]", "{move: N take, ask: }", "{refuse: N beat 7♠, ask: true}"]
)
def test_a_misplaced_or_empty_ask_is_an_error_at_its_line(step):
    with pytest.raises(ReplayError, match="ask") as error:
        verify(parse(f"{START}  - {step}\n"))
    assert error.value.line == 8


def test_whose_move_it_is_at_the_start_cites_no_rule():
    assert timeline(verify(parse(START)), "en").frames[0].lines[-1].rule is None


def test_any_short_example_can_be_asked_with_every_legal_move_on_offer():
    asked = 0
    for path in find_replays(REPLAYS):
        verified = verify(load(path))
        seats = range(verified.replay.variant.players) if len(verified.moments) < 12 else ()
        for question in (each for seat in seats for each in questions(verified, seat)):
            state = verified.moments[question.stop].state
            legal = state.legal_moves()
            allowed = [c.move for c in question.choices if not c.line or c.line[0].kind == "move"]
            listed = set(map(in_order, legal))
            assert listed <= set(allowed), path
            for move in set(allowed) - listed:
                assert move.word == "add" and len({card.rank for card in move.cards}) > 1, path
            assert all(move_label(state, choice.move, "ru") for choice in question.choices)
            asked += 1
    assert asked > 100


@pytest.mark.parametrize("path", sorted(REPLAYS.glob("durak/lesson-*.yaml")), ids=lambda path: path.stem)
def test_every_wrong_answer_in_the_lesson_is_given_a_reason(path):
    verified = verify(load(path))
    wrong = [choice for question in questions(verified) for choice in question.choices if choice.line]
    assert wrong
    for choice in wrong:
        first = choice.line[0]
        if first.kind == "move":
            assert first.note and set(first.note.texts) == {"en", "ru"}, choice.move
        else:
            # A refusal names the rank of the card that was tried.
            reason = sentence(first.events[0], ("North", "South"), "en")
            assert rank_in_words(choice.move.cards[0].rank, "en") in reason, reason


def test_a_question_allows_several_ranks_at_once():
    text = """format: 2\ngame: podkidnoy\nseats: [S, N]\nsteps: [{move: S add 7♥, ask: true}]
position: {trump: ♦, table: [7♣ 9♣], hands: {S: 7♥ 9♥ A♠, N: 8♥ 10♥}}"""
    [question] = questions(verify(parse(text)))
    [mixed] = [choice for choice in question.choices if str(choice.move) == "add 7♥ 9♥"]
    assert mixed.line[0].kind == "move"
