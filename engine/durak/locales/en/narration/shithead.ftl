## Events

shithead-dealt = { $seat } deals everyone three cards face down, three face up and three in hand.
shithead-exposes = { $seat } lays { CARDS($cards) } face up.
shithead-starts = { $seat } holds the lowest card, { CARDS($cards) }, and starts.
    .masked = { $seat } holds the lowest card and starts.
shithead-takes = { $seat } takes the pile: { COUNT($number) }.
shithead-takes-with = { $seat } takes the pile, and { CARDS($cards) } from the face-up row with it.

## Refusals

# $number is how many cards the player chose.
shithead-three = { $seat } has chosen { COUNT($number) }, but exactly three must lie face up.
# $number is how many cards are in the hand.
shithead-hand-first =
    { $seat } still has { COUNT($number) } in hand, and the face-up cards must wait until the hand is empty.
# $number is how many cards are in the hand and face up together.
shithead-down-last = { $seat } still has { COUNT($number) } to play before any of the face-down ones.
shithead-pile-alone = { $seat } still has cards in hand, and so takes the pile alone, with no other card.
shithead-one-with-pile = { $seat } has no cards in hand, and so must pick up exactly one face-up card with the pile.
shithead-must-flip = { $seat } has only face-down cards left, and must flip one before taking anything.
