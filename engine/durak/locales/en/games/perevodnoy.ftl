## The game

game-perevodnoy = Transfer Durak
    .summary = Throw-in Durak in which the defender may pass the attack on with a card of the same rank.
    .difference = An attack can also be passed on
    .alias = Perevodnoy Durak
    .since = said to date from the mid 20th century
