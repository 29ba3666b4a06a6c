"""The words that the macros put round the engine's own texts."""

from durak.model.text import Text

LANGUAGE_NAMES = {"en": "English", "ru": "Russian"}

WORDS = {
    "source": Text("from the source", "по источнику"),
    "outside": Text("outside reference", "по другому описанию"),
    "reading": Text("our reading", "наше прочтение"),
    "custom": Text("custom, not checked", "обычай, не проверяется"),
    "attested": Text("attested name", "название засвидетельствовано"),
    "probable": Text("probable name", "название вероятное"),
    "descriptive": Text("descriptive name", "название описательное"),
    "one-witness": Text("name from one witness", "название со слов одного свидетеля"),
    "also": Text("also", "также"),
    "permalink": Text("Link to this rule", "Ссылка на это правило"),
    "see_reading": Text("Reading {}", "Прочтение {}"),
    "shown": Text("Example:", "Пример:"),
    "more": Text("{} more", "ещё {}"),
    "steps": Text("steps", "шаги"),
    "option": Text("Option", "Вариант"),
    "values": Text("Values", "Значения"),
    "default": Text("default", "по умолчанию"),
    "example": Text("example", "пример"),
    "no_options": Text("This game has no options.", "У этой игры нет вариантов."),
    "no_readings": Text("Nothing in this game needed a reading.", "В правилах этой игры толковать нечего."),
    "print": Text("Print the rules", "Распечатать правила"),
    "reason": Text("Why:", "Почему:"),
    "players": Text("Players: {}", "Игроков: {}"),
    "left_out": Text("This draft leaves out the example {}.", "В этом черновике нет примера {}."),
}
