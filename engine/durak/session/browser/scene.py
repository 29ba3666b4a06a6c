"""A game as the page draws it: only what the seat at the screen may know, in the reader's language.

`docs/assets/play/types.d.ts` describes what is sent.
"""

from collections.abc import Mapping
from typing import NamedTuple

from durak.frames.lines import event_line, lines, move_label, verb_of
from durak.frames.needs import Needs
from durak.frames.seating import edges_from
from durak.frames.table import Data, card_names, table_data, view_data
from durak.frames.timeline import changed_options
from durak.games.core.options import query
from durak.games.core.variant import Variant
from durak.model.events import Event
from durak.model.moves import Move
from durak.model.text import Message
from durak.replays.seats import labels
from durak.replays.verifier import Moment
from durak.session.players import Players
from durak.state import view_from


class Reader(NamedTuple):
    """`pages` holds the address of each game's page."""

    lang: str
    pages: Mapping[str, str]

    def page(self, variant: Variant) -> str:
        """The address of the game's rules as they are worded for the variant's options."""
        page = self.pages.get(variant.game.id)
        return page + query(variant.changed_settings()) if page else ""

    def link(self, variant: Variant, rule: str) -> tuple[str, str]:
        title = variant.game.rules_by_id[rule].as_in_force(variant.settings).title
        return f"{self.page(variant)}#{rule}", title[self.lang]


class Scene:
    """It remembers what the page has been sent, so that the log only grows and the table does not shrink."""

    def __init__(self, players: Players, reader: Reader) -> None:
        self._players, self._reader, self._lang = players, reader, reader.lang
        self._session, self._variant = players.session, players.session.variant
        self._names = self._session.names(reader.lang)
        self._told: list[Moment] = []
        self._nearest = 0  # The seat at the near edge of the table.
        self._need = Needs(self._variant.zones, self._variant.players)
        self._need.make_room(view_from(self._session.moments[0].state, None))

    def data(self) -> Data:
        players, moments, game = self._players, self._session.moments, self._variant.game
        playing = players.waits == "player"
        moves = self._session.state.legal_moves() if playing else ()
        prompt = verb_of(self._variant, moves[0]).prompt if moves else None
        return {
            "game": game.id,
            "title": game.name[self._lang],
            "rules": self._reader.page(self._variant),
            "options": changed_options(self._variant, self._lang),
            "seats": labels(self._session.layout.seats, self._lang),
            "seat": players.viewer,
            "friends": players.seat is None,
            "waits": players.waits,
            "canUndo": players.can_undo,
            "table": self._table(),
            "view": self._view(moments[-1]),
            "before": self._view(moments[-2]) if len(moments) > 1 else None,
            "moves": [self.move(move) for move in moves],
            "forbidden": [self.move(move) for move in players.forbidden()] if playing else [],
            "targets": card_names(players.targets()) if playing else [],
            "whoseTurn": self._whose_turn(),
            "prompt": prompt[self._lang] if prompt else "",
            "log": self._news(),
        }

    def move(self, move: Move) -> Data:
        return {
            "word": move.word,
            "label": move_label(self._session.state, move, self._lang),
            "cards": card_names(move.cards),
            "targets": card_names(move.targets),
            "places": [] if move.place is None else [str(move.place)],
            "suit": move.suit,
            "confirm": verb_of(self._variant, move).confirmed,
        }

    def refusal(self, why: Event) -> Data:
        line = event_line(why, self._variant, self._names, self._lang)
        return self._told_under(why.rule.id, line.heard_by(self._players.viewer))

    def _whose_turn(self) -> str:
        turn = self._session.state.turn
        return "" if turn is None else Message("play-whose-turn", seat=self._names[turn])[self._lang]

    def _told_under(self, rule: str | None, text: str) -> Data:
        if rule is None:
            return {"text": text, "rule": None}
        href, title = self._reader.link(self._variant, rule)
        return {"text": text, "rule": {"href": href, "title": title}}

    def _view(self, moment: Moment) -> Data:
        return view_data(view_from(moment.state, self._players.viewer), self._variant)

    def _news(self) -> Data:
        """The log's entries from the first that the page lacks."""
        moments = self._session.moments
        same = sum(old is new for old, new in zip(self._told, moments, strict=False))
        self._told = list(moments)
        return {"from": same, "entries": [self._entry(moment) for moment in moments[same:]]}

    def _entry(self, moment: Moment) -> Data:
        """Friends share one log, so theirs is an onlooker's."""
        seat = self._players.seat
        heard = [line for line in lines(moment, self._names, self._lang) if line.heard_by(seat)]
        cited = [line.rule for line in heard if line.rule]
        # A move is told first; a deal ends with what matters most, trumps or the first lead.
        rule = cited[-1 if moment.kind == "start" else 0] if cited else None
        return self._told_under(rule, " ".join(line.heard_by(seat) for line in heard))

    def _table(self) -> Data:
        """A table with room for all that has been on it, turned so that the player sits nearest."""
        state, seat = self._session.state, self._players.seat
        if (nearest := state.turn if seat is None else seat) is not None:
            self._nearest = nearest
        self._need.make_room(view_from(state, None))
        edges = edges_from(self._nearest, len(self._names))
        return table_data(self._variant, self._names, self._need, edges, self._lang)
