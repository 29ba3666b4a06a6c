## The game

game-podkidnoy = Throw-in Durak
    .summary = One player defends, and everyone else may throw in more cards to beat.
    .difference = The usual game: everyone throws in
    .alias = Podkidnoy Durak
    .since = mentioned in 1940
