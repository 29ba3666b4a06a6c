## The game

game-paskahousu = Paskahousu
    .summary =
        A Finnish ladder of ranks: court cards wait for a seven, aces for a court card, and only a two goes on a two.
    .hallmark = court cards go only on a seven or higher, and only a two goes on a two
    .kin = Pagat calls the two relatives

## In a minute

minute-paskahousu-first =
    Deal five each from a pack of 52; whoever has most threes (or the lowest rank dealt) starts by playing them all.
minute-paskahousu-play =
    Play one or more cards of a rank, as high as the top card or higher, then draw until you hold five.
minute-paskahousu-courts = Jacks, queens and kings need at least a seven under them, and aces need one of those three.
minute-paskahousu-clear =
    A ten on a lower card, an ace on a court card, or four of a rank in a row clears the pile, and you play again.
minute-paskahousu-twos = A two goes on anything but a ten or an ace; on a two, ten or ace only the same rank goes.
minute-paskahousu-take =
    Instead of playing, take the pile, or try the top card of the stock and take both if it does not go.

## Rules

rule-paskahousu-deal =
    Two to six play, with 52 cards. Deal two to each, two more, then one. The rest is the stock. Suits do not matter;
    ranks run from three up to ace, then two.
    .title = The deal

rule-paskahousu-first =
    Find the lowest rank that anybody holds. Whoever has most of it starts, and must play them all. A tie goes to the
    first from the dealer's left.
    .title = The first move

rule-paskahousu-play =
    Play one or more cards of one rank onto the pile, as high as its top card or higher, within the limits below. Any
    rank may start a pile.
    .title = Your turn

rule-paskahousu-courts = The court cards (jack, queen and king) do not go on a three, four, five or six.
    .title = Court cards

rule-paskahousu-tens =
    A ten goes on any card from three to nine, and burns the pile: discard it all and start a new one. It does not go
    on a court card.
    .title = Tens

rule-paskahousu-aces =
    An ace goes on a court card, and burns the pile in the same way. It does not go on a lower card.
    .title = Aces

rule-paskahousu-twos = A two goes on anything but a ten or an ace. Only another two goes on it.
    .title = Twos

rule-paskahousu-alone = A ten or an ace that starts a pile burns nothing, and only the same rank goes on it.
    .title = Starting with a ten or an ace

rule-paskahousu-refill = After playing, draw until you hold five cards, while the stock lasts.
    .title = Drawing

rule-paskahousu-take =
    If you cannot play, or would rather not, take the whole pile. Draw nothing. The next player starts a new pile.
    .title = Taking the pile

rule-paskahousu-chance =
    Or turn up the top card of the stock, even on an empty table. If it goes, it counts as your play. If not, take it
    with the pile.
    .title = Trying the stock

## Readings

reading-paskahousu-players = Two to six can play.
    .reason = The limit is ours. With six players there is still a stock of 22 cards.

## Faults in a set-up

paskahousu-opening-has-no-pile = There is no pile before the first move. Leave out “pile” or “opening”.
