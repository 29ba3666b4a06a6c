"""What a game is put together from."""

from dataclasses import replace
from typing import Any, NamedTuple

from durak.games.core.dealing import Deal
from durak.games.core.play import Play
from durak.model.cards import Cards
from durak.model.events import Event
from durak.model.rules import Rule


class Parts(NamedTuple):
    """A pack, a deal and a way of playing. A game assembles them, and each of its house rules may change them."""

    pack: Cards
    deal: Deal
    play: Play[Any]
    #: How many such packs are shuffled together.
    packs: int = 1
    #: The rule that chooses the pack, where its size is to be announced before the deal.
    pack_rule: Rule | None = None
    #: Whatever else is announced before the deal.
    announced: tuple[Event, ...] = ()

    def with_play(self, **changes: object) -> "Parts":
        """The same parts, with these fields of the way of playing changed."""
        play: Any = self.play
        return self._replace(play=replace(play, **changes))
