## Events. $targets is the card to answer: the top one, not counting jokers.

shedding-arranges = { $seat } is the first to choose face-up cards.
shedding-opens = { $seat } starts a pile with { CARDS($cards) }.
shedding-plays = { $seat } plays { CARDS($cards) }.
shedding-flips = { $seat } flips face-down card { $number }: it is { CARDS($cards) }.
shedding-fails = That is too low for { CARDS($targets) }.
shedding-fails-on-seven = That is too high: { CARDS($targets) } calls for a seven or lower.
shedding-resets = No card is too low to follow a two.
shedding-go-low = A seven calls for a seven or lower.
shedding-burns = The pile burns: { COUNT($number) } to the discard.
shedding-clockwise = Play now goes clockwise.
shedding-anticlockwise = Play now goes anticlockwise.
shedding-new-pile = Now { $seat } has to start a new pile.
shedding-wins = { $seat } is out first and wins; everyone else loses.

## Refusals

shedding-too-low =
    { CAPITALIZE(RANKS($cards)) } are too low for { CARDS($targets) }: only the same rank or a higher one goes on it.
shedding-too-high =
    { CAPITALIZE(RANKS($cards)) } are too high for { CARDS($targets) }: only a seven or lower goes on it.
shedding-mixed = { CAPITALIZE(RANKS($cards)) } cannot go together: cards played in one move must be of one rank.
shedding-one-joker = A joker is played alone, never with another.
# $number is the place that the player named.
shedding-no-such-place = { $seat } has no face-down card number { $number }.
