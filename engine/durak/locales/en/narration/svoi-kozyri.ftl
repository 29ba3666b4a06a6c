## Events

svoi-kozyri-owns = { $seat }'s trumps are { SUIT($suit) }.
svoi-kozyri-hands-over = { $seat } hands { CARDS($cards) } to { $other }.

## Refusals

svoi-kozyri-not-own =
    { CARDS($cards) } does not beat { CARDS($targets) }: it is of another suit, and { $seat }'s trumps are
    { SUIT($suit) }.
svoi-kozyri-not-all =
    { $seat }'s trumps are { SUIT($suit) }, so { CARDS($targets) } on top costs { COUNT($number) }. Only the ace of
    { SUIT($suit) } would cost the whole pile.
