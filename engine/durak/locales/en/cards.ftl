### Cards in words. Any message may use them through CARDS(), COUNT(), RANKS() and SUIT().
### A language that declines nouns passes a case of its own choosing, as in CARDS($cards, case: "acc"),
### and selects on $case here. Without one, $case is "nom".

# $rank is 2 to 10, then 11 to 14 for jack to ace, and 15 for the joker.
rank-name =
    { $rank ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] jack
        [12] queen
        [13] king
        [14] ace
       *[15] joker
    }
rank-plural =
    { $rank ->
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] jacks
        [12] queens
        [13] kings
        [14] aces
       *[15] jokers
    }
suit-name =
    { $suit ->
        [spades] spades
        [clubs] clubs
        [diamonds] diamonds
       *[hearts] hearts
    }
card-name = the { rank-name } of { SUIT($suit) }
joker-name = the { joker-index }

## As a card's corner shows it.

# $rank is 2 to 10, J, Q, K or A.
rank-index = { $rank }
joker-index =
    { $red ->
        [true] red joker
       *[false] black joker
    }

## Several cards.

card-count =
    { $number ->
        [0] no cards
        [1] one card
        [2] two cards
        [3] three cards
        [4] four cards
        [5] five cards
        [6] six cards
        [7] seven cards
        [8] eight cards
        [9] nine cards
        [10] ten cards
       *[other] { $number } cards
    }
cards-many = { $count } ({ $indices })
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
