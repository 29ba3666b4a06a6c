## Refusals

mustamaija-mixed-suits = Cards led together must be of one suit, and { CARDS($cards) } and { CARDS($targets) } are not.
mustamaija-queen-beats-nothing = { CARDS($cards) } is the Black Maria: she beats nothing, not even { CARDS($targets) }.
mustamaija-nothing-beats-queen =
    { CARDS($targets) } is the Black Maria: neither { CARDS($cards) } nor any other card beats her. She has to be taken.
