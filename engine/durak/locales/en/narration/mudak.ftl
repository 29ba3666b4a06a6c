## Events

mudak-dealt = { $seat } deals everyone three rows: face down, face up, face down.
mudak-swaps = { $seat } puts { CARDS($cards) } under the stock and gets { CARDS($targets) }.
mudak-picks-up = { $seat } takes the pile, { COUNT($number) }, into the reserve.
mudak-sweeps = Everything underneath is discarded: { COUNT($number) }.
mudak-fills-up = { $seat } draws { CARDS($cards) } face up.
mudak-fills-down = { $seat } draws { COUNT($number) } face down, unseen.

## Refusals. $targets is the card to answer, and $cards one that the player could play on it.

mudak-swap-one = { $seat } may not swap { COUNT($number) }: only one may go.
mudak-open-one = { CAPITALIZE(COUNT($number)) } cannot start a pile: it starts with just one.
mudak-must-match = { $seat } can match { CARDS($targets) } with { CARDS($cards) }, and whoever can match must.
mudak-must-rise =
    { $seat } has { CARDS($cards) }, which is higher than { CARDS($targets) }, and so may not play a lower card or a
    blind one.
mudak-must-go-low =
    { CARDS($targets) } calls for a lower card. { $seat } has { CARDS($cards) }, and so may not play a higher card or
    a blind one.
mudak-only-matching =
    Only { RANKS($targets) } can go on { CARDS($targets) } several at a time. Any other card goes alone.
