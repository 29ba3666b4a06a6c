"""Redudu: Transfer Durak with own trumps, own stocks and three mighty jokers."""
