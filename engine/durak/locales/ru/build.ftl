### Что `durak build` и `durak serve` сообщают авторам сайта.
### Ошибка печатается после «ФАЙЛ:СТРОКА: », поэтому начинается со строчной буквы и не кончается точкой.
### $language — название языка, например «английский». $page и $path — файлы.

build-fault-count =
    { $count ->
        [one] На сайте { $count } ошибка:
        [few] На сайте { $count } ошибки:
       *[many] На сайте { $count } ошибок:
    }
# $fault — любая из ошибок ниже.
build-did-you-mean = { $fault }; может быть, { $name }?

## Настройки

build-needs-plugins = Плагину durak нужны плагин i18n и плагин macros с настройкой `modules: [durak.macros]`.
build-no-such-game = игры { $game } нет
build-no-nav-title = у пункта меню «{ $title }» нет текста: добавьте `.{ $title }` к site-nav-title в site-config.ftl
build-bad-language-code = «{ $code }» не может быть языком сайта: назовите папку по образцу de или pt-BR
build-no-bundled-file = файла { $path } нет

## Страницы

build-page-not-utf8 = страница сохранена не в UTF-8
build-page-bad-front-matter = в шапке страницы ошибка в записи YAML
build-page-not-a-file = макросы durak работают только на странице, у которой есть свой файл
# $folders — перечень вида «docs/en/ или docs/ru/».
build-page-misplaced = страница должна лежать в папке своего языка: { $folders }
build-page-empty = страница пуста: не написан { $language } текст
build-page-untranslated = страница не переведена на { $language }: напишите { $path }
build-game-has-no-page = у игры { $game } нет страницы: напишите { $paths }
build-example-not-on-twin = примера { $example } нет на странице { $page }
build-rule-not-on-twin = правила { $rule } нет на странице { $page }
build-rule-order = правила идут не в том порядке, что на странице { $page }: там на этом месте { $rule }
# Здесь и ниже $call — макрос, как его пишут на странице, вместе с фигурными скобками.
build-rule-not-stated = правило { $rule } не изложено: добавьте { $call }
build-section-missing = на странице игры не хватает { $call }
build-gist-no-rule = фраза из раздела «За минуту» ссылается на { $rule }, а такого правила в игре { $game } нет
build-minute-length =
    в разделе «За минуту» при настройках по умолчанию должно быть от { $fewest } до { $most } фраз, а `minute` игры
    { $game } даёт { $count }
build-set-refused = в { $game } нельзя играть с набором настроек { $set }. { $cause }
build-anchor-hidden = { $anchor } нет на готовой странице: не попал ли макрос в комментарий или в код?
build-rule-not-shown = у правила { $rule } нет примера: на него не ссылается ни один шаг записей с этой страницы
build-option-not-shown = у варианта { $setting } нет примера: нужна запись, которая его задаёт и без него неверна

## Макросы. $error — собственные слова Jinja или Python.

build-macro-miswritten = макрос записан с ошибкой: { $error }
build-macro-failed = макрос не сработал: { $error }
build-macro-needs-brackets = после { $macro } нужны скобки: { $macro }()

## Эти идут после имени макроса, например «rule(): ».

build-macro-bad-arguments = аргументы не подходят ({ $error })
build-macro-arguments-not-text = аргументы пишут текстом в кавычках
build-macro-needs-game-page = этот макрос только для страницы игры, games/<id>.md
build-macro-repeated = он уже есть в строке { $line }
build-no-such-rule = в игре { $game } нет правила { $rule }
build-rule-repeated = правило { $rule } уже изложено в строке { $line }
build-example-needs-game = вне страницы игры укажите и игру: "ИГРА/{ $name }"
build-bad-anchor = "{ $anchor }" не годится для якоря: нужны буквы, цифры и дефисы
build-anchor-taken = якорь #{ $anchor } уже занят в строке { $line }; добавьте anchor="другой"
build-no-such-replay = файла replays/{ $example }.yaml нет
build-seat-never-moves = "{ $seat }" не делает ни одного хода в { $example }; там играют { $seats }
# $address — «игра/имя» из ссылок на страницу «Играть». $other — другая запись.
build-address-taken = имя { $address } уже означает replays/{ $other }.yaml; добавьте anchor="другой"

