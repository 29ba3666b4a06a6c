"""Mustamaija: leads of one suit, and a queen of spades that can only be passed on."""
