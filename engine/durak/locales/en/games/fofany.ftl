## The game

game-fofany = Fofany
    .summary = A game of six-card hands and a stock, of which the deal has come down to us but the play has not.
    .kin = neighbours in the source

## Rules

rule-fofany-play =
    Before the deal, the players agree whether throwing in is compulsory, or voluntary as in Throw-in Durak. Either
    way, the player on the dealer's left leads first.
    .title = Two ways to play

rule-fofany-fofan = The loser is called the fofan.
    .title = The fofan

## Readings

reading-fofany-borrowed-play =
    All the rules of play are borrowed: by default from Compulsory Throw-in, or by choice from Throw-in Durak,
    without its epaulettes and with the player on the dealer's left leading first.
    .reason =
        The source describes the deal and the drawing, and not a word of the play. Compulsory Throw-in is its
        neighbouring section, and the only other game there that needs at least three players.

## Options

option-play = The play
    .is-forced-throw-in = everyone must throw in
    .is-podkidnoy = as in Throw-in Durak
