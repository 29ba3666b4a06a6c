### The table of all games, games side by side, “Which game is this?” and the family tree.

## The points on which games differ

compare-label =
    .players = Players
    .pack = Cards in the pack
    .family = Family
    .land = Country
    .deal = Deal
    .trump = Trumps
    .swap = Swapping for the turned trump
    .jokers = Jokers
    .lead = The lead
    .answer = Defending
    .must_beat = Must beat if able
    .adding = Throwing in
    .after_take = Throwing in after a take
    .limit = Cards in an attack
    .transfer = Transfer
    .take = What is taken
    .end = The end
    .draw = Can be drawn
    .epaulettes = Epaulettes
    .hallmark = Also of note
compare-question =
    .answer = How did you defend?
    .deal = What was dealt?
    .lead = What could you lead?
    .adding = Could more cards be thrown in?
    .transfer = Could an attack be transferred to the next player?
    .take = If you could not beat, what did you take?
    .trump = What showed trumps?
    .pack = How many cards were in a pack, not counting jokers?
    .jokers = Were there jokers?
    .after_take = Could cards still be thrown in once the defender had said “I take”?
    .swap = Could the lowest trump be swapped for the turned card?
    .must_beat = Did you have to beat if you could?
    .end = How did the game end?
    .hallmark = Does any of this sound familiar?
compare-no-hallmark = nothing of the kind

# $players and $sizes are lists of numbers, such as “2–4, 9” and “24 or 52”.
compare-pack-for = { $size } for { $players } players
compare-other-packs = ({ $sizes } by agreement)
compare-unless-agreed = no, unless agreed

## The table of all games

compare-game = Game
compare-how-many = Number of players
compare-any = any
compare-more-filters = More filters
compare-clear = Clear the filters
compare-every-fact = Show each game in detail

# The browser changes $count, so it cannot choose a plural form.
compare-shown = Games shown: { $count }
compare-none-shown = No game fits all of that. Loosen a filter.
compare-all-games = All the games

## Side by side

compare-needs-script = This part needs JavaScript. The table of all games has the main facts.
compare-add = Add a game

# The browser puts a number or a game's name in place of {}.
compare-pair =
    .point = Difference
    .slot = Game { "{}" }
    .remove = Remove { "{}" }
    .shared = What they have in common

## Which game is this?

compare-quiz =
    .unsure = I don't remember
    .back = Back
    .again = Start again
    .answers = Your answers
    .change = Change
    .left = Games still possible: { "{}" }
    .found = It sounds like this game
    .several = It could be one of these
    .others = Less likely
    .by_option = with house rules; the link opens it with those chosen

## The family tree

# How a game is tied to the one above it.
tree-tie =
    .stated = a source derives it from that game
    .inferred = a source derives it from some game; we decided which
    .related = a source calls them kin, and derives neither from the other
tree-apart = For the rest, our sources name no parent among these games: { $games }.
tree-alike = Games that are alike, though no source calls them kin

## By country and date

lands-undated = no date known to us
