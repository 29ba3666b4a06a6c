### The bibliography. Each work has a short name for citations, `.entry` (what it is), `.seen` (how we saw it),
### and `.at-…` for each named section.

seen-whole =
    Прочитана целиком, в сохранённой копии.
    Раздел назван там, где это ясно из его темы; иначе ссылка ведёт на страницу целиком.
seen-later-edition = Отрывок прочитан в электронном тексте позднейшего издания.
seen-program = Программа — не свод правил: мы ссылаемся на неё лишь ради того, чего больше нигде не встретили.

work-compilation = Сборник
    .entry =
        Десять старинных игр, без подписи и с утраченными заголовками. Редкие обороты, места по сторонам света и
        нумерация вариантов у него те же, что в книге Н. Ю. Розалиева 1991 года, так что автор, вероятно, он. Но ни
        одного отрывка сборника мы там не нашли, и его книга 1995 года подходит не хуже. Разделы идут не в книжном
        порядке.
    .seen =
        Прочитан целиком, в копии, адрес которой неизвестен. Нумерация наша: § 1–10 — разделы этой копии по порядку;
        каждый пункт списка и каждая строка примера считаются абзацем.

work-article = Вики-статья
    .entry = «Дурак (карточная игра)», неподписанная вики-статья о современной игре.
    .seen =
        Прочитана целиком, в копии, адрес которой неизвестен. Абзацы мы считаем под каждым заголовком; пункт списка
        — тоже абзац.
    .at-opening = вступление
    .at-rules = «Правила»
    .at-terms = «Перечень понятий»
    .at-extra-rules = «Дополнительные правила игры»
    .at-throw-in = «Подкидной»
    .at-burying = «До завала»
    .at-transfer = «Переводной»
    .at-packs = «Несколько колод»
    .at-endless = «Бесконечная игра»
    .at-jokers = «Игра с джокерами»
    .at-tactics = «Что здесь есть»

work-mudak-entry = Заметка о мудаке
    .entry = «Мудак (Говнюк)», неподписанная заметка из каталога игр, похожая на путаный пересказ шитхеда.
    .seen =
        Прочитана целиком, в копии, адрес которой неизвестен. За краткими сведениями в ней идут два длинных абзаца,
        поэтому мы считаем в них предложения, не считая заголовков.
    .at-head = краткие сведения
    .at-rules = «Правила игры»
    .at-note = «Примечание»

work-pagat-podkidnoy = Pagat о подкидном
    .entry = Страница Джона Маклеода о подкидном дураке, в основном по сведениям Алексея Лобашева.
    .seen = { seen-whole }
    .at-deal = раздача
    .at-attack = атака
    .at-drawing = добор
    .at-endgame = концовка
    .at-result = итог партии
    .at-variations = варианты
    .at-severnyi = северный дурак

work-pagat-perevodnoy = Pagat о переводном
    .entry = Страница Джона Маклеода о переводном дураке, в основном по сведениям Алексея Лобашева.
    .seen = { seen-whole }
    .at-play = розыгрыш
    .at-pass = перевод

work-pagat-prostoy = Pagat о простом дураке
    .entry = Страница Джона Маклеода о простом дураке, в основном по сведениям Алексея Лобашева.
    .seen = { seen-whole }

work-pagat-svoi-kozyri = Pagat о своих козырях
    .entry = Страница Джона Маклеода о своих козырях, в основном по сведениям Алексея Лобашева.
    .seen = { seen-whole }
    .at-play = розыгрыш
    .at-endgame = концовка
    .at-besikovich = игра Безиковича

work-pagat-shithead = Pagat о шитхеде
    .entry = Страница Джона Маклеода о шитхеде.
    .seen = Прочитана лишь частично.

work-pagat-panjpar = Pagat о панджпаре
    .entry = Страница Джона Маклеода о панджпаре. Её источники: Kamel Sidiqi.
    .seen = { seen-whole }

work-pagat-mustamaija = Pagat о мустамайе
    .entry =
        Страница Джона Маклеода о мустамайе. Её источники: Ruurik Holm и книга Pekka Ranta «Marjapussissa
        Porvooseen» (1993) в переводе Anthony Smith.
    .seen = { seen-whole }

