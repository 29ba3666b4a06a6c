## The game

game-mudak = Mudak
    .summary = Match or top the pile from three face-up cards; when you cannot, gamble on a face-down one.
    .alias = Govnyuk
    .kin = reads like a garbled retelling

## Rules

rule-mudak-deal =
    Each player is dealt three rows of three cards, one card at a time: face down, face up, and face down again.
    Nobody has a hand, and nobody may look at a face-down card, not even its owner. The rest of the pack is the
    stock. The player on the dealer's left starts.
    .title = The deal

rule-mudak-swap =
    Before play, if there is a stock, each player in turn may exchange one face-up card for the top card of the
    stock, or pass. The card given up goes under the stock.
    .title = The exchange

rule-mudak-open = A pile is started with any one card: a face-up one, or a face-down one flipped unseen.
    .title = Starting a pile

rule-mudak-follow =
    A player with face-up cards of the top card's rank must play one or more of them. Failing that, they must play
    one higher face-up card. Failing that, they play any one card, face up or face down. One face-up two, ten or
    joker may always be played instead.
    .title = What you must play

rule-mudak-flip =
    A face-down card is chosen unseen and turned over onto the pile, where it counts like any other. The examples
    number a player's face-down cards from 1, in the order dealt.
    .title = Playing blind

rule-mudak-fail =
    Whoever plays a card that is too low takes the whole pile with it, turns it face down and puts it under their
    reserve, a private heap beside their rows. The pile's bottom card will come up first, and the failed card last.
    The next player starts a new pile.
    .title = A card that is too low

rule-mudak-ten =
    A ten goes on any card. Unless they make four of a rank, the tens just played send all the cards under them to
    the discard and stay on the table, and the next player plays on them.
    .title = Tens

rule-mudak-refill =
    After every card played or flipped, the player fills up to three face-up cards and then to six face-down ones,
    from the top of their reserve and, once that is empty, from the stock. The first new face-down card takes the
    place of the one flipped; others go at the end; a gap left unfilled closes.
    .title = Filling the rows

rule-mudak-dealer = The dealer is chosen afresh for every game, by lot or by wish. Cutting the pack is optional.
    .title = Who deals

rule-mudak-cap =
    The loser is called by the name of the game. In Britain, the source has heard, the loser wears a blue cap until
    somebody else loses.
    .title = The loser's name and cap

## Readings

reading-mudak-deal = There is no hand: a player sees only face-up cards.
    .reason =
        The source speaks of cards “in hand” only in stating the aim, and has a played card “turn out” too low, as
        if its owner had not seen it.

reading-mudak-swap = One exchange each; the old card goes under the stock.
    .reason = The source lets a player exchange any of the three, and says neither how often nor where it goes.

reading-mudak-follow =
    “Higher” goes by rank alone: a ten is higher than a nine, a two is higher than nothing, and a joker never
    counts. Under the sevens option, a two is among the cards below a seven.
    .reason = The source says that these cards may always be played, not that they must be.

reading-mudak-refill = The reserve is used before the stock.
    .reason = The source has players refill from both, and gives no order.

## In tables of facts

trait-take-reserve = everything, into a face-down reserve
fact-deal-mudak = 3 cards face up and 6 face down, no hand
