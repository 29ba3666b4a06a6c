## The game

game-krugovoy = Round Durak
    .summary =
        Each player must beat the card that the last one beat with, and whoever cannot takes just the bottom card of
        the pile.
    .kin = called a modification of it

## Rules

rule-krugovoy-take =
    A player who does not beat takes only the bottom card of the pile, and the next player faces the same top card.
    If the pile is taken away to its last card, the player after the last taker leads.
    .title = Taking the bottom card
