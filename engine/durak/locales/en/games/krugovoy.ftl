## The game

game-krugovoy = Round Durak
    .summary =
        You beat the card that your neighbour has just beaten with, or take one card from the bottom of the pile.
    .kin = called a modification of it
    .since = said to date from the 18th century

## In a minute

minute-krugovoy-take =
    If you do not beat, take only the bottom card: the next player has to beat the same top card, or leads if none
    is left.
minute-krugovoy-last-answer =
    The last player left may still beat the card on the table, and draws the game by doing so with their last card.

## Rules

rule-krugovoy-take =
    A player who does not beat takes one card, the bottom one. The next player has to beat the same top card. If the
    last card of the pile is taken, the next player leads.
    .title = Taking the bottom card
