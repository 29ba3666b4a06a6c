## Events

modern-lowest-trump = { $seat } holds the lowest trump, { CARDS($cards) }.
modern-no-trumps = Nobody holds a trump.
modern-kept-quiet = Nobody shows the lowest trump.
modern-always-diamonds = Whatever card is turned, { SUIT($suit) } are trumps.

## Refusals

modern-not-a-spade = { CARDS($targets) } is beaten only by a higher spade. Even a trump will not do.
modern-joker-unbeatable = No card beats { CARDS($targets) }.
modern-joker-on-joker = Any ordinary card beats { CARDS($targets) }, but a joker does not.
modern-joker-other-colour =
    { CARDS($cards) } is not of the trumps' colour, so it beats only cards of its own colour, and not { CARDS($targets) }.
modern-joker-not-its-ace = { CARDS($cards) } beats only an ace of its own colour, not { CARDS($targets) }.
modern-joker-not-alone = A joker beats by itself: { CARDS($cards) } cannot be laid together.
modern-joker-too-many = A joker beats { COUNT($number) } at most, not { COUNT($count) }.
