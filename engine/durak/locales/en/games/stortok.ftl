## The game

game-stortok = Stortok
    .summary = You beat the top card or take the whole pile, with two trump suits and no discard.
    .kin = each beats the last card, or takes the whole pile
    .since = described in a book of 1847

## In a minute

minute-stortok-aim = Get rid of your cards: the last player left holding any is the stortok, the “great fool”.
minute-stortok-deal =
    { $book ->
        [1858] Deal out a whole pack of 52: the last card shows the high trumps, and the dealer starts.
       *[1847]
            Deal five cards each from a pack of 36 and turn up the next for the high trumps; the player on the dealer's
            left starts.
    }
minute-stortok-trumps =
    The other suit of that colour is low trumps. A card is beaten by a higher one of its suit, a plain suit by any
    trump, and a low trump by any high one.
minute-stortok-draw = Draw one card after every card that you play, while the stock lasts.
minute-stortok-round = When everyone has played to the round, whoever played last lays any card on top to begin another.
minute-stortok-take =
    If you cannot beat, or would rather not, take the whole pile, and { $book ->
        [1858] the next player leads.
       *[1847] the player before you leads.
    }

## Rules

rule-stortok-deal =
    { $book ->
        [1858]
            Take a pack of 52 cards, two to ace. Starting on the dealer's left, deal each player three cards together,
            and then all the rest one at a time. The last card is shown, and stays with whoever gets it: its suit is
            the high trumps. The dealer leads first, and play goes clockwise.
       *[1847]
            Take a pack of 36 cards, six to ace. Starting on the dealer's left, deal each player three cards together,
            and then two. Turn up the next card: its suit is the high trumps. The rest, the stock, lie face down across
            it. The player on the dealer's left leads first, and play goes clockwise.
    }
    .title = The deal

rule-stortok-trumps =
    The suit that was shown is the high trumps, and the other suit of its colour is the low trumps. A higher card beats
    a lower one of the same suit. { ranks-in-order } Any low trump beats the two plain suits, and any high trump beats
    all three other suits.
    .title = Two trump suits

rule-stortok-draw =
    While the stock lasts, draw one card after every card that you play, however many you hold. Nobody draws after
    taking.
    .title = Drawing

rule-stortok-round =
    A round is over once everyone who was in the game when it began has played a card to it. The pile stays, and
    whoever played last begins another round by laying any one card on top.
    .title = Round upon round

rule-stortok-take =
    A player who cannot beat, or would rather not, takes the whole pile: nothing is ever discarded. { $book ->
        [1858] There are no rounds, so the pile grows until somebody takes it. Then the next player leads.
       *[1847] The player before the taker leads next.
    }
    .title = Taking the pile

rule-stortok-out =
    { $book ->
        [1858] A player who plays their last card is out at once, and is skipped from then on.
       *[1847]
            A player who has no cards left, and none to draw, is out at once. If they would have begun a new round, the
            next player does. If they would have led after a take, the nearest player before them who is still in does.
    }

## Readings

reading-stortok-players = Two to five play, by the book of 1858 too.
    .reason = We carry the number over from the older game, so that either can be chosen at the same table.

reading-stortok-round = If the player who closed a round has gone out, the next player begins the new one.
    .reason = Somebody must, and in the other round games too the lead passes on from a player who is out.

reading-stortok-leader = If the player before the taker is out, the nearest one before them who is still in leads.
    .reason = So the taker is again the first to answer, just as when nobody is out.

## In tables of facts

fact-trump-two-under-stock = two suits: that of the card under the stock, and the other of its colour
fact-trump-two-last-card = two suits: that of the last card dealt, and the other of its colour

## For the referee

granted-round-over = This is for a player who is to begin a new round, everyone having played to the last.

## Options

option-book = Whose rules
    .is-1847 = Lindskog's, 1847: 36 cards, a stock and rounds
    .is-1858 = Öberg's, 1858: 52 cards, all dealt, and no rounds
