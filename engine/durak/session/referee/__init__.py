"""The referee: whether one move may be made at a table of which only a part is known."""
