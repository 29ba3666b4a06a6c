## Events. $targets is the top card of the pile.

paskahousu-dealt = { $seat } deals everyone five cards: two, two and one.
paskahousu-tries = { $seat } tries the top card of the stock: it is { CARDS($cards) }.
paskahousu-fails = It does not go on { CARDS($targets) }.
paskahousu-closes = Now only { RANKS($targets) } will go.

## Refusals

paskahousu-open-with-all = { $seat } must open with every card of the lowest rank in hand: { CARDS($cards) }.
    .masked = { $seat } must open with every card of the lowest rank in hand.
paskahousu-no-stock = The stock is gone, so { $seat } has no card to try.
paskahousu-same-only = { CAPITALIZE(RANKS($cards)) } do not go on { CARDS($targets) }: only { RANKS($targets) } do.
paskahousu-court-too-soon =
    { CAPITALIZE(RANKS($cards)) } do not go on { CARDS($targets) }: a court card needs at least a seven under it.
paskahousu-ace-too-soon = An ace does not go on { CARDS($targets) }: it needs a jack, queen or king under it.
