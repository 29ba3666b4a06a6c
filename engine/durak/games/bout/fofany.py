"""Fofany: the source gives its deal but not its play, so the play is an option."""

from durak.games.bout import compulsory, modern, modern_options, modern_rules, rules
from durak.games.bout.attack import Capped, OneRank
from durak.games.bout.play import Bout
from durak.games.bout.supply import Stock
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock
from durak.games.core.game import Game, Parts
from durak.games.core.options import Option, Settings, pack_option
from durak.model.cards import pack
from durak.model.events import Event, EventKind
from durak.model.rules import Reading, Rule, attributed
from durak.model.text import Text

HAND = 6
DEAL, REFILL = rules.deal_rule(HAND, rules.NO_CARD_LEFT), rules.refill_rule(HAND)

_BORROWED_PLAY = Reading(
    Text(
        """All the rules of play are borrowed: by default from Compulsory Throw-in, or by choice from Throw-in Durak,
        without its epaulettes and with the player on the dealer's left leading first.""",
        """Весь розыгрыш заимствован: по умолчанию из игры с обязательным подкидыванием, по выбору — из подкидного
        дурака, только без погон, и первым ходит игрок слева от сдающего.""",
    ),
    Text(
        """The source describes the deal and the drawing, and not a word of the play. Compulsory Throw-in is its
        neighbouring section, and the only other game there that needs at least three players.""",
        """Источник описывает раздачу и добор, а о розыгрыше не говорит ни слова. Игра с обязательным подкидыванием
        стоит в нём рядом, и только ей, кроме этой, нужно не меньше трёх игроков.""",
    ),
)

PLAY = Rule(
    "fofany.play",
    Text("Two ways to play", "Два способа игры"),
    Text(
        """Before the deal, the players agree whether throwing in is compulsory, or voluntary as in Throw-in Durak.
        Either way, the player on the dealer's left leads first.""",
        """Перед раздачей договариваются, будет ли подкидывание обязательным или добровольным, как в подкидном
        дураке. В обоих случаях первым ходит игрок слева от сдающего.""",
    ),
    "reading",
    (_BORROWED_PLAY,),
)

FOFAN = Rule(
    "fofany.fofan",
    Text("The fofan", "Фофан"),
    Text("The loser is called the fofan.", "Проигравшего называют фофаном."),
    custom=True,
)

_VOLUNTARY = (
    modern_rules.ADD,
    modern_rules.LIMIT,
    modern_options.ANYONE_THROWS,
    modern_options.ADDING_AFTER_TAKE,
)

_AGREED = {
    "forced-throw-in": EventKind(
        "agreed", Text("Throwing in is agreed to be compulsory.", "Договорились подкидывать обязательно.")
    ),
    "podkidnoy": EventKind(
        "agreed", Text("Throwing in is agreed to be voluntary.", "Договорились подкидывать по желанию.")
    ),
}


def _assemble(players: int, options: Settings) -> Parts:
    stock = Stock(REFILL, HAND)
    if options["play"] == "podkidnoy":
        limit = Capped(modern_rules.LIMIT, modern_rules.CAP)
        play = Bout(
            leads=OneRank(modern_rules.LEAD), limit=limit, supply=stock, throwing=modern.throw_ins(limit)
        )
    else:
        play = compulsory.compulsory_bout(stock)
    return Parts(
        pack(int(options["pack"])), WithStock(DEAL, HAND), play, (Event(_AGREED[str(options["play"])], PLAY),)
    )


GAME = Game(
    id="fofany",
    family="bout",
    order=110,
    name=Text("Fofany", "Фофаны"),
    naming="probable",
    summary=Text(
        "A game of six-card hands and a stock, of which the deal has come down to us but the play has not.",
        "Игра на шесть карт с добором из колоды, от которой до нас дошла раздача, но не розыгрыш.",
    ),
    players=range(3, 7),
    options=(
        pack_option((36, 52), 36, DEAL),
        Option(
            "play",
            Text("The play", "Розыгрыш"),
            {
                "forced-throw-in": Text("everyone must throw in", "подкидывать обязаны все"),
                "podkidnoy": Text("as in Throw-in Durak", "как в подкидном дураке"),
            },
            "forced-throw-in",
            PLAY,
        ),
    ),
    rules=(
        DEAL,
        PLAY,
        REFILL,
        *attributed((*compulsory.RULES, *_VOLUNTARY), "reading", _BORROWED_PLAY),
        *common.MANNERS,
        FOFAN,
    ),
    assemble=_assemble,
)
