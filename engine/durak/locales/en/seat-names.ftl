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

# What SEAT() gives. $point is north, east, south or west if $name is one of the names above, and otherwise none.
# A language that declines names selects on $case here; see the Russian file.
seat-name =
    { $point ->
       *[other] { $name }
    }
