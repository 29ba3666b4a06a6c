"""Whatever is written is read back the same: cards, moves and whole files."""

import json
import re
from dataclasses import replace

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from durak.authoring.respelling import meaning, respell
from durak.authoring.sketch import dealt
from durak.games import GAMES, VERBS
from durak.language.notation import parse_cards, parse_move, words
from durak.model.cards import CARDS, RANK_NAMES, SUITS, spell
from durak.model.moves import Move
from durak.model.text import LANGUAGES
from durak.replays import parse
from durak.replays.keys import CLAIMS
from durak.replays.model import Claim, Expected, Played, Prose, Refused, Tried
from durak.replays.writer import replay_text

QUICK = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

a_card = st.sampled_from(list(CARDS.values()))
a_suit = st.sampled_from(SUITS)
any_cards = st.lists(a_card, max_size=5).map(tuple)
some_cards = st.lists(a_card, min_size=1, max_size=4).map(tuple)
ARGUMENTS = {
    "nothing": {},
    "cards": {"cards": some_cards},
    "optional-cards": {"cards": any_cards},
    "cards-on-targets": {"cards": some_cards, "targets": any_cards},
    "place": {"place": st.integers(1, 999)},
    "suit": {"suit": a_suit},
}
a_move = st.one_of(
    [st.builds(Move, st.just(word), **ARGUMENTS[verb.arguments]) for word, verb in VERBS.items()]
)

# Any text, and often what YAML or the reader gives a meaning of its own.
TRICKY = [
    "null",
    "No",
    "none",
    "3",
    "1.0",
    "a,b",
    "#1",
    "*x",
    "{x}",
    "a:",
    "-",
    "'",
    '"\\',
    "~",
    "move",
    "N",
    "Юг",
]
any_text = st.sampled_from(TRICKY) | st.text(st.characters(exclude_categories=["Cs"]), max_size=12).map(
    str.strip
)
a_name = any_text.filter(lambda name: name.split() == [name])
a_note = st.none() | st.builds(
    Prose,
    st.fixed_dictionaries({"": any_text}) | st.fixed_dictionaries(dict.fromkeys(LANGUAGES, any_text)),
    st.just(0),
)


@st.composite
def in_words(draw, card):
    """The card's rank and suit in any of their spellings but the single letters, some of which are refused."""

    def word(vocabulary, meaning):
        return draw(st.sampled_from([word for word in vocabulary.spellings(meaning) if len(word) > 1]))

    suit = word(words.COLOURS, card.name[0]) if card.joker else word(words.SUIT_WORDS, card.suit)
    return " ".join(draw(st.permutations([word(words.RANKS, card.rank), suit])))


@st.composite
def a_claim(draw, key, seats):
    a_seat = st.sampled_from(seats)
    values = {
        "seat": st.none() | a_seat,
        "names": st.lists(a_seat.filter(lambda name: "," not in name), max_size=2).map(tuple),
        "cards": any_cards.map(sorted).map(tuple),
        "suit": st.none() | a_suit,
        "rank": st.none() | st.sampled_from(list(RANK_NAMES.values())),
        "count": st.integers(0, 99),
        "flag": st.booleans(),
        "moves": a_move if key == "only_win" else st.lists(a_move, max_size=3).map(tuple),
    }
    seat = draw(st.integers(0, len(seats) - 1)) if CLAIMS[key].by_seat else None
    return Claim(0, key, seat, draw(values[CLAIMS[key].kind]))


@st.composite
def a_step(draw, game, seats, kinds=(Played, Refused, Expected, Tried)):
    kind, note = draw(st.sampled_from(kinds)), draw(a_note)
    if kind is Tried:
        return Tried(0, note, tuple(draw(st.lists(a_step(game, seats, kinds[:-1]), max_size=2))))
    if kind is Expected:
        keys = draw(st.lists(st.sampled_from(list(CLAIMS)), min_size=1, max_size=4, unique=True))
        return Expected(0, note, tuple(draw(a_claim(key, seats)) for key in keys))
    seat, move = draw(st.integers(0, len(seats) - 1)), draw(a_move)
    if kind is Refused:
        return Refused(0, note, seat, move, draw(st.sampled_from([None, *game.rules_by_id])))
    return Played(0, note, seat, move, draw(a_note | st.booleans()) or False)


@st.composite
def a_replay(draw, name=a_name):
    """A variant, a start and steps. The steps are readable, but need not be true."""
    variant = draw(st.sampled_from(draw(st.sampled_from(list(GAMES.values()))).plain_variants()[:3]))
    seats = tuple(draw(st.lists(name, min_size=variant.players, max_size=variant.players, unique=True)))
    layout = variant.shuffle(draw(st.randoms(use_true_random=True)), seats)
    if draw(st.booleans()):
        layout = dealt(variant, layout)
        layout = replace(layout, places={place: cards for place, cards in layout.places.items() if cards})
    return variant, layout, tuple(draw(st.lists(a_step(variant.game, seats), max_size=4)))


@QUICK
@given(any_cards, st.data())
def test_cards_are_read_back_from_their_names_and_from_any_words_for_them(cards, data):
    assert parse_cards(spell(cards)) == cards
    assert parse_cards(", ".join(data.draw(in_words(card)) for card in cards)) == cards


@QUICK
@given(a_move, st.data())
def test_a_move_is_read_back_under_any_spelling_of_its_word(move, data):
    word, space, rest = str(move).partition(" ")
    spelling = data.draw(st.sampled_from(words.MOVE_WORDS.spellings(word))).replace("-", " ")
    assert parse_move(str(move)) == parse_move(f"{spelling}{space}{rest}".upper()) == move


@QUICK
@given(a_replay(), a_note)
def test_a_written_file_is_read_back_the_same_and_fmt_leaves_it_alone(replay, title):
    variant, layout, steps = replay
    text = replay_text(variant, layout, steps, title=title)
    read = parse(text)
    assert (read.variant, read.layout) == (variant, layout)
    assert meaning((read.steps, read.title)) == meaning((steps, title))
    assert respell(text) == text


@settings(QUICK, max_examples=50)
@given(
    a_replay(st.sampled_from("ABCDEFGH")),
    st.sampled_from(["yaml", "flow", "json"]),
    st.sampled_from([30, 200]),
)
def test_fmt_keeps_the_meaning_of_any_layout_and_a_second_run_changes_nothing(replay, style, width):
    text = re.sub("(?<=[0-9JQKA])[♠♣♦♥]", lambda suit: "scdh"[SUITS.index(suit[0])], replay_text(*replay))
    tree = yaml.safe_load(text)
    if style == "json":
        typed = json.dumps(tree, indent=1)
    else:
        typed = yaml.safe_dump(tree, default_flow_style=style == "flow", width=width)
    once = respell(typed)
    assert once != typed
    assert meaning(parse(once)) == meaning(parse(typed))
    assert respell(once) == once
