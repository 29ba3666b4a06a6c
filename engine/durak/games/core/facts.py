"""The figures of a game's at-a-glance box."""

from collections.abc import Callable
from typing import NamedTuple

from durak.games.core.game import Game
from durak.games.core.options import Settings
from durak.model.text import Message, Text, Verbatim, spans


class Fact(NamedTuple):
    label: Text
    #: Its value under the options chosen, which must suit some number of players.
    value: Callable[[Game, Settings], Text]


def players_fact(game: Game, chosen: Settings) -> Text:
    counts = game.player_counts(chosen)
    more_packs = (value for option in game.options if option.name == "packs" for value in option.values)
    most = max((n for packs in more_packs for n in game.player_counts({**chosen, "packs": packs})), default=0)
    figure = Verbatim(spans(counts))
    return figure + Message("fact-players-with-packs", most=most) if most > max(counts) else figure


def _pack(game: Game, chosen: Settings) -> Text:
    return Verbatim(spans(len(variant.pack) for variant in game.variants(chosen)))


def _deal(game: Game, chosen: Settings) -> Text:
    return next(game.variants(chosen)).deal.hands_fact


def _trump(game: Game, chosen: Settings) -> Text:
    return next(game.variants(chosen)).deal.trump_fact


FACTS = (
    Fact(Message("fact-players"), players_fact),
    Fact(Message("fact-pack"), _pack),
    Fact(Message("fact-deal"), _deal),
    Fact(Message("fact-trump"), _trump),
)
