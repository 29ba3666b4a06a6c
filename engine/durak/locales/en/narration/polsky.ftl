## Events

polsky-spread = { $seat } turns up { CARDS($cards) } and spreads the other cards round it: { SUIT($suit) } are trumps.
polsky-lays = { $seat } turns up { CARDS($cards) } from the ring and lays it in the middle.
polsky-lucky = { $seat } turns up { CARDS($cards) } from the ring, and it beats { CARDS($targets) }.
polsky-unlucky =
    { $seat } turns up { CARDS($cards) } from the ring. It does not beat { CARDS($targets) }, so { $seat } picks up
    both.
polsky-ring-gone = That was the last card of the ring.
polsky-not-yet = { $seat } has an empty hand, but nobody wins while the ring lasts.
polsky-wins = The ring is gone and { $seat } has no cards: { $seat } wins.

## Refusals

polsky-no-taking = While the ring lasts, a player who does not beat from the hand must draw.
