## The game

game-navalka-five = Five-card Navalka
    .summary = Navalka with hands of five and a stock: beat, add a card, and draw back up to five.
    .kin = played like “the previous variant”

## Rules

rule-navalka-five-deal =
    The pack is cut, and the card that comes to the bottom shows trumps. The pack is then shuffled again, with that
    card in it. Each player is dealt three cards at once, then two; the rest are the stock, face down. The player on
    the dealer's left leads, and nobody may decline to play.
    .title = The cut and the deal

rule-navalka-five-draw =
    At the end of each turn, a player with fewer than five cards draws up to five, while the stock lasts. Nothing is
    drawn between beating and adding: the added card comes from what was already in hand.
    .title = Drawing to five

## Readings

reading-navalka-five-deal = A hand without a trump must be played.
    .reason =
        The source borrows only the play from the other variant, and declining belongs to the deal. Besides, with a
        stock to draw from, a first hand without trumps is no lasting misfortune.

reading-navalka-five-draw = The draw comes after the added card, not between the beat and it.
    .reason = The source says to draw after every turn. We count the beat and the added card as one turn.

reading-navalka-five-as-navalka = The play is that of Navalka.
    .reason =
        The source refers to “the previous variant”, but its sections are out of order. A second catalogue pairs
        this game with Navalka.

## In tables of facts

fact-trump-cut = a card cut before the deal
