### What stands round every page: the header, the menu, search and the footer.

# Not words: the language and country for link previews, and the direction of writing (ltr or rtl).
theme-locale = ru_RU
theme-direction = ltr

## The frame

theme-skip = Перейти к содержанию
theme-menu = Меню
theme-contents = На этой странице
theme-dark = Тёмная тема
theme-close = Закрыть
theme-permalink = Ссылка на этот раздел
theme-footer = Нижний колонтитул
    .previous = Назад
    .next = Вперёд

## The table that shows a page's examples

theme-table =
    .close = Закрыть пример
    .failed = Стол не загрузился, поэтому пример показан текстом.

## Search

theme-search = Поиск
    .hint = Игра, правило или слово
    .loading = Загрузка…
    .failed = Поиск не загрузился. Проверьте соединение и наберите запрос ещё раз.

## The page for a wrong address

# $link is a link with the words of .link.
theme-404 = Нет такой страницы
    .heading = Такой карты в колоде нет
    .text = По этому адресу нет страницы (ошибка 404). Все игры перечислены { $link }.
    .link = на главной

## The choice of card faces

atlas-choice =
    .open = Карты
    .title = Рисунок карт
    .plain = Простые
    .atlas = Атласные
    .close = Закрыть
    .licence = Лицензия GNU GPL 3 или новее
    .credit = Традиционная русская колода. Vincent Bermel по рисункам Дмитрия Фомина, из GNOME Aisleriot.
atlas-bad-sheet =
    { $path }: это не лист атласных карт ({ $error }). Переустановите gnome-cards-data или укажите в
    DURAK_CARDS_DATA пустую папку, чтобы собрать сайт без них.
