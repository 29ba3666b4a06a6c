### `durak play`. The words hint, undo, moves, help and quit are typed as they are.

terminal-title = { $game }, seed { $seed }.
terminal-help = Type a move or its number; or hint, undo, moves (to list them all), help, quit.
terminal-more = …and { $moves } more: type moves.
terminal-hand-over = It is { $seat }'s turn. Pass the keyboard, then press Enter.
terminal-hint = Hint: { $move }
terminal-no-such-number = The moves are numbered 1 to { $last }.
terminal-undone = The move is taken back.
terminal-nothing-to-undo = There is no move to take back.
terminal-unfinished = The game is left unfinished.
terminal-saved = Saved in { $path }.
terminal-humans = --humans takes 0 to { $players }, the number of players, not { $humans }.
terminal-file-exists = { $path }: the file exists already; name a new one.

## The table. A line is a list of these, and of zones with their cards.

terminal-table =
    .trump = trumps { $suit }
    .low-trump = low trumps { $suit }
    .no-trumps = no trumps
    .hidden-trump = its last card is the hidden trump
    .sides = Partners: { $sides }
    .reversed = play goes anticlockwise
    .pairs = Table: { $cards }
    .pile = Pile, top card last: { $cards }
    .other = { $zone }: { $cards }

terminal-seat =
    .trump = own trump { $suit }
    .attacks = attacks
    .defends = defends
    .takes = takes
    .out = out
