"""The registry. A module in a family's folder that defines `GAME` is a game; nothing else lists it.

Zones, verbs, kinds of event and named sets of options are found in the same way, as the constants of these modules.
"""

import importlib
import pkgutil
from collections.abc import Mapping
from typing import TypeVar

from durak.games.core.game import Game
from durak.games.core.named_set import NamedSet
from durak.model.errors import SetupError
from durak.model.events import EventKind
from durak.model.names import clip, closest, did_you_mean, find_name
from durak.model.text import LANGUAGES, Message, Text
from durak.model.verbs import Verb
from durak.model.zones import Zone

T = TypeVar("T")

_NAMES = [module.name for module in pkgutil.walk_packages(__path__, f"{__name__}.")]
_MODULES = [importlib.import_module(name) for name in sorted(_NAMES, key=lambda name: ".core" not in name)]


def _declared(kind: type[T]) -> list[T]:
    """The modules' constants of one type, each once; those of `core` first."""
    found = (value for module in _MODULES for value in vars(module).values() if isinstance(value, kind))
    return list({id(value): value for value in found}.values())


def _first_of_each(named: list[tuple[str, T]]) -> Mapping[str, T]:
    first: dict[str, T] = {}
    for name, value in named:
        first.setdefault(name, value)
    return first


_IN_ORDER = sorted(
    (module.GAME for module in _MODULES if hasattr(module, "GAME")), key=lambda game: game.order
)
#: Each family's name, by its folder's.
FAMILIES: Mapping[str, Text] = {game.family: Message(f"family-{game.family}") for game in _IN_ORDER}
GAMES: Mapping[str, Game] = {
    game.id: game for family in FAMILIES for game in _IN_ORDER if game.family == family
}
#: The zones and verbs of all games. A game may declare one of these names in its own way: ask its variant.
ZONES = _first_of_each([(zone.name, zone) for zone in _declared(Zone)])
VERBS = _first_of_each([(verb.word, verb) for verb in _declared(Verb)])
NAMED_SETS = tuple(_declared(NamedSet))


def declared_messages() -> list[Text]:
    """The messages whose ids come from declarations, each with the variables that it is given."""
    declared: list[Game | NamedSet | Zone | Verb | EventKind] = [
        *GAMES.values(),
        *NAMED_SETS,
        *_declared(Zone),
        *_declared(Verb),
        *_declared(EventKind),
    ]
    return [*FAMILIES.values(), *(text for each in declared for text in each.messages())]


def find_game(game_id: str) -> Game:
    found = find_name(str(game_id), GAMES)
    if found is None:
        typed = clip(game_id)
        names = {
            name: game.id
            for game in GAMES.values()
            for name in (*(game.name[lang] for lang in LANGUAGES), game.id)
        }
        raise SetupError(
            Message("no-such-game", typed=typed)
            + did_you_mean(names.get(closest(typed, names) or "", ""), GAMES)
            + Message("known-games", known=", ".join(GAMES)),
            "game",
        )
    return GAMES[found]
