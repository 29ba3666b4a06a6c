## The game

game-besicovitch = Besicovitch's Game
    .summary = Own Trumps for two, with nothing left to luck: the hands mirror each other and lie face up.
    .alias = Challenge
    .kin = Own Trumps with open, equal hands
    .hallmark = both hands lie face up
    .since = described in 1953

## In a minute

minute-besicovitch-deal = Two play with { $pack } cards; the dealer's trumps are spades, and the other player's diamonds.
minute-besicovitch-mirror =
    Share out the pack so that the hands mirror each other: spades against diamonds, clubs against hearts.
minute-besicovitch-open = Both hands lie face up, and the dealer leads any one card.
minute-besicovitch-take = If you cannot beat, or would rather not, take the whole pile, and your opponent leads.
minute-besicovitch-win = The first to play their last card wins at once.

## Rules

rule-besicovitch-deal =
    Two play, with a pack of { pack-and-ranks }. The dealer's trumps are spades and the other player's are diamonds.
    Deal out the pack one card at a time, starting with the other player.
    .title = Suits and the deal

rule-besicovitch-mirror =
    The dealer keeps only the spades and clubs so dealt. The other player gets the same ranks in diamonds as the dealer
    has in spades, and the same in hearts as the dealer has in clubs. The remaining red cards go to the dealer, and the
    remaining black ones to the other player.
    .title = Mirrored hands

rule-besicovitch-open = Both hands lie face up for the whole game. No sixes change hands. The dealer leads first.
    .title = Open cards

rule-besicovitch-take = If you do not beat, take the whole pile into your hand.
    .title = Taking

rule-besicovitch-win =
    The first to play their last card wins at once, whether it was led, added or used to beat. The other player gets no
    answer, so there are no draws.
    .title = Winning

## Readings

reading-besicovitch-pack = The usual pack here has 36 cards.
    .reason = The game can be played with 32 or 24 as well. We made the pack of Own Trumps the default.

reading-besicovitch-suits = The dealer's trumps are spades, and the other player's diamonds.
    .reason = The hands are alike whichever suits are chosen, so we fix them.

reading-besicovitch-lead = The dealer leads first.
    .reason = We follow Wikipedia in this. With mirrored hands, the lead is all that sets the players apart.

reading-besicovitch-after-take = After a take, the other player leads.
    .reason = A summary of the article in Eureka has the taker lead. We follow Pagat.

reading-besicovitch-win = The first player out wins at once, with no last answer.
    .reason = Own Trumps can end in a draw by a last answer. We take this game to be a plain race to shed every card.

## In tables of facts

fact-deal-mirrored = the whole pack, in mirrored hands
