## The game

game-polsky = Polish Durak
    .summary = Nothing is dealt: players draw blind from a ring of cards, and keep what fails to beat.
    .kin = beat and add; said to come from the West

## Rules

rule-polsky-deal =
    Nobody is dealt a hand. The top card is laid face up in the middle: it shows trumps and starts the pile. The
    other cards are spread round it in a ring, face down. The player on the dealer's left begins by laying a card on
    the trump card, which does not have to be beaten.
    .title = The ring

rule-polsky-lay =
    A player lays one card on the pile for the next player to beat: any card from the hand, or any card of the ring,
    drawn blind and laid whatever it is. If the table is empty, that card starts a new pile.
    .title = Laying a card

rule-polsky-answer =
    The next player beats the top card with one card from the hand or, while the ring lasts, draws from it. A drawn
    card that beats is played. One that does not is picked up, together with the top card. Either way the player
    then lays a card. Simply taking is not allowed while the ring lasts.
    .title = Beat or draw

rule-polsky-take =
    Once the ring is gone, a player either beats and then lays a card, or takes the top three cards of the pile (all
    of it, if there are fewer) and lays nothing. The next player faces the card now on top, even one of their own,
    or leads if the table is empty.
    .title = Taking three

rule-polsky-win =
    Once the ring is gone, the first player with no cards wins and the game ends; there is no loser. An empty hand
    counts for nothing while the ring lasts. If several hands are empty when its last card is drawn, the first of
    them wins, counting clockwise from the player who drew it and starting with that player.
    .title = Winning

## Readings

reading-polsky-answer = There is no taking while the ring lasts.
    .reason =
        At this stage the source describes only picking up the top card together with a drawn one. Taking without
        drawing first appears once the ring is gone.

reading-polsky-take = A pile of fewer than three cards is taken whole, the trump card too.
    .reason = The source does not foresee so small a pile, and gives the trump card no special protection.

reading-polsky-take-2 = A player may take even when able to beat.
    .reason =
        The source speaks of taking by a player who cannot beat, and says that the next one must beat the uncovered
        card, so a stricter reading is possible. But earlier it lets a player with cards in hand draw instead of
        using them, and we keep that freedom to the end.

reading-polsky-win = The first winner ends the game, and nobody wins before the ring is gone.
    .reason =
        The source names a winner and no loser. Everyone starts with an empty hand, so shedding everything can count
        only when there is nothing to draw; ties go by the order of play.

## In tables of facts

fact-trump-ring = the card in the middle of the ring
fact-deal-ring = no hands; the pack lies in a ring

## Faults in a set-up

polsky-over-already = { $name } has no cards and the ring is gone, so the game is over. Add a card or a “stock”.
