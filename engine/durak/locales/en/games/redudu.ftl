## The game

game-redudu = Redudu
    .summary =
        Transfer Durak taken to extremes: everyone has their own trump and stock, and a joker beats several cards at
        once.
    .kin = described as played like it, with own trumps as in Own Trumps

## Rules

rule-redudu-deal =
    Take one pack of 52 cards, two black jokers and a red one for every { $players_for_a_pack } players (round up),
    and deal { $hand } cards each. Turn one card for each player, clockwise: it shows their own trump. Turn one more
    for the table: the common trump. Cut the rest into equal stocks, one for each player and one, with any cards
    left over, for the table; each lies on its trump card. The player on the dealer's left leads.
    .title = The deal

rule-redudu-beat =
    Within a suit the higher card wins. Between suits, a common trump beats any ordinary card; no other suit beats
    it.

rule-redudu-own-trump =
    A defender's own trump beats any ordinary card of another suit, except a common trump. It counts only for its
    owner, and only in defence.
    .title = Own trumps

rule-redudu-jokers =
    A black joker beats one or two ordinary cards. The red joker beats up to three ordinary cards, or a black joker,
    alone or with one ordinary card. The red joker itself is beaten only by a black joker and a common trump
    together.
    .title = The jokers

rule-redudu-transfer =
    After any lead, throw-in or transfer, and before beating again, the defender may add cards of the unbeaten
    cards' rank and pass the attack to the next player, becoming the attacker. Cards already beaten stay on the
    table, and share its fate.
    .title = Any attack may be transferred

rule-redudu-joker-transfer =
    One or more jokers transfer any cards, and then lie there as attack cards that must be beaten too. One transfer
    never mixes jokers and ordinary cards, and once a joker is among the unbeaten cards, only jokers transfer.
    .title = A joker transfers anything

rule-redudu-transfer-limit =
    A transfer has its own limit: the unbeaten ordinary cards may number { $allowance } more than the new defender
    holds, since one of that player's cards might be the red joker. It may take the bout past { $cap } attack cards.
    .title = How much may be transferred

rule-redudu-refill =
    After each bout players draw up to { $hand } cards, the attacker first and the defender last: from their own
    stock, then from the common one, and never from another player's.
    .title = Drawing

rule-redudu-names =
    A joker is a reduda; if a pack's jokers are all of one colour, its blank card serves as the red one. The loser
    is the redudak, and deals next.
    .title = Reduda and redudak

## Readings

reading-redudu-deal = Twelve players at most; the player on the dealer's left leads first.
    .reason =
        The source sets no bound and names no first leader. With several trump suits there is no plain “lowest
        trump”, so we use the seat that starts in its other games.

reading-redudu-deal-2 = Trump suits may coincide.
    .reason = The source never has a card turned again, and from four players on there are not suits enough.

reading-redudu-beat = Within a trump suit, too, only a higher card beats.
    .reason =
        The source has a trump beat “any card”, which would let a low trump beat a high one. It also says that the
        play is like Transfer Durak, where that cannot be.

reading-redudu-jokers = A joker may beat fewer cards than it could; for leading and throwing in, jokers are one rank.
    .reason =
        The source gives each joker's full strength and nothing on attacking with them. Read as exact numbers, they
        would leave the best card in the pack helpless against a single six.

reading-redudu-transfer =
    The chance to transfer ends with the defender's next beat; beaten cards are not cleared away.
    .reason =
        The source allows a throw-in to be transferred and gives no detail. We treat each throw-in as Transfer Durak
        treats a lead.

reading-redudu-joker-transfer = An unbeaten joker can be transferred only by a joker.
    .reason =
        The source says that a transferring joker does not stand in for the card that it transfers, but plays for
        itself. So no ordinary rank matches it.

reading-redudu-transfer-limit = There is no transfer to a player with no cards.
    .reason = The source's count starts from one card, and an empty hand cannot hide a red joker.

reading-redudu-limit = A bout has up to { $cap } attack cards.
    .reason = In Transfer Durak the limit equals a full hand, and here a hand is one card larger.

reading-redudu-as-perevodnoy =
    What the source leaves to Transfer Durak is played as that game is today, with no options.
    .reason = We do not have the source's own description of Transfer Durak.

## In tables of facts

trait-transfer-any = yes, even a throw-in
fact-trump-own-and-common = one for each player, and a common one
fact-deal-many-stocks = { $hand } cards and a stock each, and a common stock

## Faults in a set-up

redudu-no-own-trump = { $name } has no own trump: name it under “trumps”, or give { $name } a stock under “stocks”.
