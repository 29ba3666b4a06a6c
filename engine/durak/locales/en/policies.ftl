### The computer's ways of playing.

policy-sensible = sheds weak cards, saves strong ones and varies its play, but does not count cards
policy-cheapest = always plays its cheapest legal card, and never takes while it can beat
policy-random = picks any legal move with equal chance
no-such-policy = There is no policy “{ $policy }”; choose { $known }.
no-move-to-make = The game is over: there is no move to make.
