"""A game as the page draws it: only what the seat at the screen may know, in the reader's language.

`docs/assets/play/types.d.ts` describes what is sent.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from durak.frames.full_table import full_table
from durak.frames.lines import event_line, lines, move_label, side_name, verb_of
from durak.frames.mixtures import Mixture, mixtures
from durak.frames.needs import Needs
from durak.frames.seating import edges_from
from durak.frames.table import Data, card_names, table_data, view_data
from durak.frames.timeline import changed_options
from durak.games.core.options import query
from durak.games.core.variant import Variant
from durak.games.core.view import View
from durak.model.events import Event
from durak.model.moves import Move
from durak.model.text import Message
from durak.replays.other_rules import Agreement, would_allow
from durak.replays.seats import labels
from durak.replays.verifier import Moment
from durak.session.browser import prompts
from durak.session.players import Players
from durak.state import moves_of, view_from

#: The word of the button by which a reader declines to move out of turn.
WAIT = "wait"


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
        playing, full = players.waits == "player", self._full_table()
        return {
            "game": game.id,
            "title": game.name[self._lang],
            "rules": self._reader.page(self._variant),
            "options": [*self._partners(), *changed_options(self._variant, self._session.chosen, self._lang)],
            "seats": labels(self._session.layout.seats, self._lang),
            "seat": players.viewer,
            "friends": players.seat is None,
            "level": players.level,
            "waits": players.waits,
            "canUndo": players.can_undo,
            "table": self._table(full),
            "full": full and view_data(full, self._variant),
            "view": self._view(moments[-1]),
            "before": self._view(moments[-2]) if len(moments) > 1 else None,
            "moves": self._offers() if playing else [],
            "forbidden": [self.move(move) for move in players.forbidden()] if playing else [],
            "targets": card_names(players.targets()) if playing else [],
            "whoseTurn": self._whose_turn(),
            "prompt": prompts.wanted(players, self._names)[self._lang] if playing else "",
            "outcome": prompts.outcome(players, self._names, self._lang),
            "score": prompts.score(players, self._names, self._lang),
            "firstLeads": prompts.first_leads(players, self._names, self._lang),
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
            "fromTable": bool(move.cards) and verb_of(self._variant, move).from_table,
        }

    def waiting(self) -> Data:
        """What a reader presses who does not step in. It is offered among the moves, but is none."""
        label = Message("play-step-in.wait")[self._lang]
        return {"word": WAIT, "label": label, "cards": [], "targets": [], "places": [], "confirm": True}

    def refusal(self, why: Event, agreements: Sequence[Agreement]) -> Data:
        text = event_line(why, self._variant, self._names, self._lang).heard_by(self._players.viewer)
        hint = would_allow(agreements)
        return self._told_under(why.rule.id, text) | {"otherwise": hint[self._lang] if hint else ""}

    def _offers(self) -> list[Data]:
        state, seat = self._session.state, self._players.mover
        offers = [self.move(move) for move in moves_of(state, seat)]
        offers += map(self._mixture, mixtures(state, seat))
        return [*offers, self.waiting()] if self._players.may_step_in else offers

    def _mixture(self, mixture: Mixture) -> Data:
        label = Message("play-mixture")[self._lang]
        return self.move(Move(mixture.word, mixture.cards)) | {
            "label": label,
            "most": mixture.most,
            "confirm": True,
        }

    def _full_table(self) -> View | None:
        """Only for a move that has just been made: not after an undo, nor when a game is opened."""
        moments = self._session.moments
        if len(moments) < 2 or not self._told or self._told[-1] is not moments[-2]:
            return None
        return full_table(moments[-2].state, moments[-1], self._players.viewer)

    def _partners(self) -> list[str]:
        """The reader's side, or both where friends play."""
        seat = self._players.seat
        sides = (side for side in self._variant.partnerships if seat is None or seat in side)
        return [Message("play-partners", seats=side_name(side, self._names))[self._lang] for side in sides]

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
        if self._players.series.first_lead:
            moment = replace(
                moment, events=tuple(each for each in moment.events if not each.kind.finds_leader)
            )
        heard = [line for line in lines(moment, self._names, self._lang) if line.heard_by(seat)]
        cited = [line.rule for line in heard if line.rule]
        # A move is told first; a deal ends with what matters most, trumps or the first lead.
        rule = cited[-1 if moment.kind == "start" else 0] if cited else None
        return self._told_under(rule, " ".join(line.heard_by(seat) for line in heard))

    def _table(self, full: View | None) -> Data:
        """A table with room for all that has been on it, turned so that the player sits nearest."""
        state, seat = self._session.state, self._players.seat
        if (nearest := state.turn if seat is None else seat) is not None:
            self._nearest = nearest
        self._need.tapped = self._nearest
        for view in filter(None, (view_from(state, None), full)):
            self._need.make_room(view)
        edges = edges_from(self._nearest, len(self._names))
        table = table_data(self._variant, self._names, self._need, edges, self._lang)
        # A side's mark goes by its place in this list, and must not change with the dealer.
        seats = self._session.layout.seats
        table["setup"].get("sides", []).sort(key=lambda side: max(seats[each] for each in side["seats"]))
        return table | {"nearest": self._nearest}
