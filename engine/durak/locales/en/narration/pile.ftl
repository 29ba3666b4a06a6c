## Events

pile-add = { $seat } adds { CARDS($cards) }.
pile-nothing-to-add = That was the last card in hand, so { $seat } adds nothing.

## Refusals

pile-not-all = Here { $seat } takes { COUNT($number) }, not the whole pile.
