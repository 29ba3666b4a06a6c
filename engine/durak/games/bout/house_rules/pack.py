"""The size of the pack."""

from dataclasses import replace

from durak.games.bout import modern_rules
from durak.games.core.house_rules import pack_size

HOUSE_RULE = replace(
    pack_size(tuple(modern_rules.PLAYERS_FOR_A_PACK), 36, modern_rules.PACKS), order=40, common=True
)
