## The game

game-navalka = Navalka
    .summary = Beat the top card and add another for your neighbour, on a pile that grows until somebody takes it.
    .alias = Piled-up Durak
    .hallmark = a player dealt no trumps may refuse to play

## In a minute

minute-navalka-deal = Deal out all { $pack } cards; the dealer's last card shows trumps.

## Rules

rule-navalka-decline =
    If you are dealt no trump, you may show your hand and decline to play. Say so in turn, before the first lead. The
    game then ends with no winner and no loser.
    .title = Dealt no trump

## Readings

reading-navalka-decline = If one player declines, the game ends for everybody.
    .reason =
        The compilation lets you decline, but does not say what follows. To play on, the others would need a rule for
        the cards you showed, and it has none.
