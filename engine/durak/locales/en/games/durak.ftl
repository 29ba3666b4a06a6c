## The game

game-durak = Modern Durak
    .summary = Today's game without its extras: only the attacker throws in, and nobody transfers.
    .difference = Basic: only the attacker throws in