## Записи

build-replay-misplaced = запись игры { $game } должна лежать в replays/{ $game }/
build-replay-name-taken = { $path } называется так же; переименуйте один из файлов
build-replay-on-no-page = этой записи нет ни на одной странице: добавьте { $call } в games/{ $game }.md
# $keys — ключи языков, например «`en:`, `ru:`».
build-replay-old-format = сайту нужен format: { $format }; перевести в него файл можно командой `durak fmt --upgrade`
build-replay-no-title = примеру нужно название (title) под каждым из ключей { $keys }
build-prose-no-language =
    { $part ->
        [title] у названия
        [source] у источника
       *[note] у примечания
    } не указан язык: нужны все ключи { $keys }
build-prose-untranslated =
    { $part ->
        [title] название не переведено
        [source] источник не переведён
       *[note] примечание не переведено
    } на { $language }: нужны все ключи { $keys }
build-refusal-no-rule = у запрещённого хода не названо правило; движок даёт `rule: { $rule }`
build-replay-shows-no-rule = этот пример не показывает ни одного правила: добавьте ход или запрещённый ход либо начните с раздачи
build-replay-empty-try = в этом `try` нет ни одного шага: запишите под ним вариант или уберите его
build-replay-no-game-line = чтобы запись можно было разыграть по правилам другой игры, в ней нужна строка, начинающаяся с `game:`
# $place — файл и строка страницы. $cause — одно или несколько целых предложений.
build-replay-false-on-page = по правилам игры { $game }, как запись показана в { $place }: { $cause }

## Ссылки

build-link-not-address = битая ссылка: { $link } — не адрес
build-link-absolute = битая ссылка: { $link } не сработает, если сайт лежит не в корне; сделайте её относительной
build-link-leads-nowhere = битая ссылка: по адресу { $link } нет ни страницы, ни файла
build-anchor-repeated = якорь #{ $anchor } встречается на этой странице дважды
build-anchor-missing-here = битый якорь: на этой странице нет #{ $anchor }
build-anchor-missing-there = битый якорь: на странице { $page } нет #{ $anchor }

## Папка сайта и сервер

build-stopped = Сборка прервана. В папке { $folder } ничего не изменилось.
build-cannot-write = Не удаётся записать сайт в { $folder }: { $error }. Там ничего не изменилось.
build-cannot-build = Не удаётся собрать сайт: { $error }.
build-not-dirty = Для проверок сайта нужно собрать все страницы. Уберите --dirty: `serve` и так сразу показывает правку.
build-folder-is-file = { $folder } — файл, а не папка.
build-folder-foreign = Папка { $folder } не пуста, и в ней не сайт, собранный durak. Укажите новую или пустую папку.
build-manifest-damaged = Файл { $path } повреждён, поэтому файлы сайта не отличить от ваших.
build-file-in-the-way = { $path } занимает место, нужное сайту, а durak его не создавал. Сначала уберите его.
build-port-unusable = Не удаётся открыть порт { $port }: { $error }. Выберите другой через --port.
build-not-served = Сервер не запущен: сайт не удалось собрать.
build-settled = Сайт собран заново целиком, ошибок нет.
build-still-serving = Сервер работает. После следующей правки сайт соберётся заново.

## Pyodide, на котором работает страница «Играть»

build-pyodide-missing =
    В этой сборке нельзя играть в браузере: не найден Pyodide. Чтобы его добавить, установите npm
    и запустите `durak build` или `durak serve` либо укажите в { $variable } папку с Pyodide.
# $advice — предыдущее сообщение.
build-pyodide-required = Задана переменная { $variable }. { $advice }
build-pyodide-fetching = Скачиваем Pyodide через npm (один раз) в { $folder }
build-pyodide-not-fetched = npm не смог скачать Pyodide: { $error }
