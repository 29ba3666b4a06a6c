## Events

dudak-declares = { $seat } declares { SUIT($suit) } as trumps.
dudak-gets-last-suit = Only { SUIT($suit) } are left, so they are { $seat }'s trumps.
dudak-lifts = { $seat } lifts { CARDS($cards) }.
dudak-keeps-lifted = { $seat } picks up what was lifted: { CARDS($cards) }.
dudak-clears = That was { $seat }'s last card, so the whole pile is discarded.

## Refusals

dudak-only-in-suit =
    { CARDS($cards) } does not beat { CARDS($targets) }: it is of another suit, and { $seat } has not declared trumps.
dudak-no-take = { $seat } has no trumps, and so does not take the pile, but lifts its cards one at a time.
dudak-no-lift = { $seat } has { SUIT($suit) } as trumps, and so cannot lift: it is beat, or take the whole pile.
dudak-has-trumps = { $seat } already has { SUIT($suit) } as trumps, and keeps them to the end of the game.
dudak-declares-late = Trumps are declared at the start of a turn, and { $seat } has already lifted or beaten a card.
dudak-suit-taken = { $other } already has { SUIT($suit) } as trumps, so { $seat } must choose another suit.
dudak-no-suit-named = To declare trumps, { $seat } must name a suit and nothing else.
