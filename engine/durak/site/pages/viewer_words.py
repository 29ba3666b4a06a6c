"""Every word that the viewer says for itself, as (English, Russian)."""

# The script draws these; they travel with each viewer's data.
DRAWN = {
    "ranks": ("JQKA", "ВДКТ"),
    "joker": ("JOKER", "ДЖОКЕР"),
    "RJ": ("red joker", "красный джокер"),
    "BJ": ("black joker", "чёрный джокер"),
    "trump": ("Trumps", "Козырь"),
    "stock": ("Stock", "Колода"),
    "discard": ("Discard", "Отбой"),
    "table": ("On the table", "На столе"),
    "hidden": ("face down", "закрытых"),
    "turn": ("to move", "ходит"),
    "attacker": ("attacks", "атака"),
    "defender": ("defends", "защита"),
    "taking": ("takes", "берёт"),
    "out": ("out", "без карт"),
    "winner": ("wins", "победа"),
    "loser": ("durak", "дурак"),
    "over": ("Game over", "Игра окончена"),
    "epaulettes": ("epaulettes", "погоны"),
    "refuse": ("Not allowed", "Так нельзя"),
    "side": ("Side line", "Вариант"),
    "play": ("Play through", "Показать все ходы подряд"),
    "pause": ("Pause", "Пауза"),
    "copied": ("Link copied", "Ссылка скопирована"),
}

# The page is rendered with these.
WRITTEN = {
    "example": ("Example", "Пример"),
    "start": ("Start", "Начало"),
    "position": ("Starting position", "Начальная позиция"),
    "prompt": ("Step through the moves with the arrows.", "Листайте ходы стрелками."),
    "try": ("Suppose the play went differently.", "А если сыграть иначе?"),
    "if": ("what if", "а если"),
    "note": ("note", "пояснение"),
    "resume": ("Back to the main line", "Возвращаемся к партии"),
    "resume_side": ("Back to the earlier side line", "Возвращаемся к прежнему варианту"),
    "first": ("To the start", "В начало"),
    "back": ("Previous step", "Шаг назад"),
    "next": ("Next step", "Шаг вперёд"),
    "last": ("To the end", "В конец"),
    "step": ("Step", "Шаг"),
    "moves": ("Moves", "Ходы"),
    "text": ("As text", "Текстом"),
    "link": ("Link to this step", "Ссылка на этот шаг"),
    "whose": ("Whose cards are shown", "Чьи карты видны"),
    "all": ("All hands", "Все карты"),
    "as": ("As {} sees it", "Как видит {}"),
    "reconstructed": ("Hands reconstructed", "Расклад реконструирован"),
    "recorded": ("Recorded game", "Запись партии"),
    "source": ("Source", "Источник"),
    "up": ("face up", "открытые"),
    "down": ("face down", "закрытые"),
    "reserve": ("reserve", "запас"),
    "stocks": ("own stock", "своя колода"),
    "trumps": ("own trumps", "свой козырь"),
    "your_move": ("Your move", "Ваш ход"),
    "question": ("What does {} play?", "Как сыграет {}?"),
    "right": ("Right", "Верно"),
    "legal": ("Allowed, but not the move we are after", "Так можно, но мы ищем другой ход"),
    "loses": ("Allowed, but it loses. Step on to see how", "Так можно, но это проигрыш. Листайте дальше"),
    "draws": (
        "Allowed, but it only draws. Step on to see how",
        "Так можно, но это лишь ничья. Листайте дальше",
    ),
    "no_move": ("These cards make no move together.", "Из этих карт хода не выходит."),
    "show": ("Show me", "Показать ответ"),
    "on": ("Next", "Дальше"),
    "again": ("Try again", "Попробовать ещё раз"),
    "restart": ("Start over", "Начать сначала"),
}

# How the move list names a move. Other moves are shown by their cards alone.
MOVES = {
    "take": ("takes", "берёт"),
    "pass": ("passes", "пас"),
    "draw": ("draws", "тянет"),
    "decline": ("declines", "отказ"),
    "transfer": ("transfers", "переводит"),
    "show": ("shows", "показывает"),
    "swap": ("swaps", "меняет"),
    "expose": ("exposes", "открывает"),
    "flip": ("flips", "вскрывает"),
}


def in_language(table: dict[str, tuple[str, str]], lang: str) -> dict[str, str]:
    return {key: pair[("en", "ru").index(lang)] for key, pair in table.items()}
