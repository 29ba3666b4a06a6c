### The Play page and the referee.

# The page as it is built.
play-page =
    .missing =
        This copy of the site was built without Pyodide, which runs the engine in the browser. Install npm and
        build the site again to add it.
    .no-script = Playing needs JavaScript.
    .play-this = Play this game
    .game = Game
    .players = Players
    .rules = Rules
    .options = Options
    .usual = the default
    .opponents = Opponents
    .computer = The computer
    .friends = Friends, passing this device round
    .level = How well the computer plays
    .deal = Deal
    .resume = Continue your game
    .kept = Continue a game
    .earlier = Earlier games
    .open-saved = Open a saved game…
    .weight = To play, your browser downloads the engine from this site: up to { $megabytes } MB.
    .cards = Cards that you can choose
    .reveal = Show my cards
    .undo = Undo
    .hint = Hint
    .memory = Cards gone
    .save = Save
    .share = Share
    .review = Step through
    .new = New game
    .pace = The computer's pace
    .slow = Slow
    .steady = Steady
    .quick = Quick
    .instant = No pauses
    .log = The game so far, latest first
    .text = The replay's text
    .check = Check
    .open = Open a file…
    .play-on = Play on from here

play-level =
    .easy = Beginner
    .normal = Regular
    .expert = Expert
play-level-about =
    .easy = plays any card that will do
    .normal = saves its good cards, but does not count
    .expert = remembers every card, and thinks ahead

# The rows of the memory aid. Cards follow each.
play-memory =
    .gone = Gone:
    .held = { $seat } holds:
# $number counts all the moves of the game. $move is the one that was made.
play-mistake = Move { $number }: { $move }

play-whose-turn = It is { $seat }'s turn.

# What is wanted of the player. $deeds are kinds of move, as in "beat, transfer or take".
play-wanted =
    .must = You must { $deeds }.
    .may = You may { $deeds }.
    .also = You may also { $deeds }.
play-taking = { $seat } is taking.

# $deal is the number of the deal on the table, and $sides is a list of play-score-side.
play-score =
    .clean = Deal { $deal }. No losses so far.
    .losses = Deal { $deal }. Losses: { $sides }.
# $epaulettes is how many of the losses came with them.
play-score-side =
    { $epaulettes ->
        [0] { $seats } { $losses }
       *[other] { $seats } { $losses } ({ $epaulettes } with epaulettes)
    }
# $seat would lead the next deal.
play-first-lead =
    .from-under = From under the fool: { $seat } leads
    .to-the-fool = To the fool: { $seat } leads

play-partners = Partners: { $seats }
# The button for cards of several ranks that are played at once.
play-mixture = Play these cards
# Where anyone may throw in at any time, the computer waits for the reader.
play-step-in = You may throw in before { $seat } plays.
    .wait = Not now

# What the page's scripts say. They fill in the variables as plain text, so a selector cannot use one.
play-script =
    .needs-server =
        Playing needs a web server: a browser will not start the engine on a page opened as a file. Run “python3
        -m http.server” in the site's folder, and open the address that it prints.
    .loading = Downloading the engine…
    .starting = Starting the engine…
    .cannot-download = The engine could not be downloaded ({ $cause }). Check the connection and try again.
    .cannot-start =
        The engine was downloaded, but this browser could not start it ({ $cause }). Close other tabs and try
        again, or use a newer browser. Your kept games are safe.
    .cannot-run =
        The engine has stopped with an error of its own ({ $cause }). Your games are kept up to the last move,
        under “Continue a game”.
    .fault =
        That did not work, because of an error in our engine ({ $cause }). It is no fault of yours, and nothing
        is lost.
    .retry = Try again
    .with-computer = Against the computer
    .with-friends = With friends
    .moves-made = moves made: { $number }
    .finished = finished
    .remove = Remove
    .bring-back = Bring back
    .set-aside = Your unfinished game is kept.
    .go-back = Go back to it
    .branched =
        This game was also played on in another tab. Both are kept: this one goes on here, and the other is
        listed when you press “New game”.
    .no-game = There is no game “{ $name }” here; choose another.
    .no-level = There is no level “{ $name }”; choose one of the three.
    .no-example = The example “{ $name }” could not be loaded.
    .not-kept = This browser is not keeping the game: save it before you leave the page.
    .lost = This browser no longer has that game.
    .you = You are { $seat }
    .your-move = Your move.
    .choose-more = Choose another marked card.
    .choose-how = Confirm the move, or choose a marked card.
    .choose-which = Which move?
    .clear = Put back
    .hand-over = Hand the device over.
    .hinted = Hint: { $move }.
    .thinking = Thinking…
    .undoing = Taking your move back…
    .level = Computer: { $name }
    .nothing-to-remember = No card that you have seen is out of sight yet.
    .where-wrong = Where did I go wrong?
    .whose-play = Whose play shall we look at?
    .mistakes-of = Where { $seat } went wrong
    .judging = Going over the moves…
    .stop = Stop
    .close = Close
    .no-mistakes = No move was found that clearly cost anything.
    .mistakes-found = The moves that cost most, each judged by what could be known at the time.
    .proved = Proved
    .estimated = Estimated
    .better-line = Step through the better line
    .save-notes = Save with these notes
    .won = You win!
    .lost-game = You lose this time.
    .again = Next deal
    .first-lead = Who leads the next deal
    .playable = playable
    .face-down = Face-down card { $number }
    .link = Link to this game
    .copied = The link is copied. It holds the whole game, hidden cards too.
    .copy = Copy this link. It holds the whole game, hidden cards too.
    .too-long = This game is too long for a link. Send it as a file.
    .damaged = This link is damaged: part of it is missing or changed. Ask for it again, or for the file.
    .oversized = This link is too large to hold a game, and was not opened.
    .unreadable = The file cannot be read.
    .received = This link holds a game. Press “Check” to step through it.
    .empty = Paste a replay or open a file first.
    .verified = Verified: every step follows the rules.
    .line = Line { $number }
