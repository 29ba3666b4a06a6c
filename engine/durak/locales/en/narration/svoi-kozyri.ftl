## Events

svoi-kozyri-owns = { $seat } has { SUIT($suit) } as trumps.
svoi-kozyri-hands-over = { $seat } hands { CARDS($cards) } to { $other }.
