"""The replay format, clause by clause. In a faulty file, `#!` marks the line that must be reported."""

import json

import pytest

from durak.model.cards import pack
from durak.replays import ReplayError, parse, verify

ROUND = """\
game: krugovoy
seats: [W, N, E]
position:
  trump: ♦
  hands:
    W: 6♣ A♣
    N: 8♣ Q♦
    E: 7♣ 10♥
"""
BOUT = """\
game: s-par
seats: [S, N]
position:
  stock: 6♠ 7♠ 9♥
  discard: A♠ K♠
  hands:
    S: 6♣ 6♦
    N: 8♣ 7♥
"""
# West goes out by beating, North by leading, and East is left with cards.
TO_THE_END = ("W lead 6♣", "N beat 8♣", "E take", "W beat A♣", "N lead Q♦")
DECK = " ".join(rank + suit for suit in "♠♣♦♥" for rank in ("6", "7", "8", "9", "10", "J", "Q", "K", "A"))
DEALT = f"game: s-par\nseats: [S, N]\ndeck: {DECK}\n"


def replay(start, *steps):
    return start + "steps:" + ("".join(f"\n  - {step}" for step in steps) or " []") + "\n"


def holds(text):
    return verify(parse(text))


def fails(text, *words):
    (line,) = [number for number, row in enumerate(text.split("\n"), 1) if row.endswith("#!")]
    with pytest.raises(ReplayError) as caught:
        verify(parse(text, "x.yaml"))
    english, russian = str(caught.value), caught.value.message("ru")
    assert english.startswith(f"x.yaml:{line}: ")
    assert russian.startswith(f"x.yaml:{line}: ")
    assert russian != english
    for word in words:
        assert word in english


def edited(start, old, new):
    assert start.count(old) == 1
    return replay(start.replace(old, new))


def test_only_game_seats_start_and_steps_are_required():
    read = holds(replay(ROUND)).replay
    assert (read.origin, read.title, read.implied_passes) == ("invented", None, False)


@pytest.mark.parametrize("origin", ["invented", "reconstructed", "recorded"])
def test_each_origin_is_accepted(origin):
    assert holds(replay(f"format: 1\norigin: {origin}\n{ROUND}")).replay.origin == origin


def test_json_is_accepted():
    position = {"trump": "♦", "hands": {"A": ["6♣"], "B": ["7♠", "8♠"]}}
    record = {"game": "krugovoy", "seats": ["A", "B"], "position": position, "steps": ["A lead 6♣"]}
    assert holds(json.dumps(record)).moments[-1].state.result.loser == 1


def test_seat_names_that_yaml_would_convert_stay_names():
    start = "game: krugovoy\nseats: [NO, 1]\nposition: {trump: ♦, hands: {NO: 6♣ 7♣, 1: 8♣}}\n"
    holds(replay(start, "NO lead 6♣", "expect: {turn: 1}"))


def test_a_deck_is_dealt_singly_from_the_first_seat_and_the_next_card_shows_trumps():
    hands = "{S: 6♠ 8♠ 10♠ Q♠ A♠, N: 7♠ 9♠ J♠ K♠ 6♣}"
    holds(replay(DEALT, f"expect: {{turn: S, trump: ♣, stock: 26, hands: {hands}}}"))


def test_an_option_changes_the_pack_that_a_deck_must_be():
    start = f"game: s-par\noptions: {{pack: 52}}\nseats: [S, N]\ndeck: {' '.join(map(str, pack(52)))}\n"
    holds(replay(start, "expect: {stock: 42}"))
    fails(edited(DEALT, "deck:", "options: {pack: 52}\ndeck: #!\n "), "52", "2♠")


def test_lead_names_who_moves():
    holds(replay(ROUND + "  lead: E\n", "expect: {turn: E}"))


@pytest.mark.parametrize("hand", ['    N: ""\n', "    N: []\n", ""])
def test_a_seat_without_cards_is_out_already_and_its_lead_passes_on(hand):
    start = ROUND.replace("    N: 8♣ Q♦\n", hand) + "  lead: N\n"
    holds(replay(start, "expect: {turn: E, out: [N]}"))


def test_an_opening_position_starts_with_the_first_seat():
    holds(replay(ROUND + "  opening: true\n", "expect: {turn: W, legal: [lead 6♣, lead A♣]}"))


def test_the_stock_shows_trumps_and_is_drawn_from_the_top():
    start = BOUT.replace("6♠ 7♠", "6♠ 7♠ 8♠ 9♠ 10♠") + "  trump: ♥\n"
    holds(replay(start, "S lead 6♣", "N beat 8♣", "expect: {hands: {S: 6♦ 6♠ 7♠ 8♠ 9♠, N: 7♥ 10♠ 9♥}}"))


