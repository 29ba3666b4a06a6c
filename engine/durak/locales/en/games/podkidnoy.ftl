## The game

game-podkidnoy = Throw-in Durak
    .summary = One player defends, and everyone else may throw in more cards to beat.
    .alias = Podkidnoy Durak
