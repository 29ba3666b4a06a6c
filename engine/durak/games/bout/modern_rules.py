"""The rules of the modern games, but for those that a house rule brings."""

from dataclasses import replace

from durak.games.bout import rules
from durak.games.core import rules as common
from durak.model.rules import Gist, Rule, only_if
from durak.model.text import Message

HAND = 6
CAP = 6
#: The first bout's limit, where it has one of its own.
FIRST_CAP = 5
MOST_PLAYERS = 12
PLAYERS_FOR_A_PACK = {24: 4, 32: 5, 36: 6, 52: 6}
PACK_COUNTS = (1, 2, 3)

DEAL = replace(
    rules.deal_rule(HAND, runs_out=True),
    wording=Message(
        "rule-modern-deal", hand=HAND, deal="six", spades_apart=False, trump_card="turned", jokers="none"
    ),
)
REFILL = only_if(
    replace(
        rules.refill_rule(HAND),
        wording=Message("rule-modern-refill", hand=HAND, endless=False, transfer=False, refill="leader"),
    ),
    deal="six",
)
BEAT = replace(
    common.BEAT, wording=Message("rule-modern-beat", packs=1, spades_apart=False, trump_card="turned")
)
OVER = replace(common.OVER, wording=Message("rule-modern-over", teams=False))

FIRST_LEAD = Rule("durak.first-lead", wording=Message("rule-durak-first-lead", packs=1, trump_card="turned"))

LEAD = Rule("bout.lead", wording=Message("rule-bout-lead", teams=False))

ADD = Rule("durak.throw-in", wording=Message("rule-durak-throw-in", add_ranks="table", throw_in="one-rank"))
PACKS = Rule(
    "durak.packs",
    wording=Message(
        "rule-durak-packs",
        pack=36,
        packs=1,
        jokers="none",
        seats_36=PLAYERS_FOR_A_PACK[36],
        seats_32=PLAYERS_FOR_A_PACK[32],
        seats_24=PLAYERS_FOR_A_PACK[24],
        most_players=MOST_PLAYERS,
    ),
)
THROWERS = Rule("durak.throwers", wording=Message("rule-durak-throwers", throwers="all", teams=False))
AFTER_TAKE = Rule(
    "durak.after-take", wording=Message("rule-durak-after-take", after_take="limit", throwers="all")
)

LIMIT = Rule("durak.limit", wording=Message("rule-durak-limit", cap=CAP, after_take="limit"))

EPAULETTES = Rule("durak.epaulettes")

CUSTOMS = (
    Rule("durak.dealing", custom=True),
    only_if(Rule("durak.fool", custom=True), teams=False),
    Rule("durak.rising-epaulettes", custom=True),
)

MINUTE = (
    Gist(OVER.id, Message("minute-modern-aim", teams=False)),
    Gist(
        "bout.deal",
        Message(
            "minute-modern-deal",
            hand=HAND,
            pack=36,
            packs=1,
            deal="six",
            spades_apart=False,
            trump_card="turned",
        ),
    ),
    Gist("bout.lead", Message("minute-modern-lead", trump_card="turned")),
    Gist(
        "common.beat", Message("minute-modern-beat", spades_apart=False, trump_card="turned", jokers="none")
    ),
    Gist(
        "durak.transfer",
        Message("minute-modern-transfer", show_transfer=False, late_transfer=False, first_bout_transfer=True),
    ),
    Gist(
        "durak.throw-in",
        Message(
            "minute-modern-throw-in",
            throwers="all",
            teams=False,
            add_ranks="table",
            first_bout_five=False,
            cap=CAP,
            first_cap=FIRST_CAP,
        ),
    ),
    Gist("bout.take", Message("minute-modern-take", after_take="limit", teams=False)),
    Gist("bout.refill", Message("minute-modern-refill", hand=HAND, endless=False, refill="leader")),
)
