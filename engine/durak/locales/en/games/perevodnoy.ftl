## The game

game-perevodnoy = Transfer Durak
    .summary = Throw-in Durak in which a defender who has the attack's rank may pass the whole attack on.
    .alias = Perevodnoy Durak
