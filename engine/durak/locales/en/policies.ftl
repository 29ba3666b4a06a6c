### The computer's ways of playing.

policy-sensible = sheds weak cards, saves strong ones and varies its play, but does not count cards
policy-cheapest = always plays its cheapest legal card, and never takes while it can beat
policy-random = picks any legal move with equal chance
no-such-policy = There is no policy “{ $policy }”; choose { $known }.
no-move-to-make = The game is over: there is no move to make.
policy-expert = remembers the cards, tries its moves in deals that it imagines, and solves two-player endings
no-move-for-this-seat = It is not this seat's turn.
position-needs-lists = Give the hands, and whatever else each seat has, as a list in the order of the seats.
own-player =
    .missing = The player { $name } cannot be loaded. { $cause }
    .failed = The player { $name } has failed. { $cause }
    .illegal = The player in seat { $seat } chose “{ $move }”, which is not legal there.
simulate-policy-count = Name one policy, or one for each of the { $players } seats, not { $given }.

## A review

review-title = Where { $seat } went wrong
review-summary =
    { $count ->
        [0] No move was found that clearly cost anything.
       *[other] Each move is judged by what the player could know at the time. A better line stands before each mistake.
    }
# $made and $best: loss, draw or win.
review-proved =
    Proved: every card was known by now. With best play this move { $made ->
        [draw] only draws
       *[loss] loses
    }, while “{ $better }” { $best ->
        [draw] draws
       *[win] wins
    }.
# $made and $best are percentages.
review-estimated =
    Estimated, from { $deals } ways in which the unseen cards might lie: after this move your chances were about
    { $made }%, and after “{ $better }” about { $best }%.
review-line =
    { $proved ->
        [true] The better line, with best play on both sides.
       *[false] The better move, and one way in which play might go on with the cards as they lay.
    }
