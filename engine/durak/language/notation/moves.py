"""Reading a move."""

from collections.abc import Sequence

from durak.language.notation.cards import Named, Word, cards_among, split
from durak.language.notation.words import PARTICLES, VERBS
from durak.model.cards import Cards
from durak.model.errors import UnreadableMove
from durak.model.moves import TAKE_ALL, Move
from durak.model.names import clip, did_you_mean
from durak.model.text import Message, either

_BARE = ("pass", "draw", "decline")
_WITH_CARDS = ("lead", "beat", "add", "transfer", "show", "swap", "expose", "play")
WORDS = (*_WITH_CARDS, "take", "flip", *_BARE)


def parse_move(text: str) -> Move:
    """A move without its seat: `lead 6♣`, `beats 6c with 8c`, «берёт», `flip 2`."""
    word, rest = _verb(split(text))
    particles = [PARTICLES.get(item.folded) for item in rest]
    if word == "flip":
        return Move(word, place=_place(rest))
    if word in _BARE and rest:
        raise UnreadableMove(Message("notation-nothing-follows", word=word))
    if word == "take" and particles == ["all"]:
        return TAKE_ALL
    if word not in _WITH_CARDS and not rest:
        return Move(word)
    if particles[:1] == ["with"] or (word == "lead" and particles[:1] == ["from"]):
        return Move(word, _cards(_named(word, rest[1:])))
    if word != "beat":
        return Move(word, _cards(_named(word, rest)))
    if "with" in particles:
        at = particles.index("with")
        return Move(word, _cards(_named(word, rest[at + 1 :])), _cards(_named(word, rest[:at])))
    return _beat_by_case(_named(word, rest))


def _verb(words: list[Word]) -> tuple[str, list[Word]]:
    for length in (2, 1):
        if verb := VERBS.get("-".join(word.folded for word in words[:length])):
            return verb, words[length:]
    typed, known = words[0].typed if words else "", either(WORDS)
    fault = Message("notation-not-a-move-word", typed=clip(typed), words=known)
    raise UnreadableMove(fault + did_you_mean(typed, VERBS.words))


def _beat_by_case(named: list[Named]) -> Move:
    """«Бьёт шестёрку восьмёркой». A card in signs, which shows no case, takes the part that is left."""
    cases = {item.case for item in named}
    if cases == {"beaten"} or len(cases) == 3:
        raise UnreadableMove(Message("notation-unclear-beat"))
    beaten = "beaten" if "beaten" in cases else None if "beating" in cases else "neither"
    return Move(
        "beat",
        tuple(item.card for item in named if item.case != beaten),
        tuple(item.card for item in named if item.case == beaten),
    )


def _named(word: str, words: Sequence[Word]) -> list[Named]:
    if not (named := cards_among(words)):
        raise UnreadableMove(Message("notation-lacks-card", word=word))
    return named


def _cards(named: Sequence[Named]) -> Cards:
    return tuple(item.card for item in named)


def _place(rest: Sequence[Word]) -> int:
    if len(rest) != 1 or not (rest[0].folded.isdecimal() and len(rest[0].folded) < 4):
        raise UnreadableMove(Message("notation-lacks-place"))
    return int(rest[0].folded)
