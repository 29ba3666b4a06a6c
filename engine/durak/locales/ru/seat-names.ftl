### How seats that a replay names after the points of the compass are shown.

compass-name =
    .north = Север
    .east = Восток
    .south = Юг
    .west = Запад

compass-letter =
    .north = С
    .east = В
    .south = Ю
    .west = З
