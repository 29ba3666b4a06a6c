## Events

shedding-arranges = { $seat } is the first to choose face-up cards.
shedding-opens = { $seat } starts a pile with { CARDS($cards) }.
shedding-plays = { $seat } plays { CARDS($cards) }.
shedding-flips = { $seat } flips face-down card { $number }: it is { CARDS($cards) }.
shedding-too-low = { CARDS($targets) } cannot be followed by { CARDS($cards) }.
shedding-fails = That will not do on { CARDS($targets) }.
shedding-resets = No card is too low for a two.
shedding-go-low = On a seven the order is upside down.
shedding-burns = The pile burns: { COUNT($number) } to the discard.
shedding-clockwise = Play now goes clockwise.
shedding-anticlockwise = Play now goes anticlockwise.
shedding-new-pile = { $seat } is to start a new pile.
shedding-wins = { $seat } is out first and wins; the others lose.

## Refusals

shedding-mixed = Cards played together must be of one rank.
shedding-no-such-place = { $seat } has no face-down card { $number }.
