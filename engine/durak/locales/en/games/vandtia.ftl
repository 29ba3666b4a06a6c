## The game

game-vandtia = Vändtia
    .summary = Shithead's likely Swedish parent: a ten turns the pile away, and no card is played blind.
    .hallmark = playing a face-up card turns up the one under it
    .since = probably the late 1970s

## In a minute

minute-vandtia-deal =
    From a pack of 52, everyone gets three cards face down, three face up on top of them, and three in hand.
minute-vandtia-first = Swap any hand cards with your face-up ones; then the player on the dealer's left starts.
minute-vandtia-turn-up = When hand and stock are gone, play your face-up cards, and turn up the card under each.

## Rules

rule-vandtia-deal =
    Two to five play, with 52 cards. Deal everyone, one at a time, three cards face down, a face-up card on each of
    them, and three in hand. Nobody looks at face-down cards. The rest is the stock.
    .title = The deal

rule-vandtia-first = The player on the dealer's left starts, and play goes clockwise.
    .title = Who starts

rule-vandtia-face-up =
    Once hand and stock are gone, play your face-up cards, never in the same move as hand cards. If you take the pile,
    your row stays as it is, and you play out the new hand first.
    .title = Face-up cards

rule-vandtia-turn-up =
    When you play a face-up card, turn up the card under it. Equal face-up cards may go together, but one that you
    have just turned up waits for your next move. Nothing is played blind.
    .title = The card underneath

## Readings

reading-vandtia-players = Up to five can play.
    .reason = The limit is ours. Each player needs nine cards, and 52 are not enough for six.

reading-vandtia-together = Equal face-up cards may go together, but not with one that the same move turns up.
    .reason =
        Pagat's account leaves this open. We treat the row like a hand, where a card just drawn also waits for the
        next move.

## Faults in a set-up

vandtia-uncovered =
    { $name } has a face-down card with no face-up card to lie on it. Give { $name } no more cards in “down” than in
    “up”, and with “opening” three at most.
