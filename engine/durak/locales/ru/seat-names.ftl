### Как называются места, которые в записи обозначены сторонами света.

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

# Что даёт SEAT(). $point — north, east, south или west, если $name — одно из имён выше, иначе none.
# Как склоняется чужое имя, мы не знаем, поэтому вместо него склоняется слово «игрок».
seat-name =
    { $point ->
        [none]
            { $case ->
               *[nom] { $name }
                [gen] игрока { $name }
                [dat] игроку { $name }
                [acc] игрока { $name }
                [ins] игроком { $name }
                [pre] игроке { $name }
            }
       *[other]
            { $case ->
               *[nom] { $name }
                [gen] { $name }а
                [dat] { $name }у
                [acc] { $name }а
                [ins] { $name }ом
                [pre] { $name }е
            }
    }
