## The game

family-shedding = Shedding games

## In a minute

# Opens the sentence on the deal.
minute-shedding-packs =
    { $packs ->
       *[1] From a pack of { $size },
        [2] From two packs of { $size },
    }
minute-shedding-over = Get rid of all your cards: the last player left with any loses.
minute-shedding-first-out = The first player to get rid of all their cards wins, and everyone else loses.

## Rules
## $jokers is "by-players" until the reader chooses: then only six players with one pack use jokers.

rule-shedding-pack =
    { $packs ->
       *[1]
            { $jokers ->
                [true] Up to six can play, with one pack of { $size } cards and two jokers.
                [false] Up to five can play, with one pack of { $size } cards.
               *[by-players] Up to five players use one pack of { $size } cards; six add two jokers.
            }
        [2]
            { $jokers ->
                [true] Up to seven can play. Shuffle together two packs of { $size } cards and four jokers.
               *[false] Up to seven can play. Shuffle together two packs of { $size } cards.
            }
    }
    .title = The pack

rule-shedding-ranks =
    Cards rank from two up to ace; suits do not matter.
    { $sevens ->
        [true] A card below the pile's top card is too low, except on a seven.
       *[false] A card below the pile's top card is too low.
    }
    .title = Only rank counts

# Part of the rule on who starts, and of its sentence in "In a minute".
shedding-direction =
    { $eights ->
        [true]
            { $jokers ->
                [true] Play goes clockwise until an eight or a joker reverses it.
               *[false] Play goes clockwise until an eight reverses it.
            }
       *[false]
            { $jokers ->
                [true] Play goes clockwise until a joker reverses it.
               *[false] Play goes clockwise.
            }
    }

rule-shedding-two = A two goes on anything, and no card is too low to follow it.
    .title = Twos

rule-shedding-four =
    Four or more cards of one rank in a row burn the pile: discard it all. Whoever played the last starts a new
    one.
    .title = Four of a rank

rule-shedding-jokers =
    { $jokers ->
        [by-players]
            { $packs ->
               *[1] With six players, a joker goes on anything and reverses the direction. { shedding-joker-play }
                [2] Two packs are played without jokers.
            }
       *[true] A joker goes on anything and reverses the direction. { shedding-joker-play }
    }
    .title = Jokers
shedding-joker-play =
    Play jokers singly. The next player answers the card under them or, with none, plays as on an empty table. Jokers
    never make a four, and break one up.

rule-shedding-sevens =
    On a seven the order is upside down: lower cards go on it, and higher ones count as too low.
    { $jokers ->
        [true] Sevens, twos, tens and jokers still go on it.
       *[false] Sevens, twos and tens still go on it.
    }
    .title = Sevens

rule-shedding-eights =
    An eight reverses the direction of play, even if it is played blind or burns the pile. Several eights in one move
    reverse it once. An eight that is too low does not.
    .title = Eights

# How the rules common.out and common.over are worded in these games.
shedding-out =
    { $first_out_wins ->
        [true] With no cards left at all, you are out.
       *[false] With no cards left at all, you are out, and your turn passes on.
    }
shedding-over = The last player with cards loses. The first one out wins.

rule-shedding-first-out = The first player out wins, and the game ends there. Everyone else loses.
    .title = First out wins

## Readings

reading-shedding-pack = Seven players need two packs.
    .reason =
        The Mudak entry allows seven players and names one pack. But each player needs nine cards, and seven times
        nine is 63.

reading-shedding-two = Anything goes on a two.
    .reason =
        The Mudak entry puts the two at both ends of the ranking. We take it to be highest when you play it, and
        lowest once it lies on the pile.

reading-shedding-jokers = Jokers are played one at a time.
    .reason = The Mudak entry says only what one joker does. Two at once would cancel out.

reading-shedding-jokers-2 = The card under a joker is the one to answer.
    .reason = The Mudak entry gives the joker no rank, and does not say what may follow it.

reading-shedding-joker-run = Jokers never make a four, and a joker between equal cards breaks the run.
    .reason =
        The Mudak entry does not connect its jokers with its rule of four. We count only equal cards that lie directly
        on one another.

reading-shedding-jokers-by-choice = Jokers are an option for any number of players.
    .reason =
        The Mudak entry has them only in its variant for six, where one pack is two cards short. We let any table
        choose.

reading-shedding-sevens = A seven calls for a seven or lower.
    .reason =
        The Mudak entry's sentence is garbled: it mentions a seven and a lower card, but not clearly which goes on
        which. We give the usual rule.

reading-shedding-too-high = On a seven, higher and lower change places in every rule. Twos, tens and jokers still go.
    .reason =
        The Mudak entry does not say how its rule for sevens fits with the others. We treat a card that is too high
        like one that is too low, and keep the cards that may always be played.

reading-shedding-eights = Eights reverse play once a move, and not when they are too low.
    .reason =
        The Mudak entry speaks of one eight. It says nothing of several, or of one that is too low or burns the pile.

## In tables of facts

trait-answer-shedding = play an equal or higher card of any suit
fact-trump-none = none

## Faults in a set-up

shedding-over-already =
    { $name } has no cards, so under first_out_wins the game is over already. Give { $name } a card.
shedding-first-move-has-no-lead =
    Here the cards decide who makes the first move, so no player can be named. Leave out “lead”.
shedding-too-few-cards =
    Each player needs nine cards, so { $players } players need { $needed }, but the pack has { $cards }.
shedding-add-jokers-or-pack = Set “jokers: true” or “packs: 2”.
shedding-add-pack = Set the option “packs: 2”.

## Options

option-shedding-packs = Packs
    .is-1 = one pack
    .is-2 = two packs, as seven players need
option-shedding-jokers = Jokers
    .is-false = no jokers
    .is-true = two to a pack; they go on anything and reverse play
    .default = only for six players with one pack
option-sevens = Sevens
    .is-false = a seven is an ordinary card
    .is-true = a seven calls for a seven or lower
option-eights = Eights
    .is-false = an eight is an ordinary card
    .is-true = an eight reverses the direction of play
option-first-out-wins = When the game ends
    .is-false = when only the loser has cards
    .is-true = when the first player is out; all the others lose
