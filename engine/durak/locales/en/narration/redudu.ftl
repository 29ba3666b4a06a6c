## Events

redudu-own = { $seat }'s own trumps are { SUIT($suit) }.
redudu-common = The common trumps are { SUIT($suit) }.
redudu-draws-own = { $seat } draws { CARDS($cards) } from their own stock.
    .masked = { $seat } draws { COUNT($count) } from their own stock.

## Refusals

redudu-only-jokers = Where a joker is involved, the transfer must be made with jokers alone.
redudu-too-many = { $seat } holds { COUNT($number) }, too few for so many even with the red joker.