work-pagat-kryt-navalivat = Pagat о «крыть-наваливать»
    .entry = Страница Джона Маклеода о «крыть-наваливать». Её источники: Алексей Лобашев.
    .seen = { seen-whole }

work-pagat-dudak = Pagat о дудаке
    .entry =
        Страница Джона Маклеода о дудаке. Её источники: книга Tomáš Svoboda и других «Oficiální pravidla karetních
        her»; Richard Heli, Jaroslav Mikovec, Алексей Лобашев и Zbyněk Hartmann.
    .seen = { seen-whole }

work-pagat-stortok = Pagat о стуртоке
    .entry =
        Страница Джона Маклеода о стуртоке. Её источники: книги K. J. Lindskog «Ny och fullständig svensk spelbok»
        (1847) и L. T. Öberg «Nyaste Spelbok» (1858), которые нашёл Sten Helmfrid, и Anthony Smith.
    .seen = { seen-whole }

work-pagat-skitgubbe = Pagat о шитгуббе
    .entry =
        Страница Джона Маклеода о шитгуббе. Её источники: книга Werner и Sandgren «Kortoxen» (1975), David Parlett,
        Dan Glimne, Cristian Seres и статья Sten Helmfrid в «Kartofilen» (2021).
    .seen = { seen-whole }

work-pagat-knorri = Pagat о кнорри
    .entry =
        Страница Джона Маклеода о кнорри. Её источники: книга «Korttipelikirja» под редакцией Ilmo Kurki-Suonio
        (1962); Cristian Seres, Olli Salmi и Mikko Saari.
    .seen = { seen-whole }

work-pagat-paskahousu = Pagat о паскахоусу
    .entry =
        Страница Джона Маклеода о паскахоусу. Её источники: Anthony Smith, Kuromiya Kimihiko и Markku Jaatinen.
    .seen = { seen-whole }

work-pagat-pan = Pagat о пане
    .entry = Страница Джона Маклеода о пане. Её источники: Алексей Лобашев, Marek Nowakowski и Wojciech Wylon.
    .seen = { seen-whole }

work-pagat-vandtia = Pagat о вендтиа
    .entry = Страница Джона Маклеода о вендтиа. Её источники: Dan Glimne, Bengt Green и Johanna Kristoffersen.
    .seen = { seen-whole }

work-pagat = Pagat
    .entry = Сайт Джона Маклеода с правилами карточных игр: раздел об играх, в которых карты бьют.
    .seen = Так мы ссылаемся на него, когда не записали, на какой именно странице это сказано.

work-rozaliev-1991 = Розалиев, 1991
    .entry = Н. Ю. Розалиев, «Карточные игры России», Москва, 1991.
    .seen = Мы прочли только начало одной страницы сетевой копии.
    .at-excerpt = прочитанная нами страница

work-wikipedia = Википедия
    .entry = Статья «Durak» в английской Википедии.
    .seen = Мы пользовались её таблицей вариантов, в которой почти нет ссылок на источники.
    .at-variants = таблица вариантов

work-shram = Каталог shram.kiev.ua
    .entry =
        Каталог карточных игр. Большей частью он близко следует сборнику, поэтому утраченные заголовки по нему
        восстановить можно, а независимо подтвердить правила — нет. Но навалка в нём описана иначе: открытая и
        закрытая, с пятью картами.
    .seen = Прочитан только в переводных зеркалах; о дорожном и чукотском дураке — только начало страниц.
    .at-nakladka = «Накладка»
    .at-navalka = «Навалка»
    .at-s-par = «Дураки с пар»
    .at-polsky = «Дурак польский»
    .at-krugovoy = «Дурак круговой»
    .at-nameless = «Дурак без названия»
    .at-dorozhny = «Дурак дорожный»
    .at-chukotsky = «Дурак чукотский»

work-redudu-entry = Заметка о редуду
    .entry = Заметка о «Редуду» в духе каталога shram.kiev.ua. В ней сначала добирают из общей колоды.
    .seen = Мы видели единственную копию, в комментарии к программе. Её адрес у нас не записан.

work-vovakirdan = vovakirdan/durak
    .entry =
        Программа для игры в дурака. В ней нельзя переводить в первом коне, при пяти картах одной масти пересдают, а
        туз не бывает открытым козырем.
    .seen = { seen-program }

