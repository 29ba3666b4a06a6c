## The game

game-redudu = Redudu
    .summary =
        Transfer Durak with more of everything: your own trump suit, your own stock, and jokers that beat two or
        three cards at once.
    .kin = described as played like it, with own trumps as in Own Trumps
    .hallmark = a joker beats several cards at once, or transfers any attack
    .since = said to have been invented in the 1970s

## In a minute

minute-redudu-aim = Get rid of your cards: the last player left holding any loses.

minute-redudu-deal =
    Deal { COUNT($hand) } each from 52 cards and three jokers (a pack for every { $players_for_a_pack } players);
    turn up a trump for each player and a common one, and share out the rest on top of them as stocks.

minute-redudu-lead =
    The player on the dealer's left starts, leading one card, or several of one rank, to the next player; everyone
    but that defender may throw in ranks that are on the table, up to { COUNT($cap) } in all.

minute-redudu-beat =
    Beat each card with a higher one of its suit, with your own trump, or with a common trump, which is stronger.

minute-redudu-jokers = A black joker beats two cards at once, and the red joker three.

minute-redudu-transfer =
    Instead of beating a lead or a throw-in, you may pass it to the next player by adding a card of its rank, or a
    joker.

minute-redudu-take = Beat everything, and it is discarded and you lead; otherwise take it all and miss your lead.

minute-redudu-refill = Then everyone draws back up to { COUNT($hand) }: from their own stock, then from the common one.

## Rules

rule-redudu-deal =
    For every { $players_for_a_pack } players or fewer, take a pack of 52 cards, two to ace, with two black jokers
    and a red one. Deal { COUNT($hand) } each. Turn up a card for each player, clockwise: its suit is their own
    trumps. Turn up one more for the common trumps. Suits may coincide. { joker-is-not-turned } Cut the rest into
    equal stocks, one on each turned card; any odd cards go to the common stock. The player on the dealer's left
    leads first, and play goes clockwise.
    .title = The deal

rule-redudu-beat =
    A higher card beats a lower one of the same suit; an equal card does not. { ranks-in-order } A common trump
    beats any card of another suit. Only the jokers are stronger.

rule-redudu-own-trump =
    When you defend, your own trump beats any card of another suit, except a common trump. When you attack with it,
    it is a plain card.
    .title = Own trumps

rule-redudu-jokers =
    A black joker beats one or two ordinary cards, that is, any but jokers. The red joker beats up to three ordinary
    cards, or a black joker, alone or with one ordinary card. To beat the red joker you need a black joker and a
    common trump together. For leading and throwing in, all jokers are one rank.
    .title = Jokers

rule-redudu-defend =
    The defender beats the attack cards in any order, one card on each, except where jokers are played.
    { when-all-are-beaten }

rule-redudu-limit =
    No lead or throw-in may take the attack past { COUNT($cap) } in a bout, or leave more unbeaten cards than the
    defender holds.

rule-redudu-transfer =
    After any lead, throw-in or transfer, and before beating another card, the defender may transfer: add one or
    more cards of the unbeaten cards' rank and become the attacker. The next player now defends. Cards already
    beaten stay on the table, to be discarded or taken with the rest.
    .title = Transferring

rule-redudu-joker-transfer =
    One or more jokers transfer any attack, and must then be beaten too. You cannot transfer with jokers and
    ordinary cards together. Once an unbeaten joker is on the table, only jokers transfer.
    .title = Transferring with a joker

rule-redudu-transfer-limit =
    A transfer may leave up to { COUNT($allowance) } more to beat than the new defender holds, not counting jokers:
    that player might have the red joker. It may also take the attack past { COUNT($cap) }. You cannot transfer to
    someone with no cards.
    .title = How much may be transferred

rule-redudu-refill =
    After each bout, all draw up to { COUNT($hand) }: { $refill ->
        [transferer] first whoever led or last transferred,
       *[leader] first whoever led, even if they ended up defending,
    } then the others clockwise, the defender last. Draw from your own stock, then the common one, never another's.
    .title = Drawing

rule-redudu-names =
    A joker is a reduda; if a pack's jokers are all of one colour, its blank card serves as the red one. The loser
    is the redudak, and deals next.
    .title = Reduda and redudak

## Readings

reading-redudu-deal = Twelve players at most; the player on the dealer's left leads first.
    .reason =
        The compilation allows any number and names no first leader. With several trump suits there is no plain
        “lowest trump”, so we use the seat that starts in its other games.

reading-redudu-deal-2 = Trump suits may coincide.
    .reason = The compilation never has a card turned again, and from four players on there are not suits enough.

reading-redudu-beat = Within a trump suit, too, only a higher card beats.
    .reason =
        The compilation has a trump beat “any card”, which would let a low trump beat a high one. It also says that the
        play is like Transfer Durak, where that cannot be.

reading-redudu-jokers = A joker may beat fewer cards than it could; for leading and throwing in, jokers are one rank.
    .reason =
        The compilation gives each joker's full strength and nothing on attacking with them. Read as exact numbers, they
        would leave the best card in the pack helpless against a single six.

reading-redudu-transfer =
    The chance to transfer ends with the defender's next beat; beaten cards are not cleared away.
    .reason =
        The compilation allows a throw-in to be transferred and gives no detail. We treat each throw-in as Transfer Durak
        treats a lead.

reading-redudu-joker-transfer =
    An unbeaten joker can be transferred only by a joker, and one transfer never mixes jokers with ordinary cards.
    .reason =
        The compilation says that a transferring joker does not stand in for the card that it transfers, but plays for
        itself. So no ordinary rank matches it.

reading-redudu-transfer-limit =
    There is no transfer to a player with no cards. The limit for a bout does not bind a transfer.
    .reason = The compilation's count starts from one card and has no end, and an empty hand cannot hide a red joker.

reading-redudu-limit = A bout has up to seven cards in the attack.
    .reason = In Transfer Durak the limit equals a full hand, and here a hand is one card larger.

reading-redudu-draw =
    The last bout is played to its end, and may be drawn. This overrides the compilation's sentence that the first
    player without cards wins.
    .reason =
        Taken at its word, that sentence gives the game to an attacker whose last cards are then beaten with the
        defender's last. But nobody is left to be its loser, and Rozaliev and Pagat call such an ending a draw in the
        modern game.

reading-redudu-as-perevodnoy =
    What the compilation leaves to Transfer Durak is played as that game usually is today.
    .reason = We do not have the compilation's own description of Transfer Durak.

## In tables of facts

fact-trump-own-and-common = one for each player, and a common one
fact-deal-many-stocks = { $hand } cards and a stock each, and a common stock

## Faults in a set-up

redudu-no-own-trump = { $name } has no own trump: name it under “trumps”, or give { $name } a stock under “stocks”.
