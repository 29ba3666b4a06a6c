### The table of all games, two games side by side, “Which game is this?” and the family tree.

## The points on which games differ

compare-label =
    .players = Players
    .pack = Cards in the pack
    .answer = Defending
    .lead = The lead
    .adding = Throwing in
    .transfer = Transfer
    .deal = Deal
    .take = What is taken
    .trump = Trumps
    .end = The end
compare-question =
    .answer = How did you defend?
    .lead = What could you lead?
    .adding = Could more cards be thrown in?
    .transfer = Could an attack be transferred to the next player?
    .deal = What was dealt?
    .take = If you could not beat, what did you take?
    .trump = What showed trumps?
    .end = How did the game end?

## The tables

compare-game = Game
compare-how-many = Number of players
compare-any = any

# The browser changes $count, so it cannot choose a plural form.
compare-shown = Games shown: { $count }
compare-all-games = All the games
compare-first = First game
compare-second = Second game
compare-needs-script = This part needs JavaScript. The table of all games has the same facts.
compare-pair =
    .point = Difference
    .only_here = Rules that the other lacks
    .same = Choose two different games.

## Which game is this?

compare-quiz =
    .unsure = I don't remember
    .back = Back
    .again = Start again
    .left = Still possible:
    .found = It sounds like this game
    .several = It could be one of these
    .by_option = with one of its options

## The family tree

# How a game is tied to the one above it.
tree-tie =
    .stated = a source derives it from that game
    .inferred = a source calls it a variant; we decided of which game
    .alike = alike; no source claims descent
