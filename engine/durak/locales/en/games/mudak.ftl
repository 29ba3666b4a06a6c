## The game

game-mudak = Mudak
    .summary = Match or top the pile from three face-up cards; when you cannot, gamble on a face-down one.
    .alias = Govnyuk
    .kin = reads like a garbled retelling
    .hallmark = a ten clears away the cards under it, and stays

## In a minute

minute-mudak-deal =
    { minute-shedding-packs } everyone gets { COUNT($up) } face up and { COUNT($down) } face down, and no hand.
minute-mudak-open =
    The player on the dealer's left starts a pile with any card; { LOWERCASE(shedding-direction) }
minute-mudak-follow =
    { $sevens ->
        [true]
            Match the top card's rank, in any suit, if you can; if not, go higher (on a seven, lower); failing that,
            risk a face-down card.
       *[false]
            Match the top card's rank, in any suit, if you can; if not, go higher; failing that, risk a face-down
            card.
    }
minute-mudak-fail = If your card is too low, the whole pile goes face down into your reserve.
minute-mudak-refill = After each move, replace the cards you played: from your reserve first, then from the stock.
minute-mudak-ten = Twos and tens go on anything, and a ten sends the cards under it to the discard.
minute-mudak-four = Complete four of a rank in a row, and the whole pile is discarded; you start a new one.

## Rules

rule-mudak-deal =
    Deal everyone three rows of { COUNT($row) }, one at a time: face down, face up, face down. Nobody holds a hand or
    looks at face-down cards. The rest is the stock.
    .title = The deal

rule-mudak-swap =
    If there is a stock, each player in turn may swap one face-up card for its top card. The old card goes under the
    stock.
    .title = The swap

rule-mudak-open =
    The player on the dealer's left begins. { shedding-direction } Start a pile with any one card, face up or
    face down.
    .title = Starting a pile

rule-mudak-follow =
    If you have face-up cards of the top card's rank, you must play one or more.
    { $sevens ->
        [true] If not, you must play one higher face-up card (on a seven, a lower one).
       *[false] If not, you must play one higher face-up card.
    }
    With neither, play any one card, face up or face down.
    { $jokers ->
        [true] You may always play one face-up two, ten or joker instead.
       *[false] You may always play one face-up two or ten instead.
    }
    .title = What to play

rule-mudak-flip = Flip a face-down card onto the pile, unseen. It counts like any other.
    .title = Playing blind

rule-mudak-fail =
    If your card is too low, take the whole pile. Turn it over and put it under your reserve, your own face-down
    heap. The next player starts a new pile.
    .title = Too low

rule-mudak-ten =
    A ten goes on anything. Discard everything under the tens you play. They stay for the next player, unless they
    complete a four.
    .title = Tens

rule-mudak-refill =
    After each move, draw until you have { COUNT($up) } face up, then { COUNT($down) } face down: from the top of your
    reserve first, then from the stock.
    .title = Drawing

rule-mudak-dealer = Choose each game's dealer by lot or freely. Cutting is optional.
    .title = Who deals

rule-mudak-cap = The loser is the mudak. In Britain, it is said, they wear a blue cap until another loses.
    .title = The loser's cap

## Readings

reading-mudak-deal = Nobody has a hand: you see only face-up cards.
    .reason =
        The Mudak entry speaks of cards “in hand” only when it gives the aim. And it has a played card “turn out” too
        low, as if its owner had not seen it.

reading-mudak-swap = Each player swaps once, and the old card goes under the stock.
    .reason =
        The Mudak entry lets you swap any of your three cards, but does not say how often, or where the old one goes.

reading-mudak-follow =
    “Higher” goes by rank alone. A ten is higher than a nine, a two is higher than nothing, and a joker never
    counts. Where a seven calls for a lower card, a two is one.
    .reason = The Mudak entry says that you may always play a two, a ten or a joker, not that you must.

reading-mudak-reserve = A taken pile is turned over and goes under your reserve, and you draw from the top.
    .reason =
        The Mudak entry says only that the cards are stacked face down and drawn later. It gives no order, so we bring
        them back as they were played.

reading-mudak-refill = You draw from your reserve before the stock.
    .reason = The Mudak entry has players draw from both, and does not say which comes first.

reading-mudak-four = The four must lie together on top of the pile. More than four count too, and so do tens.
    .reason =
        The Mudak entry speaks of completing four cards of a rank. It does not say that they are in a row, or what a
        fifth card or four tens would do.

## In tables of facts

trait-take-reserve = everything, into a face-down reserve
fact-deal-mudak = 3 cards face up and 6 face down, no hand
