"""A game in progress, shared by the terminal and the browser."""
