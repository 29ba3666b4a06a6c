## The game

game-durak = Modern Durak
    .summary = The basic modern game: six cards each, and the attacker alone may throw in more.