work-openfool = OpenFool
    .entry = Программа для игры в дурака. В ней есть колода в 32 карты, игра командами и перевод.
    .seen = { seen-program }

work-nefeste = Nefeste/durak
    .entry = Программа для игры в дурака. В ней подкидывают в любой момент.
    .seen = { seen-program }

work-fonvizin-brigadier = Фонвизин, «Бригадир»
    .entry = Фонвизин, «Бригадир»; написан в 1765–1769 годах, напечатан в 1786-м.
    .seen = { seen-later-edition }
    .at-act-4 = действие 4, явление 4

work-pushkin-onegin = Пушкин, «Евгений Онегин»
    .entry = Пушкин, «Евгений Онегин», глава 7, 1830.
    .seen = { seen-later-edition }
    .at-chapter-7 = глава 7, строфа XVIII

work-gogol-lost-letter = Гоголь, «Пропавшая грамота»
    .entry = Гоголь, «Пропавшая грамота», 1831.
    .seen = { seen-later-edition }
    .at-end = ближе к концу

work-gogol-two-ivans = Гоголь, повесть о двух Иванах
    .entry = Гоголь, повесть о ссоре Ивана Ивановича с Иваном Никифоровичем, 1834.
    .seen = { seen-later-edition }
    .at-chapter-6 = глава VI

work-turgenev-bachelor = Тургенев, «Холостяк»
    .entry = Тургенев, «Холостяк», 1849.
    .seen = { seen-later-edition }
    .at-act-1 = действие 1

work-tolstoy-raid = Толстой, «Набег»
    .entry = Толстой, «Набег», 1853. В полном собрании сочинений это т. 3 (1935), с. 24.
    .seen = { seen-later-edition }
    .at-chapter-4 = глава IV

work-turgenev-gentry = Тургенев, «Дворянское гнездо»
    .entry = Тургенев, «Дворянское гнездо», 1859.
    .seen = { seen-later-edition }
    .at-chapter-30 = глава XXX

work-leskov-spendthrift = Лесков, «Расточитель»
    .entry = Лесков, «Расточитель», 1867.
    .seen = { seen-later-edition }
    .at-act-2 = действие 2, явление 2

work-dostoevsky-idiot = Достоевский, «Идиот»
    .entry = Достоевский, «Идиот», 1868–1869.
    .seen = { seen-later-edition }
    .at-part-4 = часть 4, главы V и XI

work-vovchok-sexton = Марко Вовчок, «Записки причетника»
    .entry = Марко Вовчок, «Записки причетника», 1869–1870.
    .seen = { seen-later-edition }
    .at-fragment-2 = отрывок второй, главы 3–4

work-ostrovsky-wolves = Островский, «Волки и овцы»
    .entry = Островский, «Волки и овцы», 1875.
    .seen = { seen-later-edition }
    .at-act-2 = действие 2, явление 1

work-afinogenov-mashenka = Афиногенов, «Машенька»
    .entry = Афиногенов, «Машенька»; написана в 1940 году, напечатана в 1941-м.
    .seen = { seen-later-edition }
    .at-act-2 = действие 2, «Сцена четвёртая»

work-bonnet-2016 = Бонне, 2016
    .entry = É. Bonnet, «The Complexity of Playing Durak», IJCAI 2016, с. 109–115.
    .seen = Мы приводим только главный результат; какая часть статьи прочитана, у нас не записано.
    .at-pages = с. 109–115

work-tksy = Популярный очерк на tksy.ru
    .entry = Один из популярных рассказов о происхождении дурака.
    .seen =
        Мы ссылаемся на него только потому, что в нём названо руководство 1790-х годов; проверить это мы не смогли.

work-rozaliev-1995 = Розалиев, 1995
    .entry =
        Н. Ю. Розалиев, «Правила архаичных игр. Правила простых игр», Москва, 1995. Возможно, сборник взят отсюда.
    .seen = Этой книги мы не видели.

work-prudent-player = «Расчётистый карточный игрок»
    .entry = Руководство 1790-х годов, которое называют в популярных рассказах об истории дурака.
    .seen = Этой книги мы не видели.
