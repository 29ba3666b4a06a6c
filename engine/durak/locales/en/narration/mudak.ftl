## Events

mudak-dealt = { $seat } deals each player three rows: face down, face up, face down.
mudak-swaps = { $seat } puts { CARDS($cards) } under the stock and gets { CARDS($targets) }.
mudak-picks-up = { $seat } puts the pile, { COUNT($number) }, into reserve.
mudak-sweeps = Everything underneath is discarded: { COUNT($number) }.
mudak-fills-up = { $seat } adds { CARDS($cards) } to the face-up row.
mudak-fills-down = { $seat } adds { COUNT($number) } face down, unseen.

## Refusals

mudak-must-match = { $seat } can match the rank with { CARDS($cards) }, and so must.
mudak-must-rise = { $seat } has a card that will do, { CARDS($cards) }, and so may not play a failing or a blind one.
mudak-only-matching = Several cards may be played only if all match the top card's rank.
