"""Games in which each beating card must be beaten in turn, round the table."""
