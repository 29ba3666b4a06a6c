"""Reading a move. Canonical words are tried before any vocabulary, so that `lead 6♣` loads no messages."""

from collections.abc import Sequence

from durak.games import VERBS
from durak.games.core.verbs import LEAD
from durak.language.notation.cards import Named, Word, cards_among, is_canonical_card, parse_suit, split
from durak.language.notation.words import MOVE_WORDS, PARTICLES, SECOND_WORDS
from durak.model.cards import Cards
from durak.model.errors import UnreadableMove
from durak.model.moves import Move
from durak.model.names import clip, did_you_mean
from durak.model.text import Message, either
from durak.model.verbs import Verb

_LISTING_ORDER = {"cards": 0, "cards-on-targets": 0, "optional-cards": 1, "place": 2, "suit": 2, "nothing": 3}
#: The move words of all games, those that take cards first.
WORDS = tuple(
    sorted(
        (word for word in VERBS if " " not in word), key=lambda word: _LISTING_ORDER[VERBS[word].arguments]
    )
)


def parse_move(text: str) -> Move:
    """A move without its seat: `lead 6♣`, `beats 6c with 8c`, «берёт», `flip 2`."""
    verb, rest = _verb(split(text))
    word = verb.word
    match verb.arguments:
        case "nothing" | "optional-cards" if not rest:
            return Move(word)
        case "nothing":
            raise UnreadableMove(Message("notation-nothing-follows", word=word))
        case "place":
            if len(rest) != 1 or not (rest[0].folded.isdecimal() and len(rest[0].folded) < 4):
                raise UnreadableMove(Message("notation-lacks-place", word=word))
            return Move(word, place=int(rest[0].folded))
        case "suit":
            if len(rest) != 1:
                raise UnreadableMove(Message("notation-lacks-one-suit", word=word))
            return Move(word, suit=parse_suit(rest[0].typed))
    return _with_cards(verb, rest)


def _verb(words: list[Word]) -> tuple[Verb, list[Word]]:
    """The verb that the words begin with, and the words after it."""
    word, rest = _move_word(words)
    if rest and word in SECOND_WORDS and not is_canonical_card(rest[0]):
        longer = SECOND_WORDS[word].get(rest[0].folded)
        if longer and (len(rest) == 1 or VERBS[longer].arguments != "nothing"):
            return VERBS[longer], rest[1:]
    return VERBS[word], rest


def _move_word(words: list[Word]) -> tuple[str, list[Word]]:
    if words and words[0].folded in WORDS:
        return words[0].folded, words[1:]
    for length in (2, 1):
        if found := MOVE_WORDS.get("-".join(word.folded for word in words[:length])):
            return found, words[length:]
    typed = words[0].typed if words else ""
    fault = Message("notation-not-a-move-word", typed=clip(typed), words=either(WORDS))
    raise UnreadableMove(fault + did_you_mean(typed, MOVE_WORDS.words))


def _with_cards(verb: Verb, rest: list[Word]) -> Move:
    word, particles = verb.word, [_particle(item) for item in rest]
    if particles[:1] == ["with"] or (word == LEAD.word and particles[:1] == ["from"]):
        return Move(word, _cards(_named(word, rest[1:])))
    if verb.arguments != "cards-on-targets":
        return Move(word, _cards(_named(word, rest)))
    if "with" in particles:
        at = particles.index("with")
        return Move(word, _cards(_named(word, rest[at + 1 :])), _cards(_named(word, rest[:at])))
    return _by_case(word, _named(word, rest))


def _particle(word: Word) -> str | None:
    if is_canonical_card(word):
        return None
    return "with" if word.folded == "with" else PARTICLES.get(word.folded)


def _by_case(word: str, named: list[Named]) -> Move:
    """«Бьёт шестёрку восьмёркой». A card in signs, which shows no case, takes the part that is left."""
    cases = {item.case for item in named}
    if cases == {"beaten"} or len(cases) == 3:
        raise UnreadableMove(Message("notation-unclear-beat"))
    beaten = "beaten" if "beaten" in cases else None if "beating" in cases else "neither"
    return Move(
        word,
        tuple(item.card for item in named if item.case != beaten),
        tuple(item.card for item in named if item.case == beaten),
    )


def _named(word: str, words: Sequence[Word]) -> list[Named]:
    if not (named := cards_among(words)):
        raise UnreadableMove(Message("notation-lacks-card", word=word))
    return named


def _cards(named: Sequence[Named]) -> Cards:
    return tuple(item.card for item in named)
