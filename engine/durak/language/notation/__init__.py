"""Reading cards, suits and moves as people type them, in any of the languages."""

from durak.language.notation.cards import parse_card, parse_cards, parse_rank, parse_suit
from durak.language.notation.moves import WORDS, parse_move

__all__ = ["WORDS", "parse_card", "parse_cards", "parse_move", "parse_rank", "parse_suit"]
