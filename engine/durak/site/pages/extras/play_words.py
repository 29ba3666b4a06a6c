"""Every word that the Play page says for itself, as (English, Russian)."""

from durak.model import limits

# The page is rendered with these.
WRITTEN = {
    "missing": (
        "This copy of the site was built without Pyodide, which runs the engine in the browser. "
        "Install npm and build the site again to add it.",
        "Эта копия сайта собрана без Pyodide, а без него движок в браузере не работает. "
        "Установите npm и соберите сайт заново.",
    ),
    "no_script": ("Playing needs JavaScript.", "Для игры нужен JavaScript."),
    "play_this": ("Play this game", "Сыграть в эту игру"),
    "game": ("Game", "Игра"),
    "players": ("Players", "Игроков"),
    "rules": ("Rules", "Правила"),
    "options": ("Options", "Настройки"),
    "usual": ("the default", "по умолчанию"),
    "opponents": ("Opponents", "Соперники"),
    "computer": ("The computer", "Компьютер"),
    "friends": ("Friends, passing this device round", "Друзья, на одном устройстве"),
    "deal": ("Deal", "Сдать карты"),
    "resume": ("Continue your game", "Продолжить партию"),
    "weight": (
        "The first deal downloads the engine from this site: up to 14\u00a0MB.",
        "Перед первой партией браузер скачает с этого сайта движок: до 14\u00a0МБ.",
    ),
    "cards": ("Cards that you can choose", "Карты, которые можно выбрать"),
    "reveal": ("Show my cards", "Показать мои карты"),
    "undo": ("Undo", "Вернуть ход"),
    "hint": ("Hint", "Подсказка"),
    "save": ("Save", "Сохранить"),
    "share": ("Share", "Поделиться"),
    "new": ("New game", "Новая партия"),
    "pace": ("The computer's pace", "Темп компьютера"),
    "slow": ("Slow", "Медленно"),
    "steady": ("Steady", "Умеренно"),
    "quick": ("Quick", "Быстро"),
    "instant": ("No pauses", "Без пауз"),
    "log": ("The game so far, latest first", "Сыгранные ходы, от последнего к первому"),
    "text": ("The replay's text", "Текст записи"),
    "check": ("Check", "Проверить"),
    "open": ("Open a file…", "Открыть файл…"),
}

# The script says these; they travel with the page's data.
SAID = {
    "play_on": ("Play on from here", "Доиграть с этого места"),
    "needs_server": (
        "Playing needs a web server: a browser will not start the engine on a page opened as a file. "
        "Run “python3 -m http.server” in the site's folder, and open the address that it prints.",
        "Для игры нужен веб-сервер: на странице, открытой как файл, браузер движок не запустит. "
        "Выполните в папке сайта «python3 -m http.server» и откройте адрес, который выведет команда.",
    ),
    "loading": ("Downloading the engine…", "Движок загружается…"),
    "starting": ("Starting the engine…", "Движок запускается…"),
    "broken": (
        "The engine could not be loaded or has stopped ({}). Check the connection and try again.",
        "Движок не загрузился или остановился ({}). Проверьте связь и попробуйте ещё раз.",
    ),
    "no_game": ("There is no game “{}” here; choose another.", "Игры «{}» здесь нет; выберите другую."),
    "no_example": ("The example “{}” could not be loaded.", "Не удалось загрузить пример «{}»."),
    "not_kept": (
        "This browser is not keeping the game: save it before you leave the page.",
        "Браузер не запоминает партию: сохраните её, прежде чем уйти со страницы.",
    ),
    "lost": ("This browser no longer has that game.", "Эта партия в браузере не сохранилась."),
    "you": ("You are {}", "Вы\u00a0— {}"),
    "your_move": ("Your move.", "Ваш ход."),
    "choose_up": (
        "Choose three cards to lie face up.",
        "Выберите три карты, которые лягут в открытую.",
    ),
    "to_move": ("{} is to move.", "Ходит {}."),
    "choose_more": ("Choose another marked card.", "Выберите ещё одну из отмеченных карт."),
    "choose_how": (
        "Confirm the move, or choose a marked card.",
        "Подтвердите ход или выберите отмеченную карту.",
    ),
    "choose_which": ("Which move?", "Как сыграть?"),
    "clear": ("Put back", "Передумать"),
    "hand_over": ("Pass the device on: {} is to move.", "Передайте устройство: ходит {}."),
    "hinted": ("Hint: {}.", "Подсказка: {}."),
    "won": ("You win!", "Вы выиграли!"),
    "lost_game": ("You lose this time.", "На этот раз вы проиграли."),
    "again": ("Deal again", "Сдать заново"),
    "playable": ("playable", "можно сыграть"),
    "face_down": ("Face-down card {}", "Закрытая карта № {}"),
    "link": ("Link to this game", "Ссылка на эту партию"),
    "copied": (
        "The link is copied. It holds the whole game, hidden cards too.",
        "Ссылка скопирована. В ней вся партия, включая закрытые карты.",
    ),
    "copy": (
        "Copy this link. It holds the whole game, hidden cards too.",
        "Скопируйте ссылку. В ней вся партия, включая закрытые карты.",
    ),
    "too_long": (
        "This game is too long for a link. Send it as a file.",
        "Партия слишком длинна для ссылки. Отправьте её файлом.",
    ),
    "damaged": (
        "This link is damaged: part of it is missing or changed. Ask for it again, or for the file.",
        "Ссылка повреждена: часть её потеряна или изменена. Попросите прислать её заново или файлом.",
    ),
    "oversized": (
        "This link is too large to hold a game, and was not opened.",
        "Ссылка не открыта: для записи партии она слишком велика.",
    ),
    "large_file": (limits.BYTES.fault.en, limits.BYTES.fault.ru),
    "unreadable": ("The file cannot be read.", "Файл не читается."),
    "received": (
        "This link holds a game. Press “Check” to step through it.",
        "В этой ссылке — запись партии. Нажмите «Проверить», чтобы разобрать её по ходам.",
    ),
    "empty": ("Paste a replay or open a file first.", "Сначала вставьте запись или откройте файл."),
    "verified": ("Verified: every step follows the rules.", "Проверено: всё сыграно по правилам."),
    "line": ("Line {}", "Строка {}"),
}
