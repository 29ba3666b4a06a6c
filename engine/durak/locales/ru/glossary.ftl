### The glossary. The English file sets the order, and a group takes the terms that follow it.
### What follows glossary-group- or glossary-term- is an anchor on the page, so it must never change.

## Cards and the table

glossary-group-cards = Карты и стол
glossary-term-pack = колода
    .meaning = Все карты, которыми играют. Обычно их 36, от шестёрки до туза.
glossary-term-suit = масть
    .meaning = Пики ♠ (spades), трефы ♣ (clubs), бубны ♦ (diamonds) или черви ♥ (hearts).
glossary-term-rank = достоинство
    .meaning =
        Значение карты без учёта масти: шестёрка, дама. Валета, даму, короля и туза по-английски обозначают J,
        Q, K, A.
glossary-term-trump = козырь
    .meaning = Карта той масти, которая в этой партии бьёт остальные; так же называют и саму масть.
glossary-term-hidden-trump = потайной козырь
    .meaning = В северном дураке — последняя карта колоды, лежащая рубашкой вверх. Когда её вытянут, козырной станет её масть.
glossary-term-own-trump = свой козырь
    .meaning = Масть, козырная только для одного игрока, — как в своих козырях и в редуду.
glossary-term-joker = джокер
    .meaning = Добавочная карта без масти, красная или чёрная. Сила у него в каждой игре своя.
glossary-term-ordinary-card = обычная карта
    .meaning = Любая карта, кроме джокера, в том числе и козырная.
glossary-term-hand = рука, карты на руках
    .meaning = Карты, которые игрок держит, не показывая остальным.
glossary-term-stock = колода (после раздачи)
    .meaning =
        Несданные карты: они лежат рубашкой вверх, и из них добирают. По-английски для них есть отдельное
        слово.
glossary-term-pile = стопка, куча
    .meaning = Сыгранные карты, лежащие одна на другой посреди стола. Следующий игрок отвечает на верхнюю.
glossary-term-discard = отбой
    .meaning = Карты, вышедшие из игры. В разговоре — ещё и «бита».
glossary-term-reserve = запас
    .meaning =
        В мудаке — закрытая стопка карт, которые игроку пришлось забрать; из неё он добирает раньше, чем из
        колоды.

## Play

glossary-group-play = Игра
glossary-term-dealer = сдающий
    .meaning = Игрок, который раздаёт карты.
glossary-term-side = команда, напарники
    .meaning = Двое или трое игроков, которые сидят через одного и выигрывают или проигрывают вместе.
glossary-term-deal = раздача, партия
    .meaning = Раздача — это когда сдают карты, а партия — вся игра от раздачи до последней карты.
glossary-term-lead = ход, заход
    .meaning =
        Первая карта или несколько карт, положенные на пустой стол: бить их придётся соседу. Ходят, или заходят,
        «под» игрока.
glossary-term-bout = кон
    .meaning =
        Всё, что сыграно от хода до «бито» или «беру»: один отбивается, а под него ходят и подкидывают.
glossary-term-attacker = ходящий
    .meaning = Игрок, который начал кон или последним перевёл.
glossary-term-defender = отбивающийся
    .meaning = Игрок, который должен побить карты или взять их.
glossary-term-beat = бить, крыть
    .meaning = Положить на карту старшую той же масти, а на некозырную — ещё и любой козырь.
glossary-term-beat-off = отбиться
    .meaning = Побить все карты кона, после чего они уходят в отбой.
glossary-term-bito = бито
    .meaning = Так говорят, когда всё побито и больше никто не подкидывает: кон окончен, карты уходят в отбой.
glossary-term-pass = пас
    .meaning = Отказ подкидывать в свою очередь. Когда побьют ещё одну карту, можно и передумать.
glossary-term-take = взять
    .meaning =
        Забрать карты со стола, вместо того чтобы бить. Сколько именно забирают — одно из главных различий
        между играми.
glossary-term-throw-in = подкинуть
    .meaning = Добавить к ходу карту того достоинства, какое уже есть на столе.
glossary-term-do-zavala = до завала
    .meaning = Уговор, по которому взявшему докидывают карты без всяких ограничений.
glossary-term-transfer = перевод, перевести
    .meaning = Передать ход следующему игроку, добавив карту того же достоинства.
glossary-term-refill = добор, добирать
    .meaning = Брать карты из колоды, пока на руках не станет сколько положено.
glossary-term-burn = сжечь
    .meaning = В шитхеде и мудаке — отправить всю стопку в отбой.

## The end of a game

