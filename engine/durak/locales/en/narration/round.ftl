## Events

round-full-round = The round is complete: { COUNT($count) } go to the discard.
round-two-left = Only two are in the game, so the rules change.
