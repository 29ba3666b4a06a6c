## The game

game-podkidnoy = Throw-in Durak
    .summary = Everyone may throw in cards against the defender, even after the defender has given up.
    .alias = Podkidnoy Durak
