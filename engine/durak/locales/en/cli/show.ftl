### `durak show`.

show-heading =
    .source = Source: { $source }
    .position = Starting position

# Where the cards come from, unless they are invented.
show-origin =
    .reconstructed = Hands reconstructed
    .recorded = Recorded game

show-step =
    .side-line = Side line.
    .refused = Not allowed.
    .resume = Back to the main line.
    .resume-side-line = Back to the earlier side line.
