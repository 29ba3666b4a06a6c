### Why typed text is not a card, a suit or a move. $typed is the text.

## Any name.

did-you-mean = Может быть, «{ $name }»?

## Cards.

notation-not-a-suit = «{ $typed }» — не масть; укажите { $suits }.
notation-not-a-rank = «{ $typed }» — не достоинство карты; укажите от 2 до 10, J, Q, K, A или joker.
notation-mixed-scripts =
    «{ $typed }» читается двояко: здесь смешаны алфавиты, а латинская T — это десятка, русская Т — туз.
    Напишите 10{ $suit } или A{ $suit }.
notation-which-joker = «{ $typed }»: неясно, какой это джокер; напишите RJ (красный) или BJ (чёрный).
notation-trump-is-no-suit =
    Слово «{ $trump }» не называет масть: козырь зависит от раздачи. Укажите масть для «{ $typed }».
notation-lacks-suit = У «{ $typed }» не указана масть; она нужна каждой карте, например 10♠ или Д♦.
notation-not-a-card = «{ $typed }» — не карта; укажите достоинство и масть, например 10♠, Дб или «туз треф».
notation-suit-lost = Если знак масти пропал при сохранении, сохраняйте файл в кодировке UTF-8.

## Moves. $word is a move word as files spell it, such as “lead”.

notation-nothing-follows = После «{ $word }» ничего не пишется.
notation-not-a-move-word = «{ $typed }» — не название хода; укажите { $words }.
notation-unclear-beat =
    Неясно, какой картой бьют; напишите «бьёт шестёрку треф восьмёркой треф» или просто «бьёт 8т».
notation-lacks-card = В ходе «{ $word }» не хватает карты.
notation-lacks-place = После «{ $word }» нужен номер одной закрытой карты, например «{ $word } 2».
notation-lacks-one-suit = После «{ $word }» нужна одна масть, например «{ $word } ♥».
