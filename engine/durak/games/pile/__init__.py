"""Games in which a player beats the top card and adds another, on a pile that is never discarded."""
