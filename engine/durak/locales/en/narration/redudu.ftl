## Events

redudu-own = { $seat }'s own trumps are { SUIT($suit) }.
redudu-common = The common trumps are { SUIT($suit) }.
redudu-draws-own = { $seat } draws { CARDS($cards) } from their own stock.
    .masked = { $seat } draws { COUNT($count) } from their own stock.

## Refusals

redudu-under-common-trump =
    { CARDS($cards) } is only { $seat }'s own trump. { CAPITALIZE(CARDS($targets)) } is a common trump, which is stronger.
redudu-on-red-joker = The red joker is beaten only by a black joker and a common trump together, laid on it alone.
redudu-on-black-joker = Only the red joker, laid alone, beats a black one; { CARDS($cards) } will not do.
redudu-beyond-red-joker =
    The red joker beats up to three ordinary cards, or a black joker and one ordinary card, but not { CARDS($targets) }.
redudu-beyond-black-joker = A black joker beats two ordinary cards at most, not { CARDS($targets) }.
redudu-joker-not-alone = Two cards are laid together only on the red joker, not on { CARDS($targets) }.
redudu-only-jokers = With { CARDS($targets) } among the unbeaten cards, only jokers can transfer.
redudu-mixed-transfer = A transfer is made with jokers or with ordinary cards: { CARDS($cards) } cannot go with a joker.
# $count is how many unbeaten ordinary cards there would be.
redudu-too-many = { $seat } holds only { COUNT($number) }, and could not beat { COUNT($count) } even with the red joker.
