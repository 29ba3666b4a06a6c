"""Russian declines the compass points, and stays correct and genderless with any other name."""

import pytest

from durak.games.bout import events as bout_events
from durak.games.core import events, rules
from durak.language.grammar import ranks_in_words
from durak.language.narration import sentence
from durak.language.notation import parse_card
from durak.model.events import Event


def cards(text):
    return tuple(map(parse_card, text.split()))


@pytest.mark.parametrize(
    ("kind", "names", "said"),
    [
        (events.SKIPPED, ("Юг", "Запад"), "Югу нечего подкинуть."),
        (events.SKIPPED, ("Anna", "P5"), "Игроку Anna нечего подкинуть."),
        (events.SKIPPED, ("Югра", "P5"), "Игроку Югра нечего подкинуть."),
        (events.OUT_OF_TURN, ("Восток", "Запад"), "Сейчас очередь Запада, а не Востока."),
        (events.OUT_OF_TURN, ("Анна", "P5"), "Сейчас очередь игрока P5, а не игрока Анна."),
        (events.LOST, ("Юг", "Север"), "Юг остаётся с картами и проигрывает. Победа за Севером."),
        (bout_events.BEATEN_OFF, ("Север", "Юг"), "Север отбился. Бито: две карты — в отбой."),
        (bout_events.BEATEN_OFF, ("anna", "P5"), "anna отбивает все карты. Бито: две карты — в отбой."),
    ],
)
def test_a_name_takes_its_case_or_the_sentence_goes_round_it(kind, names, said):
    assert sentence(Event(kind, rules.TURN, 0, cards("6♣ 7♣"), other=1), names, "ru") == said


@pytest.mark.parametrize(
    ("held", "lang", "said"),
    [
        ("A♠ 6♣ 10♦ 6♥", "en", "sixes, tens and aces"),
        ("J♠ 6♣", "ru", "шестёрки и валеты"),
        ("Q♠", "ru", "дамы"),
    ],
)
def test_ranks_are_named_once_each_from_the_lowest(held, lang, said):
    assert ranks_in_words(cards(held), lang) == said
