## Events

pile-add = { $seat } adds { CARDS($cards) }.
pile-nothing-to-add = That was { $seat }'s last card in hand, so there is nothing to add.
pile-lays-next = Nobody has to beat that card: { $seat } lays any card on it.

## Refusals

# $number is how many cards the player tried to add.
pile-add-one = The next player gets just one card to beat, so { $seat } may not add { COUNT($number) }.
pile-not-all = { $seat } takes only the top { COUNT($number) }; the rest of the pile stays on the table.
