### Why the solver gives no answer.

solver-over-budget = The result is unknown: the search gave up after trying { $budget } moves.
solver-game-over = The game is over: nothing is left to solve.
solver-too-many = Only a position with two players left can be solved, and this has { $players }.
solver-races = A game in which cards may be thrown in at any moment cannot be solved: the result may depend on who is quicker.
