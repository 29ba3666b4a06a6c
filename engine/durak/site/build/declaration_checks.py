"""What a game must declare for its page: "In a minute", and named sets of options that can be played."""

import re
from collections.abc import Iterator
from pathlib import Path

from durak.games import NAMED_SETS
from durak.games.core.game import Game
from durak.games.core.named_set import NamedSet
from durak.games.core.options import settle
from durak.model.errors import SetupError
from durak.model.text import LOCALES, Message, Text
from durak.site.build.message_uses import place_in_games
from durak.site.content.faults import Fault, with_suggestion

#: How many sentences "In a minute" may have.
GISTS = range(5, 9)


def check_declarations(game: Game) -> Iterator[Fault]:
    for cause in _minute_faults(game):
        yield Fault(*_place(game), cause)
    for named in (each for each in NAMED_SETS if game.id in each.games):
        if refusal := _set_fault(game, named):
            yield Fault(*_place(named), refusal)


def _minute_faults(game: Game) -> Iterator[Text]:
    unknown = [gist.rule for gist in game.minute if gist.rule not in game.rules_by_id]
    for rule in unknown:
        yield with_suggestion(Message("build-gist-no-rule", game=game.id, rule=rule), rule, game.rules_by_id)
    if not unknown and (count := len(game.gists(game.usual_settings))) not in GISTS:
        yield Message("build-minute-length", game=game.id, count=count, fewest=GISTS[0], most=GISTS[-1])


def _set_fault(game: Game, named: NamedSet) -> Text | None:
    try:
        settings = settle(game.id, game.options, game.players[0], named.options)
        game.variant(named.players or min(game.player_counts(settings) or game.players), named.options)
    except SetupError as error:
        return Message("build-set-refused", set=named.id, game=game.id, cause=error.text)
    return None


def _place(declared: Game | NamedSet) -> tuple[Path, int]:
    return place_in_games(LOCALES.parent, re.escape(f'id="{declared.id}"'))
