"""What the computer works out by playing: exact endings, its own moves, and simulations."""
