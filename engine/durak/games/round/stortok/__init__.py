"""Stortok: two trump suits, and a pile that is never discarded."""
