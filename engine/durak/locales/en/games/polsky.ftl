## The game

game-polsky = Polish Durak
    .summary = Nothing is dealt: you draw blind from a ring of cards, and keep what fails to beat.
    .kin = beat and add; said to come from the West

## In a minute

minute-polsky-deal =
    Turn up one card for trumps and spread the rest of the { $pack } round it, face down; nobody is dealt a hand.
minute-polsky-first =
    The player on the dealer's left lays a card from this ring on the trump card; play goes clockwise.
minute-polsky-answer =
    Use a card from your hand or draw one blind from the ring; if the drawn card fails, pick up both it and the top
    card.
minute-polsky-lay = Either way, lay one more card, from your hand or the ring, for the next player to beat.
minute-polsky-take =
    Once the ring is gone, { $must_beat ->
        [true] beat if you can; if you cannot,
       *[false] if you do not beat,
    } take the top { COUNT($takes) } and lay nothing.
minute-polsky-win = When the ring is gone, the first player with no cards wins.

## Rules

rule-polsky-deal =
    Take a pack of { pack-and-ranks }. Turn the top card up in the middle: it shows trumps and starts the pile.
    Spread the rest round it in a ring, face down. Nobody is dealt a hand. The player on the dealer's left lays the
    first card on the trump card, and need not beat it. Play goes clockwise.
    .title = The ring

rule-polsky-lay =
    Lay one card on the pile for the next player to beat: any card from your hand, or one drawn blind from the ring,
    whatever it turns out to be. On an empty table it starts a new pile. Nothing is ever discarded.
    .title = Laying a card

rule-polsky-answer =
    While the ring lasts, you may not simply take. Beat the top card with one from your hand, or draw any card from
    the ring. If the drawn card beats, play it. If not, pick up both it and the top card. Whichever happens, you then
    lay a card for the next player.
    .title = Beat or draw

rule-polsky-take =
    With nothing left to draw, either beat and lay a card, or take the top { COUNT($takes) } and lay nothing. If the
    pile has fewer, take it all. { $must_beat ->
        [true] You may take only when nothing in your hand beats.
       *[false] You may take even when you could beat.
    } The next player has to beat the card now on top,
    even if they laid it themselves; if you left nothing, they lead.
    .title = When the ring is gone

rule-polsky-win =
    Once the ring is gone, the first player with no cards wins and the game ends; there is no loser. Until then an
    empty hand wins nothing. If several hands are empty when the ring's last card is drawn, the first of them wins,
    counting clockwise and starting with the player who drew it.
    .title = Winning

## Readings

reading-polsky-answer = You may not simply take while the ring lasts.
    .reason =
        At this stage the compilation describes only picking up the top card together with a drawn one. Taking without
        drawing first appears once the ring is gone.

reading-polsky-take = A pile of fewer than three cards is taken whole, the trump card too.
    .reason = The compilation does not mention so small a pile, and does not say that the trump card stays.

reading-polsky-take-2 = By default you may take even when you could beat. The duty to beat is an option.
    .reason =
        In the compilation it is a player who cannot beat that takes, and the next one must beat the uncovered card,
        so a stricter reading is possible. But earlier it lets you draw instead of using the cards in your hand, and
        we keep that freedom to the end.

reading-polsky-win = The first winner ends the game, and nobody wins before the ring is gone.
    .reason =
        The compilation names a winner and no loser. Everyone starts with an empty hand, so having no cards can count
        only when there is nothing to draw. Ties go by the order of play.

## In tables of facts

fact-trump-ring = the card in the middle of the ring
fact-deal-ring = no hands; the pack lies in a ring

## Faults in a set-up

polsky-over-already = { $name } has no cards and the ring is gone, so the game is over. Add a card or a “stock”.
