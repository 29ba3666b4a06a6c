## The game

game-prostoy = Simple Durak
    .summary = You lead one, three or five cards, and take only the cards that you have not beaten.
    .alias = Durachki
    .kin = leads built from pairs
    .since = a game of this type is described in 1831

## In a minute

minute-prostoy-deal =
    { $trump_card ->
        [turned] { gist-deal }
       *[swap] { gist-deal } The six of trumps may be swapped for the turned card.
    }
minute-prostoy-lead =
    Lead to the player on your left, the defender: one card, a pair and any third card, or two pairs and any fifth.
minute-prostoy-take =
    If not, the defender takes only the unbeaten cards, the rest are discarded, and the next player leads.

## Rules

rule-prostoy-lead =
    The attacker leads to the next player on the left, the defender: one card, three or five. Three are a pair (two
    cards of one rank) and any extra card; five are two pairs and any extra card. The extra card and the second pair may be of the same rank as the first. Nothing is
    added afterwards. { what-a-bout-is }
    .title = One, three or five

rule-prostoy-take =
    A defender who cannot beat every card, or would rather not, takes only the unbeaten ones. The rest of the table
    goes to the discard. The player after the defender leads next.
    .title = Taking the unbeaten cards

## Readings

reading-prostoy-take = Any take costs the defender the lead, however many cards were beaten first.
    .reason = We did not record whether Pagat settles this, so we follow Durak with Pairs and the other bout games.

## Options

option-prostoy-trump-card = The card that shows trumps
    .is-swap = may be swapped for the six of trumps
    .is-turned = lies under the stock until it is drawn
