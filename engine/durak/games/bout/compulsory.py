"""The bout in which everyone must throw in, the defender too."""

from durak.games.bout import rules
from durak.games.bout.attack import NoLimit, OneRank
from durak.games.bout.modern_rules import LEAD
from durak.games.bout.play import Bout
from durak.games.bout.supply import Supply
from durak.games.bout.throwing import Compulsory
from durak.games.core import rules as common
from durak.model.rules import Reading, Rule
from durak.model.text import Text

ADD = Rule(
    "forced-throw-in.add",
    Text("Everyone must throw in", "Подкидывать обязаны все"),
    Text(
        """Straight after the lead, every player but the attacker must add all their cards of its rank that are not
        trumps: the defender too. Only then does the defender beat or take, and nothing more is added. There is no
        limit, so a defender who runs short of cards ends by taking.""",
        """Сразу после хода все, кроме ходившего, обязаны подкинуть свои некозырные карты того же достоинства — в том
        числе и сам отбивающийся. Лишь после этого он бьёт или берёт, и больше ничего не подкидывают. Предела нет:
        кому не хватило карт, тому придётся взять.""",
    ),
    readings=(
        Reading(
            Text(
                "The cards are thrown in once round the table, beginning with the defender.",
                "Подкидывают по кругу один раз, начиная с отбивающегося.",
            ),
            Text(
                "The source gives no order, so we keep the usual one, clockwise from the attacker.",
                "Очерёдность в источнике не указана, поэтому она обычная: по часовой стрелке от ходившего.",
            ),
        ),
        Reading(
            Text(
                "The size of the defender's hand does not limit the attack.",
                "Подкидывают, даже если отбивающемуся не хватит карт.",
            ),
            Text(
                "The source makes throwing in a duty, and names no exception.",
                "В источнике подкидывание — обязанность, и исключений из неё нет.",
            ),
        ),
    ),
)

TRUMP = Rule(
    "forced-throw-in.trump",
    Text("The trump may be kept", "Козыря можно придержать"),
    Text(
        "A player who holds the trump of that rank chooses whether to throw it in or keep it.",
        "Подкидывать ли козыря того же достоинства, каждый решает сам.",
    ),
)

RULES = (LEAD, ADD, TRUMP, common.BEAT, *rules.PLAY, common.OVER_BY_ANALOGY)


def compulsory_bout(supply: Supply) -> Bout:
    return Bout(leads=OneRank(LEAD), limit=NoLimit(ADD), supply=supply, throwing=Compulsory(ADD, TRUMP))
