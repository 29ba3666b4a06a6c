"""Whole-pack Durak: Durak with Pairs, with every card dealt."""

from dataclasses import replace

from durak.games.bout import pairs, rules
from durak.games.core import rules as common
from durak.games.core.dealing import WholePack, pack_announced
from durak.games.core.game import Game, Parts
from durak.games.core.options import Settings
from durak.model.cards import pack
from durak.model.rules import Reading, Rule, attributed
from durak.model.text import Text

PACKS = {2: 36, 3: 36, 4: 36, 5: 40, 6: 48, 8: 48, 9: 36}

PACK = Rule(
    "s-par-whole.pack",
    Text("A pack that divides evenly", "Колода, которая делится поровну"),
    Text(
        f"""Low ranks are left out until the pack divides evenly among the players: {PACKS[2]} cards for two, three,
        four or nine, {PACKS[5]} (from the five up) for five, {PACKS[6]} (from the three up) for six or eight.""",
        f"""Младшие карты убирают так, чтобы колода делилась между игроками без остатка: на двоих, троих, четверых и
        девятерых берут {PACKS[2]} карт, на пятерых — {PACKS[5]} (от пятёрки), на шестерых и восьмерых —
        {PACKS[6]} (от тройки).""",
    ),
    readings=(
        Reading(
            Text(
                "The packs for eight and nine are ours, and seven cannot play.",
                "Колоды для восьмерых и девятерых подобраны нами, а всемером играть нельзя.",
            ),
            Text(
                """The source stops at six players with “and so on”. Its packs all consist of whole ranks, and none
                such from 36 to 52 cards divides by seven.""",
                """Источник доходит до шести игроков и заканчивает словами «и т. д.». Карты он убирает целыми
                достоинствами, а ни одна такая колода от 36 до 52 карт на семь не делится.""",
            ),
        ),
    ),
)

_PLAYED_WITH_PAIRS = Reading(
    Text("The play is that of Durak with Pairs.", "Розыгрыш — как в «Дураках с пар»."),
    Text(
        """For the play, the source refers to a “variant 3a” that we do not have. Its description of Durak with
        Pairs ends by announcing that game's extinct variants, and this is an extinct variant.""",
        """За правилами розыгрыша источник отсылает к «варианту 3а», которого у нас нет. Но описание «Дураков с пар»
        в нём кончается обещанием рассказать об исчезнувших вариантах этой игры, а перед нами как раз такой.""",
    ),
)

# The pack always divides evenly here, so the deal needs no reading.
_DEAL = replace(common.WHOLE_PACK, readings=())


def _assemble(players: int, options: Settings) -> Parts:
    cards = pack(PACKS[players])
    return Parts(cards, WholePack(_DEAL), pairs.bout_with_pairs(), pack_announced(cards, PACK))


GAME = Game(
    id="s-par-whole",
    family="bout",
    order=80,
    name=Text("Whole-pack Durak", "Дураки всей колодой"),
    naming="descriptive",
    summary=Text(
        "Leads are built from pairs, but the whole pack is dealt at the start and nothing is ever drawn.",
        "Ходят с пар, но всю колоду раздают сразу, и добирать неоткуда.",
    ),
    players=tuple(PACKS),
    why_not={
        7: Text(
            "The pack must divide evenly, and no pack of whole ranks from 36 to 52 cards divides by seven.",
            "Колода должна делиться поровну, а ни одна колода от 36 до 52 карт из целых достоинств на семь не делится.",
        )
    },
    rules=(
        PACK,
        _DEAL,
        *attributed(
            (pairs.LEAD, pairs.LIMIT, common.BEAT, *rules.PLAY, common.OVER_BY_ANALOGY),
            "reading",
            _PLAYED_WITH_PAIRS,
        ),
        *common.MANNERS,
    ),
    assemble=_assemble,
)
