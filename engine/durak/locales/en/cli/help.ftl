### `durak --help`. A command's message is its line in the list of commands; the attributes are its own help.

help-durak = The Durak rules reference and its engine.
    .commands = commands
    .lang = language of messages; default: { $default }

# What stands for an argument's value, as in `--save FILE`. One word, in capitals.
help-value =
    .command = COMMAND
    .file = FILE
    .folder = DIR
    .game = GAME
    .id = ID
    .number = N
    .path = PATH
    .setting = NAME=VALUE

help-replay-file = a replay file
help-replay-paths = a file, or a folder of them

# The arguments that `play` and `simulate` share.
help-variant =
    .game = a game's id, such as podkidnoy
    .players = default: the fewest that the game allows
    .option = one of the game's options; may be repeated

# The flags that `find` and `reconstruct` share.
help-search =
    .seed = another seed, another answer; default: 0
    .effort = how long to search; default: { $default }
    .force = let -o replace a file that exists
    .output = write here, not to standard output

help-build = verify every example and write the site to a folder
    .about = Verify every example and write the site. Only files from an earlier build are replaced.
    .folder = a new or empty folder, or a site built before

help-check = verify replay files
    .about = Exit status 0: all hold. 1: at least one is false or malformed. 2: a wrong call.

help-find = search for a short example of a rule
    .about = Exit status 0: a replay is written. 1: there is no such rule, or no example was found.
    .game = a game's id
    .rule = the id of one of its rules
    .players = default: as few as will do

help-fmt = rewrite replay files in canonical spelling
    .about =
        Rewrite keys, ids, cards, suits, seats and moves in canonical spelling (`n beats Qd` becomes `N beat Q♦`), and
        save each file as UTF-8. Comments, notes, layout, line ends and permissions stay. A file is replaced whole, and
        only after the new text has been read back and found to mean the same. A false replay is formatted like any
        other; one that cannot be read is reported and left alone.
    .end =
        Exit status 0: every file is now canonical. 1: a file cannot be read or written, or with --check would be
        rewritten. 2: a wrong call.
    .check = write nothing; name the files that would change
    .upgrade = also move each file to the newest format, naming any old default that it depends on

help-games = list the games and their options, or one game's rules
    .about =
        List each game's id, name, numbers of players, and options with their values and defaults. With an ID, describe
        that game: what each value of each option does, and every rule with its id. The ids are those that a replay
        gives under `game`, `options` and `rule`.
    .end = Exit status 0: listed. 1: there is no such game. 2: a wrong call.
    .json = print JSON with every rule's wordings and citations: a list of games, or with an ID one game

help-play = play a game in the terminal
    .seed = the same seed deals the same cards
    .humans = the first N seats share the keyboard, and the computer plays the rest; default: 1
    .save = keep the game in a new replay file

help-reconstruct = find hands, trumps and stock for a replay's moves
    .about = Exit status 0: the replay is completed. 1: it is malformed, or no start was found.
    .file = a replay with no start, or part of one
    .in-place = write the start into FILE itself

help-schema = print the JSON Schema of a replay file, for an editor
    .about =
        Print a JSON Schema (draft 7), with which an editor completes and explains a replay's keys, games, options and
        rule ids, in the language of --lang. The site has it too, at replay.schema.json and ru/replay.schema.json. It
        knows only a file's shape: `durak check` reads the cards and moves.
    .end =
        Save it with `durak schema > replay.schema.json`, and start a replay with the comment
        `# yaml-language-server: $schema=PATH`, where PATH leads from the replay to that file.

help-serve = serve the site on this machine, rebuilding it on every edit
    .port = default: { $default }

help-show = narrate a replay step by step
    .about =
        Verify a replay and narrate it in the language of --lang: the starting position, then each step with its note
        and, in brackets, the ids of its rules. Steps are numbered as in the site's viewer, and side lines are indented.
        Stocks and reserves are listed top first.
    .end = Exit status 0: shown. 1: the file is false or malformed (FILE:LINE: cause). 2: a wrong call.
    .json = print the frames instead: each step's sentences and every card's place

# $policies lists each `.one-policy`, whose $description goes on from its name: “random picks any legal move…”.
help-simulate = measure how a game plays between computers
    .about =
        Let computer players play a game many times. Reports the length of a game in moves, the draws, the games stopped
        unfinished at { $cap } moves, and each seat's share of the losses (of the wins, where a game has no loser), with
        { $confidence }% confidence intervals. Seat 1 is on the dealer's left, and the last seat deals. The same seed
        gives the same figures on any number of cores.
    .end = example: durak simulate podkidnoy --players 4 --option after_take=none --deals 2000
    .policy =
        how every seat plays, or how each does, between commas: { $policies }; or your own player, as MODULE:NAME;
        default: { $default }
    .one-policy = { $name } { $description }
    .deals = how many games to play; default: { $default }
    .seed = another seed, other deals; default: { $default }
    .cores = use at most N cores; default: all
    .json = print JSON, with shares from 0 to 1

help-review = find the moves that cost a player most
    .about =
        Write the game as a replay with up to three mistakes marked, each with a better line. A mistake is proved if
        nothing was hidden and the ending can be solved, and otherwise estimated.
    .seat = whose play to review; default: the loser's, or the first seat's
    .seed = another seed, other imagined deals; default: 0

help-solve = find who wins a two-player position with best play
    .about =
        Solve the position after a replay's last step, with every card known to both players, the order of the stock
        too. Exit status 3: the result is unknown within the budget.
    .step = solve after this step, as `durak show` numbers them; 0 is the start
    .budget = moves to try before giving up; default: { $default }

## A wrong call

call-empty-name = the name is empty
call-folder-for-file = { $path }: name a file, not a folder
call-no-such-path = { $path }: no such file or folder
call-no-replays = { $path }: the folder has no replay files
call-not-positive = { $typed } is not a whole number above 0
call-not-port = { $typed } is not a number from 1 to 65535
call-not-setting = “{ $typed }” is not NAME=VALUE, as in pack=52

# What Python's argparse says for itself. The English is how each is recognised, so it must stay as argparse has it.
argparse =
    .usage = usage:{ " " }
    .positional = positional arguments
    .options = options
    .help = show this help message and exit
    .error = { $program }: error: { $message }{ "\u000A" }
    .in-argument = argument { $argument }: { $message }
    .required = the following arguments are required: { $names }
    .unrecognized = unrecognized arguments: { $names }
    .conflict = not allowed with argument { $names }
    .needs-value = expected one argument
    .takes-no-value = ignored explicit argument { $extra }
    .ambiguous = ambiguous option: { $option } could match { $matches }
    .wrong-type = invalid { $type } value: { $value }
    .wrong-choice = invalid choice: { $value } (choose from { $choices })
