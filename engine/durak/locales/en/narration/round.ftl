## Events

round-full-round = The round is over: { COUNT($count) } go to the discard.
round-two-left = Only two players have cards, so they may lead pairs.
