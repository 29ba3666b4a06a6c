"""What the comparisons know of a game: its traits under its usual rules, and what its options can make of them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from durak.games import GAMES
from durak.games.core import traits
from durak.games.core.facts import players_fact
from durak.games.core.game import BY_PLAYERS, Game
from durak.games.core.options import Settings
from durak.games.core.traits import Traits
from durak.games.core.variant import Variant
from durak.model.text import Joined, Message, Text, Verbatim, either, spans


def trait_key(trait: Text) -> str:
    """A trait as an address spells it, the same in every language: `deal-with-stock-6`."""
    if isinstance(trait, traits.Wider):
        return trait_key(trait.text)
    if isinstance(trait, Joined):
        return "-".join(map(trait_key, trait.parts))
    if isinstance(trait, Message):
        name = re.sub(r"^(trait|fact|game|compare)-", "", trait.id)
        spelt = " ".join([name, *(str(value) for _, value in trait.arguments)])
    else:
        spelt = str(trait)
    return "-".join(re.findall(r"\w+", spelt.lower()))


def _pack_size(variant: Variant) -> int:
    """The size by which players know a pack: one of them, without its jokers."""
    return len({card for card in variant.pack if not card.joker})


def _answers(variant: Variant) -> Traits:
    """What a player of the variant would say on each point."""
    no_hallmark: Traits = {"hallmark": Message("compare-no-hallmark")}
    return no_hallmark | variant.traits() | {"pack": Verbatim(str(_pack_size(variant)))}


@cache
def usual_answers(game: Game) -> Traits:
    return _answers(game.plain_variants()[0])


@cache
def _with_each_option(game: Game) -> list[tuple[Settings, Traits]]:
    changes = ({option.name: value} for option in game.options for value in option.values)
    played = ((change, next(game.variants(change), None)) for change in changes)
    return [(change, _answers(variant)) for change, variant in played if variant]


def possible_answers(game: Game) -> Iterator[tuple[str, Text, Settings]]:
    """Each point with each answer that can be true of the game, and the option that it takes, if any.

    Answers that take no option come first. An option that turns the game into another of ours does not count:
    Transfer Durak without transfers is Throw-in Durak.
    """
    other_games = [usual_answers(other) for other in GAMES.values() if other is not game]
    ways: list[tuple[Settings, Traits]] = [({}, _answers(variant)) for variant in game.plain_variants()]
    ways += [(change, answers) for change, answers in _with_each_option(game) if answers not in other_games]
    for change, answers in ways:
        for point, trait in answers.items():
            yield from ((point, answer, change) for answer in traits.remembered_as(point, trait))


@cache
def tables(game: Game) -> list[tuple[int, int]]:
    """Each number of players with each size of pack that they can play with, taking several packs if need be."""
    setups = game.choices([option.name for option in game.options if option.setup])
    chosen = ({name: value for name, value in setup.items() if value != BY_PLAYERS} for setup in setups)
    return sorted({(each.players, _pack_size(each)) for setup in chosen for each in game.variants(setup)})


def _pack_fact(game: Game) -> Text:
    """The usual pack, with the players that each size is for if there are several, and the sizes on offer."""
    players_by_size = defaultdict(list)
    for variant in game.plain_variants():
        players_by_size[len(variant.pack)].append(variant.players)
    each_size = tuple(
        Message("compare-pack-for", size=size, players=spans(players))
        for size, players in players_by_size.items()
    )
    usual = Joined(each_size, "; ") if len(each_size) > 1 else Verbatim(spans(players_by_size))
    others = {size for _, size in tables(game)} - set(map(_pack_size, game.plain_variants()))
    return usual + Message("compare-other-packs", sizes=either(sorted(others))) if others else usual


def facts(game: Game) -> Traits:
    """The game under its usual rules. A point that does not arise in it is left out."""
    return game.plain_variants()[0].traits() | {"players": players_fact(game, {}), "pack": _pack_fact(game)}


def only_by_agreement(game: Game) -> set[str]:
    """The points on which the usual rules say no, and an option says otherwise."""
    lacking = [point for point, trait in usual_answers(game).items() if trait == traits.NO]
    return {point for point in lacking for _, each in _with_each_option(game) if each[point] != traits.NO}
