### What the commands report.

## check, fmt, find, reconstruct

check-total = Replays checked: { $files }.
    .all-hold = All hold.
    .failed = False or malformed: { $files }.
    .warned = With warnings: { $files }.

fmt-file =
    .rewritten = { $path }: rewritten
    .to-rewrite = { $path }: would be rewritten
fmt-total = Files: { $files }.
    .rewritten = Rewritten: { $files }.
    .to-rewrite = To be rewritten: { $files }.
    .failed = Left alone for errors: { $files }.

output-exists = { $path }: the file exists. Name another, or add --force to replace it.
output-written = Written: { $path }
output-unchanged = { $path }: The replay holds as it is; nothing was added.

## build

output-site = The site is in { $folder }

## games

games-list =
    .game = { $id } — { $name }; players: { $players }
    .default = (default: { $value })
    .options = Options
    .rules = Rules
    .custom = (custom)
    .needs = (not in force by default; as with { $needs })

## simulate

call-option-twice = The option { $name } is given two values.

simulate-report =
    .title = { $game }: players { $players }, deals { $deals }, seed { $seed }.
    .options = Options: { $options }.
    .policy = Policy { $name }: { $description }.
    .policies = Policies, by seat: { $names }.
    .length = Moves in a game: median { $median }; eight games in ten take { $low }–{ $high }; longest { $longest }.
    .mean = Mean { $value } ({ $low }–{ $high }).
    .undecided = No game had a winner or a loser.

simulate-column =
    .games = games
    .share = share
    .interval = { $confidence }% interval

# The headings .all, .losses and .wins, each with the rows under it.
simulate-row =
    .all = Of all deals
    .draws = drawn
    .unfinished = unfinished at { $cap } moves
    .called-off = called off
    .losses = Losses in decided games
    .wins = Wins in decided games
    .seat = seat { $seat }
    .dealer = seat { $seat } (dealer)
    .side = side of seats { $seats }
    .dealers-side = side of seats { $seats } (dealer's)
    .idle = won on another's move

## solve

solve-result =
    .wins = With best play { $seat } wins.
    .neither = With best play neither can force a win.
solve-moves = { $seat } to move:
    .wins = { $move }: { $seat } wins
    .neither = { $move }: neither can force a win
    .over-budget = The budget does not stretch to each move's result.
solve-line = Best play:
solve-earlier = Choose an earlier position with --step.
