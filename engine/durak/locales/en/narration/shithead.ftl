## Events

shithead-dealt = { $seat } deals each player three cards face down, three face up and three in hand.
shithead-exposes = { $seat } lays { CARDS($cards) } face up.
shithead-starts = { $seat } holds the lowest card, { CARDS($cards) }, and starts.
    .masked = { $seat } holds the lowest card and starts.
shithead-takes = { $seat } picks up the pile: { COUNT($number) }.
shithead-takes-with = { $seat } picks up the pile, and { CARDS($cards) } from the face-up row with it.

## Refusals

shithead-three = Exactly three cards must lie face up.
shithead-hand-first = The face-up cards must wait until the hand is empty.
shithead-down-last = The face-down cards must wait until all the others are gone.
shithead-one-with-pile = Exactly one face-up card must be picked up with the pile.
shithead-must-flip = With only face-down cards left, a player must flip one.
