### What each key of a replay file means, for the JSON Schema that text editors show.

schema-title = Durak replay
# Describes one translation of a title or a note. $code is its language.
schema-in-language =
    { $code ->
        [en] In English.
        [ru] In Russian.
       *[other] In the language “{ $code }”.
    }

key-top =
    .format = The version of the file format.
    .game = The game's id; `durak games` lists them.
    .options = The options that differ from the defaults.
    .title = The example's title.
    .note = A comment for the reader.
    .source = Where the example comes from.
    .origin =
        invented (the default), reconstructed (a source's moves, with hands found for them) or recorded.
    .supplied = What the source does not give. `durak reconstruct` writes it, and the viewer marks it.
    .passes = With `implied`, the passes before a written move may be left out.
    .seats = The players' one-word names, clockwise, the dealer last.
    .played_by = In a saved game, the seats that people play: one against the computer, or several friends.
    .deck = A start from the deal: the whole pack, top first. Give this or `position`.
    .position = A start from a moment when a lead is due. Cards that it does not name are out of play.
    .steps = The moves, as in `W lead 6♣`, and among them refusals, claims and side lines.

key-position =
    .trump = The trump suit: ♠, ♣, ♦ or ♥.
    .trumps = For each seat, its own trump suit.
    .lead = The seat that moves first.
    .table = In the middle of a bout: the attack cards in the order laid, each followed by what beat it.
    .taking = true: the defender has said that they take.
    .opening = True if the cards are just dealt, so that the rules of the opening apply.

key-step =
    .move = Seat, word and cards, as in `N beat 8♣`.
    .refuse = A move that the rules must forbid here.
    .expect = Claims about the game at this point.
    .try = A side line: steps after which the game is as it was before them.
    .rule = With `refuse`: the rule that forbids it.
    .ask = With `move`: let the reader find it. A question, or true for the usual one.
    .note = A comment for the reader.

key-claim =
    .turn = The seat to move; null once the game is over.
    .legal = Every legal move, without the seat.
    .over = Whether the game is over.
    .out = The seats that are out, in order.
    .winner = At the end: the winner, or null.
    .loser = At the end: the loser, or null.
    .losers = At the end: every seat that lost, in seat order.
    .epaulettes = At the end: the rank of the epaulettes, or null.
    .wins = With two players left: who wins with best play and open cards, or null. Proved by search.
    .only_win = With two players left: the only move that wins, written without the seat. Proved by search.

key-supplied =
    .cards = The cards that are wholly made up.
    .suits = The cards whose rank the source gives, but not their suit.
    .trump = true if the source does not name the trump suit.
