"""Each key of a replay file, by where it stands: the kind of its value, and what it means."""

from typing import Literal, NamedTuple

from durak.model.text import Text

#: `names` is several seats, `moves` are moves without their seat, and a `move` has one.
Kind = Literal[
    "format", "game", "options", "origin", "passes", "position", "steps", "claims", "prose", "ask",
    "seats", "seat", "names", "cards", "suit", "rank", "count", "flag", "move", "moves", "rule",
]  # fmt: skip


class Key(NamedTuple):
    """With `by_seat`, the value is a map from seats to values of this kind."""

    kind: Kind
    meaning: Text
    by_seat: bool = False


def _key(kind: Kind, en: str, ru: str) -> Key:
    return Key(kind, Text(en, ru))


def _each(kind: Kind, en: str, ru: str) -> Key:
    return Key(kind, Text(f"For each seat, {en}", f"Для каждого игрока — {ru}"), by_seat=True)


_NOTE = _key("prose", "A comment for the reader.", "Пояснение для читателя.")

POSITION = {
    "hands": _each("cards", "its hand, as in 6♣ Q♦.", "карты на руках, например 6♣ Q♦."),
    "trump": _key("suit", "The trump suit: ♠, ♣, ♦ or ♥.", "Козырная масть: ♠, ♣, ♦ или ♥."),
    "trumps": _each("suit", "its own trump suit.", "его козырная масть."),
    "stock": _key("cards", "The stock, top first.", "Колода, сверху вниз."),
    "stocks": _each("cards", "its own stock, top first.", "его колода, сверху вниз."),
    "lead": _key("seat", "The seat that moves first.", "Кто ходит первым."),
    "pile": _key("cards", "The pile on the table, bottom first.", "Стопка на столе, снизу вверх."),
    "discard": _key("cards", "The discard, earliest first.", "Отбой, начиная с самых ранних карт."),
    "up": _each("cards", "its face-up cards.", "его открытые карты."),
    "down": _each("cards", "its face-down cards.", "его закрытые карты."),
    "reserve": _each("cards", "its reserve, top first.", "его запас, сверху вниз."),
    "opening": _key(
        "flag",
        "True if the cards are just dealt, so that the rules of the opening apply.",
        "true, если карты только что розданы и действуют правила начала игры.",
    ),
}

TOP = {
    "format": _key("format", "The version of the file format.", "Версия формата файла."),
    "game": _key("game", "The game's id; `durak games` lists them.", "Код игры; список даёт `durak games`."),
    "options": _key("options", "The options that differ from the defaults.", "Изменённые настройки игры."),
    "title": _key("prose", "The example's title.", "Название примера."),
    "note": _NOTE,
    "source": _key("prose", "Where the example comes from.", "Откуда взят пример."),
    "origin": _key(
        "origin",
        "invented (the default), reconstructed (a source's moves, with hands found for them) or recorded.",
        "invented — придуман (по умолчанию), reconstructed — расклад подобран к ходам, recorded — запись партии.",
    ),
    "passes": _key(
        "passes",
        "With `implied`, the passes before a written move may be left out.",
        "Со значением `implied` пасы перед записанным ходом можно опускать.",
    ),
    "seats": _key(
        "seats",
        "The players' one-word names, clockwise, the dealer last.",
        "Имена игроков, каждое одним словом, по часовой стрелке; сдающий — последний.",
    ),
    "deck": _key(
        "cards",
        "A start from the deal: the whole pack, top first. Give this or `position`.",
        "Начало с раздачи: вся колода, сверху вниз. Нужен либо этот ключ, либо `position`.",
    ),
    "position": _key(
        "position",
        "A start from a moment when a lead is due. Cards that it does not name are out of play.",
        "Начало с позиции перед очередным ходом. Неназванные карты в игре не участвуют.",
    ),
    "steps": _key(
        "steps",
        "The moves, as in `W lead 6♣`, and among them refusals, claims and side lines.",
        "Ходы, например `W lead 6♣`, а между ними запреты, утверждения и варианты.",
    ),
} | {key: POSITION[key] for key in ("trump", "trumps", "lead")}

STEP = {
    "move": _key("move", "Seat, word and cards, as in `N beat 8♣`.", "Игрок, действие и карты: `N beat 8♣`."),
    "refuse": _key("move", "A move that the rules must forbid here.", "Ход, который здесь запрещён."),
    "expect": _key("claims", "Claims about the game at this point.", "Утверждения о позиции в этот момент."),
    "try": _key(
        "steps",
        "A side line: steps after which the game is as it was before them.",
        "Вариант: шаги, после которых позиция возвращается к прежней.",
    ),
    "rule": _key(
        "rule", "With `refuse`: the rule that forbids it.", "При `refuse`: правило, которое нарушено."
    ),
    "ask": _key(
        "ask",
        "With `move`: let the reader find it. A question, or true for the usual one.",
        "При `move`: читатель должен найти ход сам. Текст вопроса или true для обычного вопроса.",
    ),
    "note": _NOTE,
}

CLAIMS = {
    "turn": _key(
        "seat", "The seat to move; null once the game is over.", "Чей ход; null, если игра окончена."
    ),
    "legal": _key("moves", "Every legal move, without the seat.", "Все возможные ходы, без имени игрока."),
    **{key: POSITION[key] for key in ("hands", "up", "down", "trump", "trumps")},
    "reserve": _each("cards", "its reserve, in any order.", "его запас, в любом порядке."),
    "stocks": _each("count", "the number of cards in its stock.", "число карт в его колоде."),
    "table": _key("cards", "The cards on the table, in any order.", "Карты на столе, в любом порядке."),
    "discard": _key("cards", "The discard, in any order.", "Отбой, в любом порядке."),
    "stock": _key("count", "The number of cards in the stock.", "Число карт в колоде."),
    "over": _key("flag", "Whether the game is over.", "Окончена ли игра."),
    "out": _key("names", "The seats that are out, in order.", "Вышедшие игроки, по порядку."),
    "winner": _key("seat", "At the end: the winner, or null.", "В конце игры: победитель или null."),
    "loser": _key("seat", "At the end: the loser, or null.", "В конце игры: проигравший или null."),
    "epaulettes": _key(
        "rank",
        "At the end: the rank of the epaulettes, or null.",
        "В конце игры: достоинство погон или null.",
    ),
    "wins": _key(
        "seat",
        "With two players left: who wins with best play and open cards, or null. Proved by search.",
        "Когда игроков двое: кто выигрывает при лучшей игре с открытыми картами, или null. Доказывается перебором.",
    ),
    "only_win": _key(
        "moves",
        "With two players left: the only move that wins, written without the seat. Proved by search.",
        "Когда игроков двое: единственный выигрывающий ход, без имени игрока. Доказывается перебором.",
    ),
}
