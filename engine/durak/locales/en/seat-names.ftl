### How seats that a replay names after the points of the compass are shown.

compass-name =
    .north = North
    .east = East
    .south = South
    .west = West

compass-letter =
    .north = N
    .east = E
    .south = S
    .west = W
