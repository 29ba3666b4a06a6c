## Events

stortok-turned = { CARDS($cards) } is turned up and goes under the stock: { SUIT($suit) } are the high trumps.
stortok-last-card-shown = The last card, { CARDS($cards) }, goes to { $seat }: { SUIT($suit) } are the high trumps.
stortok-low-trumps = The low trumps are { SUIT($suit) }.
stortok-high-trumped = { $seat } beats { CARDS($targets) } with a high trump, { CARDS($cards) }.
stortok-low-trumped = { $seat } beats { CARDS($targets) } with a low trump, { CARDS($cards) }.
stortok-round-over = The round is over. The pile stays, and { $seat } begins another.
stortok-begins-round = { $seat } lays { CARDS($cards) } on top.

## Refusals

stortok-under-high-trump =
    { CARDS($targets) } is a high trump, and only a higher card of its own suit beats it, not { CARDS($cards) }.
stortok-under-low-trump =
    { CARDS($targets) } is a low trump: it takes a higher card of its suit, or a high trump.
    { CAPITALIZE(CARDS($cards)) } is not a trump at all.
