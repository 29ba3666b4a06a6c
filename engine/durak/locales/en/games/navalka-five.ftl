## The game

game-navalka-five = Five-card Navalka
    .summary = Navalka with hands of five and a stock: beat, add a card, and draw back up to five.
    .kin = played like “the previous variant”

## In a minute

minute-navalka-five-deal =
    Cut a pack of { $pack } for trumps, shuffle again, and deal { COUNT($hand) } each; the rest is the stock.
minute-navalka-five-draw = At the end of your turn, draw until you hold { COUNT($hand) }, while the stock lasts.

## Rules

rule-navalka-five-deal =
    Take a pack of { pack-and-ranks }, and cut it: the card that comes to the bottom shows trumps. Shuffle it back
    in. Deal everyone { COUNT($first) } at once, then { COUNT($second) } more, and put the rest face down as the
    stock. The player on the dealer's left leads first, and play goes clockwise.
    .title = The cut and the deal

rule-navalka-five-draw =
    At the end of your turn, draw until you hold { COUNT($hand) }, while the stock lasts. Do not draw between beating
    and adding: add a card that you already hold.
    .title = Drawing

## Readings

reading-navalka-five-deal = You may not decline to play, even with no trump in your hand.
    .reason =
        The compilation borrows only the play from the other variant, and declining belongs to the deal. Besides, here
        you may still draw trumps from the stock.

reading-navalka-five-pack = The pack, the number of players and the first lead are as in Navalka.
    .reason = The section gives none of them. We take them from the game whose play we think it borrows.

reading-navalka-five-draw = You draw after adding, not between the beat and the added card.
    .reason = The compilation says to draw after every turn. We count the beat and the added card as one turn.

reading-navalka-five-as-navalka = The play is the same as in Navalka.
    .reason =
        The compilation refers to “the previous variant”, but its sections are out of order: in our copy the one
        before is Whole-pack Durak. The shram.kiev.ua catalogue pairs a five-card game with Navalka, so that is our
        guess.

## In tables of facts

fact-trump-cut = a card cut before the deal