glossary-group-end = Конец партии
glossary-term-out = выйти
    .meaning = Закончить партию: карт нет, и добирать неоткуда.
glossary-term-fool = дурак
    .meaning = Проигравший: тот, у кого остались карты, когда все вышли. В игре командами — вся проигравшая команда.
glossary-term-draw = ничья
    .meaning =
        Партия, в которой карт не осталось ни у кого. Она есть у Розалиева и на сайте Pagat, а в трёх русских
        текстах её нет.
glossary-term-epaulettes = погоны
    .meaning = Карты одного достоинства, которые достаются проигравшему последним ходом.
glossary-term-fofan = фофан
    .meaning = Проигравший в фофаны.
glossary-term-redudak = редудак
    .meaning = Проигравший в редуду.

## Words of the old rules

glossary-group-old = Слова из старых правил
glossary-term-list = лист
    .meaning = Карта. Колода в 36 листов — это колода из 36 карт.
glossary-term-sdatchik = сдатчик
    .meaning = То же, что сдающий; в сборнике встречаются оба слова.
glossary-term-snos = снос
    .meaning = То же, что отбой. Слово «отбой» в сборнике тоже есть и порой означает не карты, а то, как игрок отбивается.
glossary-term-vykhozhennaya = выхоженная карта
    .meaning = Карта, с которой под игрока пошли и которую он должен побить.
glossary-term-kresti = крести
    .meaning = Трефы, ♣. Отсюда «крестовый король».
glossary-term-chirva = чирва
    .meaning = Черви, ♥. Отсюда «чирвовая шестёрка».
glossary-term-reduda = редуда
    .meaning = Джокер в игре редуду.
glossary-term-pustyshka = пустышка
    .meaning = Чистая карта. В редуду она заменяет красного джокера, если джокеры в колоде одного цвета.

## Words of this reference

glossary-group-site = Слова этого справочника
glossary-term-reading = прочтение
    .meaning = Наше решение там, где источник молчит, испорчен или двусмыслен. У каждого указана причина.
glossary-term-custom = обычай
    .meaning = То, чего не видно из записи ходов: кто сдаёт следующим, как зовут проигравшего.
glossary-term-option = вариант
    .meaning = Правило, которое в разных компаниях разное, и потому о нём уговариваются до игры.

## Links from the rules

# The rules link to the terms listed here. Each has a regular expression for all its forms, which match as whole
# words in any letter case. Each language has its own list: leave out a word that is too common or ambiguous.
glossary-forms =
    { $term ->
        [rank] достоинств(о|а|у|ом|е|ам|ами|ах)?
        [trump] козыр(ь|я|ю|ем|е|и|ей|ям|ями|ях|н(ой|ая|ую|ое|ого|ому|ом|ые|ых|ым|ыми))
        [own-trump] сво(й|его|ему|им|ём|и|их|ими) козыр(ь|я|ю|ем|е|и|ей|ям|ями|ях)
        [joker] джокер(а|у|ом|е|ы|ов|ам|ами|ах)?
        [ordinary-card] обычн(ая|ой|ую|ые|ых|ым|ыми) карт(а|ы|е|у|ой|ам|ами|ах)?
        [pile] стопк(а|и|е|у|ой)|куч(а|и|е|у|ей)
        [discard] отбо(й|я|ю|ем|е)
        [reserve] запас(а|у|ом|е)?
        [dealer] сдающ(ий|его|ему|им|ем)
        [bout] кон(а|у|ом|е|ы|ов|ам|ами|ах)?
        [attacker] ходящ(ий|его|ему|им|ем)
        [defender] отбивающ(ий|его|ему|им|ем)ся
        [beat-off] отбиться|отбился|отбит|отбивш(ий|его|ему|им|ем)ся
        [bito] бито
        [throw-in] подки(нуть|нул|нет|дыва(ть|ет|ют|ни(е|я|ю|ем|и)))
        [do-zavala] до завала
        [transfer] перевод(а|у|ом|е|ы|ов|ить|ит|ят)?|перевести
        [refill] добор(а|у|ом|е)?|добира(ть|ет|ют)
        [burn] сжечь|сжига(ть|ет|ют)|сгора(ет|ют)
        [fool] в дураках
        [epaulettes] погон(ы|ов|ам|ами|ах)?
        [fofan] фофан(а|у|ом|е)?
        [redudak] редудак(а|у|ом|е)?
        [reduda] редуд(а|ы|ой|ами)
        [pustyshka] пустышк(а|и|е|у|ой)
       *[other] { "" }
    }
