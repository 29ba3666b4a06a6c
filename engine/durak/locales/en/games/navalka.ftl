## The game

game-navalka = Navalka
    .summary = Beat the top card and add another for your neighbour, on a pile that grows until somebody takes it.
    .alias = Piled-up Durak

## Rules

rule-navalka-decline =
    Before the first lead, each player who was dealt no trump says in turn whether they will play. One who declines
    shows their cards, and the game ends with no winner and no loser.
    .title = Dealt no trump

## Readings

reading-navalka-decline = Declining ends the game for everybody.
    .reason =
        The source gives the right to decline, but not what follows. Playing on would need a rule for the cards that
        were shown, and it has none.
