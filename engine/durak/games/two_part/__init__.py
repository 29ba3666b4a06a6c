"""Games in two parts: cards are first collected, and then shed on one pile."""
