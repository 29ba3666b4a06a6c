## Events

polsky-spread = { $seat } turns up { CARDS($cards) } and spreads the other cards round it: { SUIT($suit) } are trumps.
polsky-lays = { $seat } draws { CARDS($cards) } from the ring and lays it in the middle.
polsky-lucky = { $seat } draws { CARDS($cards) } from the ring, and it beats { CARDS($targets) }.
polsky-unlucky =
    { $seat } draws { CARDS($cards) } from the ring. It does not beat { CARDS($targets) }, so { $seat } picks up
    both.
polsky-ring-gone = The ring is gone.
polsky-not-yet = { $seat } has no cards, but nobody wins while the ring lasts.
polsky-wins = { $seat } has no cards and there are none to draw: { $seat } wins.

## Refusals

# $number is how many cards are left in the ring.
polsky-no-taking =
    The ring still has { COUNT($number) }, so { $seat } may not take: beat { CARDS($targets) } from the hand, or draw.
