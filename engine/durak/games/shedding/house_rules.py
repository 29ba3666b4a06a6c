"""The house rules of the shedding games."""

from durak.games.core.options import Depends, HouseRule, Settings, sets
from durak.games.shedding import rules
from durak.games.shedding.setup import EACH, PACK
from durak.model.cards import JOKERS
from durak.model.errors import SetupError
from durak.model.text import Message


def _check_enough_cards(players: int, settings: Settings) -> None:
    cards = (len(PACK) + len(JOKERS) * bool(settings["jokers"])) * int(settings["packs"])
    needed = players * EACH
    if needed <= cards:
        return
    fault = Message("shedding-too-few-cards", players=players, needed=needed, cards=cards)
    if needed <= cards + len(JOKERS):
        raise SetupError(fault + Message("shedding-add-jokers-or-pack"), "options", "jokers")
    raise SetupError(fault + Message("shedding-add-pack"), "seats")


ALL = (
    HouseRule(
        name="packs",
        wording="option-shedding-packs",
        values=(1, 2),
        default=1,
        rule=rules.PACK,
        change=lambda parts, packs: parts._replace(packs=packs),
        check=_check_enough_cards,
        setup=True,
    ),
    HouseRule(
        name="jokers",
        wording="option-shedding-jokers",
        default=Depends(
            lambda players, earlier: players == 6 and earlier["packs"] == 1,
            Message("option-shedding-jokers.default"),
        ),
        rule=rules.JOKERS,
        change=lambda parts, added: parts._replace(pack=parts.pack + JOKERS * added),
        setup=True,
    ),
    HouseRule(name="sevens", rule=rules.SEVENS, change=sets("sevens")),
    HouseRule(name="eights", rule=rules.EIGHTS, change=sets("eights")),
    HouseRule(name="first_out_wins", rule=rules.FIRST_OUT, change=sets("first_out_wins")),
)