@pytest.mark.parametrize(
    ("start", "old", "new", "words"),
    [
        (ROUND, "game: krugovoy", "game: bridge #!", ["bridge", "krugovoy"]),
        (ROUND, "game: krugovoy", "format: 1 #!", ["“game” is missing"]),
        (ROUND, "krugovoy\nseats: [W, N, E]", "krugovoy #!", ["“seats” is missing"]),
        (ROUND, "seats:", "format: 3 #!\nseats:", ["format"]),
        (ROUND, "seats:", "seed: 7 #!\nseats:", ["seed"]),
        (ROUND, "seats:", "game: s-par #!\nseats:", ["Duplicate", "line 1"]),
        (ROUND, "seats:", "origin: dreamt #!\nseats:", ["dreamt", "recorded"]),
        (ROUND, "seats:", "passes: never #!\nseats:", ["implied"]),
        (ROUND, "seats:", "options:\n  pack: 52 #!\nseats:", ["pack"]),
        (BOUT, "seats:", "options:\n  pack: 40 #!\nseats:", ["36", "52"]),
        (ROUND, "seats:", "title: {en: One, two} #!\nseats:", ["comma"]),
        (ROUND, "seats:", "title: [a] #!\nseats:", ["Plain text"]),
        (ROUND, "seats:", "title: *other #!\nseats:", ["aliases"]),
        (ROUND, "seats:", "title: !!str a #!\nseats:", ["tags"]),
        (ROUND, "seats:", "title: a: b #!\nseats:", ["YAML"]),
        (ROUND, "seats:", "title: a\x00 #!\nseats:", ["not text"]),
        (ROUND, "seats:", f"title: {'[' * 200}{']' * 200} #!\nseats:", ["nesting"]),
        (ROUND, "seats:", "trump: ♦ #!\nseats:", ["inside"]),
        (ROUND, "position:", "deck: 6♣\nposition: #!", ["exactly one start"]),
        (ROUND, "[W, N, E]", "[W, N, W] #!", ["Two seats"]),
        (ROUND, "[W, N, E]", "[W, N, Far East] #!", ["one word"]),
        (ROUND, "[W, N, E]", "[W] #!", ["2", "6"]),
        (ROUND, "position:\n  trump: ♦", "position: #!", ["trump"]),
        (ROUND, "trump: ♦", "trump: stars #!", ["stars"]),
        (ROUND, "trump: ♦", "trump: ♦\n  lead: S #!", ["no seat “S”"]),
        (ROUND, "trump: ♦", "trump: ♦\n  opening: maybe #!", ["true, false"]),
        (ROUND, "E: 7♣ 10♥", "S: 7♣ #!", ["no seat “S”"]),
        (ROUND, "E: 7♣ 10♥", "E: 6♣ #!", ["6♣", "twice"]),
        (ROUND, "E: 7♣ 10♥", "E: 2♣ #!", ["2♣", "pack"]),
        (ROUND, "E: 7♣ 10♥", "E: RJ #!", ["RJ", "pack"]),
        (ROUND, "E: 7♣ 10♥", "E: 11♣ #!", ["11♣"]),
        (ROUND, "hands:\n    W: 6♣ A♣\n    N: 8♣ Q♦", "hands: #!", ["two seats"]),
        (BOUT, "A♠ K♠", "A♠ 6♣ #!", ["twice"]),
        (BOUT, "A♠ K♠", "A♠\n  trump: ♣ #!", ["9♥"]),
        (BOUT, "N: 8♣ 7♥", "N: [] #!", ["no card to play"]),
        (DEALT, " A♥", " #!", ["lacks A♥"]),
        (DEALT, " A♥", " K♥ #!", ["twice"]),
        (DEALT, f"s-par\nseats: [S, N]\ndeck: {DECK}", "s-par #!\nseats: [S, N]", ["exactly one start"]),
    ],
)
def test_a_malformed_head_is_reported_at_its_line(start, old, new, words):
    fails(edited(start, old, new), *words)


@pytest.mark.parametrize("key", ["trump: ♣", "trumps: {S: ♣}", "lead: N"])
def test_a_key_beside_a_deck_is_an_error_where_the_game_has_no_use_for_it(key):
    fails(replay(f"{DEALT}{key} #!\n"), "no use")


@pytest.mark.parametrize(
    ("start", "key"),
    [
        (ROUND, "stock"),
        (ROUND, "pile"),
        *((BOUT, key) for key in ("pile", "stocks", "trumps", "up", "down", "reserve")),
    ],
)
def test_a_position_key_is_an_error_where_the_game_has_no_use_for_it(start, key):
    fails(replay(f"{start}  {key}: J♠ #!\n"), f"“{key}”")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("#!", "empty"),
        ("a shopping list #!", "Keys and values"),
        (ROUND.replace("krugovoy", "krugovoy #!"), "“steps” is missing"),
        (ROUND + "steps: W lead 6♣ #!", "list"),
        (replay(ROUND) + "---\ngame: s-par #!", "second"),
    ],
)
def test_a_file_must_be_one_whole_replay(text, word):
    fails(text, word)


