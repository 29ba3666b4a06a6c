"""What all games share: positions, options, dealing, and the common rules."""
