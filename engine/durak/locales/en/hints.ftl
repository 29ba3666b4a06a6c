### Why a hint is given: what the move does, and then what was found of it.

hint-only-move = There is no other move.
hint-untried = It is the usual move here; no other was tried.
hint-out-of-turn = Moves are weighed only when the turn is yours, so this is no judgement on throwing in now.
hint-purpose =
    .keeps-trumps = This keeps your trumps.
    .keeps-strong = This keeps your strongest cards.
    .weakest = This parts with the weakest card that will do.
# $count is two or more.
hint-sheds = This gets rid of { COUNT($count) } at once.
hint-proved =
    .win = Every card is known by now, and the ending is worked out: play on correctly, and you win it against any reply.
    .draw = Every card is known by now, and the ending is worked out: no move forces a win, but this one holds the draw.
    .loss = Every card is known by now, and best play beats you whatever you do. You can only hope for a slip.
# $deals is how many games were played out from here. $other is the move that came closest.
hint-level =
    In { $deals ->
        [one] one trial game
       *[other] { $deals } trial games
    } no real difference showed between this and “{ $other }”.
# $chance and $theirs are percentages.
hint-ahead =
    In { $deals ->
        [one] one trial game
       *[other] { $deals } trial games
    } it { $clear ->
        [true] did clearly better
       *[false] did better, though that may be luck
    }: your chances were about { $chance }%, against { $theirs }% after “{ $other }”.