@pytest.mark.parametrize(
    ("step", "word"),
    [
        ("take", "not a move"),
        ("[W, take]", "Plain text"),
        ("{note: Hm}", "exactly one"),
        ("{move: W take, refuse: W take}", "exactly one"),
        ("{move: W lead 6♣, rule: common.beat}", "“rule”"),
        ("refuse: X lead 6♣", "no seat"),
        ("refuse: W juggle", "juggle"),
        ("refuse: W lead 1♣", "1♣"),
        ("{refuse: W take, rule: s-par.lead}", "no rule"),
        ("try: W lead 6♣", "list"),
        ("expect: {}", "claims nothing"),
        ("expect: {score: 1}", "score"),
        ("expect: {stock: many}", "number"),
        ("expect: {over: perhaps}", "true, false"),
        ("expect: {turn: X}", "no seat"),
        ("expect: {hands: 6♣}", "Keys and values"),
    ],
)
def test_a_malformed_step_is_reported_at_its_line(step, word):
    fails(replay(ROUND, f"{step} #!"), word)


MID_BOUT = (BOUT, "S lead 6♣ 6♦", "N beat 6♣ with 8♣")
ENDED = (ROUND, *TO_THE_END)


@pytest.mark.parametrize(
    ("game", "key", "true", "false"),
    [
        (MID_BOUT, "turn", "N", "S"),
        (MID_BOUT, "turn", "N", "null"),
        (MID_BOUT, "legal", "[take, beat 7♥]", "[take]"),
        (MID_BOUT, "legal", "[beat 6♦ with 7♥, take]", "[beat 7♥, take, pass]"),
        ((BOUT,), "legal", "[lead 6♦ 6♣, lead 6♣, lead 6♦]", "[]"),
        (MID_BOUT, "hands", '{S: "", N: [7♥]}', "{N: 7♥ 8♣}"),
        (MID_BOUT, "table", "8♣ 6♦ 6♣", "6♣ 6♦"),
        (MID_BOUT, "discard", "K♠ A♠", "[]"),
        (MID_BOUT, "stock", "3", "2"),
        (MID_BOUT, "trump", "♥", "♠"),
        (MID_BOUT, "trump", "♥", "null"),
        (MID_BOUT, "over", "false", "true"),
        (MID_BOUT, "out", "[]", "[S]"),
        (ENDED, "turn", "null", "E"),
        (ENDED, "legal", "[]", "[take]"),
        (ENDED, "over", "true", "false"),
        (ENDED, "out", "[W, N]", "[N, W]"),
        (ENDED, "winner", "W", "N"),
        (ENDED, "loser", "E", "null"),
        (ENDED, "epaulettes", "null", "6"),
    ],
)
def test_a_true_claim_holds_and_a_false_one_is_reported_at_its_own_line(game, key, true, false):
    holds(replay(*game, f"expect:\n      {key}: {true}"))
    fails(replay(*game, f"expect:\n      {key}: {false} #!"), key, "false")


def test_a_false_hand_is_reported_at_its_seat():
    fails(replay(ROUND, "expect:\n      hands:\n        W: A♣ 6♣\n        N: 8♣ #!"), "hands: N", "Q♦")


@pytest.mark.parametrize("key", ["winner", "loser", "epaulettes"])
def test_the_result_cannot_be_claimed_before_the_end(key):
    fails(replay(ROUND, f"expect: {{{key}: null}} #!"), "once the game is over")


def test_cards_are_laid_in_the_order_written():
    laid = holds(replay(BOUT, "S lead 6♦ 6♣")).moments[-1].state.view(0).table
    assert list(map(str, laid)) == ["6♦", "6♣"]


def test_a_beat_must_name_its_target_while_several_cards_are_unbeaten():
    fails(replay(BOUT, "S lead 6♣ 6♦", "N beat 8♣ #!"), "must say which")


def test_implied_passes_fill_in_no_other_move():
    fails(replay(f"passes: implied\n{ROUND}", *TO_THE_END[:2], "W beat A♣ #!"), "common.turn")


def test_a_refusal_leaves_the_state_as_it_was():
    holds(replay(ROUND, "refuse: W lead 8♣", "expect: {turn: W, table: []}"))


def test_a_legal_move_marked_as_refused_is_false():
    fails(replay(ROUND, "refuse: W lead 6♣ #!"), "is legal")


@pytest.mark.parametrize(
    ("game", "move", "rule"),
    [
        (ENDED, "W add K♠", "common.over"),
        ((BOUT,), "N add K♦ Q♠", "common.turn"),
        ((BOUT,), "S add K♦ Q♠", "common.word"),
        ((BOUT,), "S lead K♦ Q♠", "common.held"),
        ((BOUT, "S lead 6♦"), "N beat 8♣", "common.beat"),
    ],
)
def test_a_refusal_cites_the_first_rule_broken(game, move, rule):
    holds(replay(*game, f"{{refuse: {move}, rule: {rule}}}"))
    other = "common.held" if rule == "common.beat" else "common.beat"
    fails(replay(*game, f"{{refuse: {move}, rule: {other}}} #!"), f"under {rule}, not {other}")


def test_after_a_side_line_the_state_is_as_before():
    side = "try: [W lead A♣, {try: [N beat Q♦]}, {expect: {table: A♣}}]"
    holds(replay(ROUND, side, "expect: {turn: W, hands: {W: 6♣ A♣}}"))


def test_a_side_line_is_verified():
    fails(replay(ROUND, "try:\n      - W lead A♣\n      - N beat 8♣ #!"), "common.beat")
