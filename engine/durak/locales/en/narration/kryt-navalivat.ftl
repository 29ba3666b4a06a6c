## Refusals

kryt-navalivat-not-all =
    With { CARDS($targets) } on top, { $seat } takes { COUNT($number) }. Only the ace of trumps would cost the whole pile.
kryt-navalivat-no-swaps = By agreement, the turned card stays under the stock until it is drawn.
kryt-navalivat-swap-too-late = { $seat } has already beaten, and can swap the six only at the start of a turn.
