## The game

family-shedding = Shedding games

## Rules

rule-shedding-pack =
    The game uses a pack of 52, or two shuffled together. Each player needs nine cards, so six players add the two
    jokers or a second pack, and seven must use two packs.
    .title = The pack

rule-shedding-ranks =
    Everyone plays on one pile. There are no trumps and suits do not matter; ranks run from two up to ace. A card is
    too low if it ranks below the top card of the pile.
    .title = Only rank counts

rule-shedding-two = A two goes on any card, and no card is too low for a two.
    .title = Twos

rule-shedding-four =
    Four or more cards of one rank lying together on top burn the pile, whoever laid the earlier ones. The whole
    pile is discarded, and the player who completed the four starts a new one; if that player is out, the next does.
    Jokers never make a four, and a joker between the cards breaks the run.
    .title = Four of a rank

rule-shedding-jokers =
    Two jokers may be added for each pack. A joker is played alone, goes on anything and reverses the direction of
    play. The next player answers the top card that is not a joker; if there is none, they may play as on an empty
    pile.
    .title = Jokers

rule-shedding-sevens =
    By agreement, the order is upside down on a seven: a lower card counts as higher, and a higher one as too low.
    Sevens, twos, tens and jokers still go on it.
    .title = Sevens

rule-shedding-eights =
    By agreement, an eight reverses the direction of play, whether played or flipped, and even if it burns the pile.
    Several eights in one move reverse it once; an eight that is too low does not.
    .title = Eights

rule-shedding-first-out =
    By agreement, the game ends as soon as one player is out. That player wins, and all the others lose.
    .title = First out wins

## Readings

reading-shedding-pack = Seven players need two packs.
    .reason = The Russian entry allows seven players and names one pack, but seven times nine is 63 cards.

reading-shedding-two = Anything goes on a two.
    .reason =
        The Russian entry lists the two at both ends of the ranking. We take it to be highest when it is played and
        lowest once it lies there.

reading-shedding-jokers = Jokers are played one at a time.
    .reason = The Russian entry describes the effect of one joker only; two at once would cancel out.

reading-shedding-jokers-2 = The card under a joker is the one to match.
    .reason = The Russian entry gives the joker no rank, and does not say what may follow it.

reading-shedding-sevens = A seven calls for a seven or lower.
    .reason =
        The Russian entry's sentence is garbled: it mentions a seven and a lower card without making clear which
        goes on which. This is the usual rule.

reading-shedding-eights = Eights reverse once a move, and only if they stand.
    .reason = The Russian entry speaks of one eight laid down, not of several, or of one that fails or burns.

## In tables of facts

trait-answer-shedding = play an equal or higher card of any suit
fact-trump-none = none

## Faults in a set-up

shedding-over-already =
    { $name } has no cards, so under first_out_wins the game is over already. Give { $name } a card.
shedding-too-few-cards =
    Each player needs nine cards, so { $players } players need { $needed }, but the pack has { $cards }.
shedding-add-jokers-or-pack = Set “jokers: true” or “packs: 2”.
shedding-add-pack = Set the option “packs: 2”.

## Options

option-shedding-packs = Packs
    .is-1 = one pack
    .is-2 = two packs shuffled together
option-shedding-jokers = Jokers
    .is-false = no jokers
    .is-true = two for each pack
    .default = only for six players with one pack
option-sevens = Sevens
    .is-false = an ordinary card
    .is-true = a seven calls for a low card
option-eights = Eights
    .is-false = an ordinary card
    .is-true = an eight reverses play
option-first-out-wins = First out wins
    .is-false = play on until one player is left
    .is-true = the first player out ends the game
