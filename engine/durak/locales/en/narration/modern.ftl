## Events

modern-lowest-trump = { $seat } holds the lowest trump, { CARDS($cards) }.
modern-no-trumps = Nobody holds a trump.
modern-kept-quiet = Nobody shows the lowest trump.
modern-always-diamonds = Whatever card is turned, { SUIT($suit) } are trumps.
modern-card-hidden = One more card lies face down under it.
modern-trumps-change = { $seat } shows the hidden card, { CARDS($cards) }: from now on { SUIT($suit) } are trumps.
modern-shown-and-put-aside = The next card is { CARDS($cards) }: { SUIT($suit) } are trumps.
modern-rest-put-aside = There is no stock: the rest of the pack, { COUNT($number) }, is put aside.
modern-played-without-trumps = No card is turned, and there are no trumps.
modern-sides-sit =
    { $number ->
        [4] Two play against two, and partners sit opposite each other.
       *[other] Three play against three, in every other seat.
    }
modern-side-lost = One whole side is out, so { $seat }'s side loses.

## Refusals

modern-not-a-spade = { CARDS($targets) } is beaten only by a higher spade. Even a trump will not do.
modern-joker-unbeatable = No card beats { CARDS($targets) }.
modern-joker-on-joker = Any ordinary card beats { CARDS($targets) }, but a joker does not.
modern-joker-other-colour =
    { CARDS($cards) } is not of the trumps' colour, so it beats only cards of its own colour, and not { CARDS($targets) }.
modern-joker-not-its-ace = { CARDS($cards) } beats only an ace of its own colour, not { CARDS($targets) }.
modern-joker-not-alone = A joker beats by itself: { CARDS($cards) } cannot be laid together.
modern-joker-too-many = A joker beats { COUNT($number) } at most, not { COUNT($count) }.
modern-not-every-rank =
    A transfer needs a card of every unbeaten rank and of no other: { RANKS($targets) }, not { RANKS($cards) }.
