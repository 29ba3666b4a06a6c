## The game

game-kryt-navalivat = Cover and Pile On
    .summary = Beat and add with only three cards in hand. A plain card costs you one, the ace of trumps the whole pile.
    .kin = said to descend from «Дураки с накладкой» of the 18th century, which may not be our Nakladka

## In a minute

minute-kryt-navalivat-deal =
    Deal { COUNT($hand) } each from a pack of { $pack }, and turn up the next for trumps under the stock.
minute-kryt-navalivat-take =
    If you cannot beat, or would rather not, take the top card: { COUNT($trump) } if it is a trump, and the whole pile
    if it is the ace of trumps.
minute-kryt-navalivat-draw = At the end of your turn, draw up to { COUNT($hand) } while the stock lasts.
minute-kryt-navalivat-swap = Before you move, you may swap the six of trumps for the turned card.

## Rules

rule-kryt-navalivat-deal =
    Two usually play, and up to six can. From a pack of { pack-and-ranks }, deal { COUNT($hand) } each, one at a time.
    Turn up the next card for trumps, and put it under the rest: that is the stock, and the turned card is drawn last.
    The player on the dealer's left leads first, and play goes clockwise.
    .title = The deal

rule-kryt-navalivat-take =
    If you do not beat, take the top card into your hand. If it is a trump, take the top { COUNT($trump) }, or as many
    as there are. If it is the ace of trumps, take the whole pile.
    .title = Taking

rule-kryt-navalivat-draw =
    At the end of your turn, draw until you hold { COUNT($hand) }, while the stock lasts. You do not draw between
    beating and adding.
    .title = Drawing

rule-kryt-navalivat-swap =
    While the stock lasts, whoever holds the six of trumps may exchange it for the turned card, even a six that was
    picked up from the pile. Do it before the first move of your turn, and then move as usual.
    .title = The six of trumps

rule-kryt-navalivat-next-deal =
    There is no score: the loser's punishment is to deal the next game. After a draw the last loser deals again.
    .title = Who deals next

## Readings

reading-kryt-navalivat-players = Two to six may play.
    .reason = Pagat says that two usually do. The limit is ours, the same as in Navalka.

reading-kryt-navalivat-swap = The six is swapped before the first move of your turn.
    .reason = Pagat allows it at any time. A record of a game needs set moments.

reading-kryt-navalivat-no-swap = If you agree so, the six is not swapped.
    .reason = Pagat's rule is the swap. We offer the game without it, as the other pile games are played.

reading-kryt-navalivat-last-card = Nobody has to beat a last card that beat, even if its player then draws.
    .reason =
        Pagat's rule is for a player who goes out. Hands are refilled every turn, so the other case arises only in a
        position that was set up, and we treat it alike.

## In tables of facts

trait-take-one-three-all = one card, three or all, by the top card

## Options

option-kryt-navalivat-trump-card = The card that shows trumps
    .is-swap = may be swapped for the six of trumps
    .is-turned = lies under the stock until it is drawn
