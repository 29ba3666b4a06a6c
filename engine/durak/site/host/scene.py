"""A game as the page draws it: only what the seat at the screen may know, in the reader's language."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, cast

from durak.frames import seating
from durak.frames.timeline import Timeline, View, frame, offer, view_data
from durak.games.core import events as kinds
from durak.games.core.game import Game
from durak.language.narration import sentence
from durak.model.events import Event
from durak.model.moves import Move
from durak.replays.seats import labels
from durak.replays.verifier import Moment
from durak.session.players import Players

Data = dict[str, Any]


class Reader(NamedTuple):
    """`pages` holds the address of each game's page."""

    lang: str
    pages: Mapping[str, str]

    def link(self, game: Game, rule: str) -> tuple[str, str]:
        return f"{self.pages.get(game.id, '')}#{rule}", game.rules_by_id[rule].title[self.lang]


class Scene:
    """It remembers what the page has been sent, so that the log only grows and the table does not shrink."""

    def __init__(self, party: Players, reader: Reader) -> None:
        self._party, self._reader = party, reader
        self._session = party.session
        self._game = party.session.variant.game
        self._names = party.session.names(reader.lang)
        self._told: list[Moment] = []
        self._near = 0  # The seat at the near edge of the table.
        self._fullest = [self._view(party.session.moments[0])]

    def data(self) -> Data:
        party, lang, variant = self._party, self._reader.lang, self._session.variant
        moments, playing = self._session.moments, party.waits == "player"
        view, changed = self._view(moments[-1]), variant.changed_settings()
        if party.waits != "nobody" or party.seat is not None:
            self._near = view["turn"] if party.seat is None else party.seat
        return {
            "game": self._game.id,
            "title": self._game.name[lang],
            "options": [
                option.describe(changed[option.name], lang)
                for option in self._game.options
                if option.name in changed
            ],
            "seats": labels(self._session.layout.seats, lang),
            "seat": party.viewer,
            "friends": party.seat is None,
            "waits": party.waits,
            "can_undo": party.can_undo,
            "table": self._table(view),
            "view": view,
            "before": self._view(moments[-2]) if len(moments) > 1 else None,
            "moves": [self.move(move) for move in self._session.state.legal_moves()] if playing else [],
            "forbidden": [self.move(move) for move in party.forbidden()] if playing else [],
            "targets": [card.name for card in party.targets()] if playing else [],
            "log": self._news(),
        }

    def move(self, move: Move) -> Data:
        return {
            "word": move.word,
            "label": offer(self._session.state, move, self._reader.lang),
            "cards": [card.name for card in move.cards],
            "targets": [card.name for card in move.targets],
            # Nobody expects a press on their own card to pick up the pile.
            "confirm": move.word == "take",
            "places": [] if move.place is None else [move.place],
        }

    def refusal(self, why: Event) -> Data:
        return {"text": sentence(why, self._names, self._reader.lang), "rule": self._rule(why.rule.id)}

    def _rule(self, rule: str) -> Data:
        href, title = self._reader.link(self._game, rule)
        return {"href": href, "title": title}

    def _view(self, moment: Moment) -> View:
        viewer = self._party.viewer
        view = view_data(moment.state.view(viewer or 0))
        if viewer is None:
            view["hands"][0] = [None] * len(view["hands"][0])
        return view

    def _news(self) -> Data:
        """The log's entries from the first that the page lacks."""
        moments = self._session.moments
        same = sum(old is new for old, new in zip(self._told, moments, strict=False))
        self._told = list(moments)
        return {"from": same, "entries": [self._entry(moment) for moment in moments[same:]]}

    def _entry(self, moment: Moment) -> Data:
        """Friends share one log, so it holds nobody's secrets."""
        seat = self._party.seat
        # That a player could have beaten is a fact about their hand.
        events = tuple(e for e in moment.events if e.kind is not kinds.TOOK_FREELY or e.seat == seat)
        lines = frame(replace(moment, events=events), self._names, self._reader.lang)["lines"]
        text = " ".join((line["seat"] != seat and line["masked"]) or line["text"] for line in lines)
        cited = [line["rule"] for line in lines if line["rule"]]
        # A move is told first; a deal ends with what matters most, trumps or the first lead.
        rule = cited[-1 if moment.kind == "start" else 0] if cited else None
        return {"text": text, "rule": self._rule(rule) if rule else None}

    def _table(self, view: View) -> Data:
        """The plan of a table that holds all that has been on it, turned so that the player sits nearest."""
        if seating.needs(self._film([*self._fullest, view])) != seating.needs(self._film(self._fullest)):
            self._fullest.append(view)
        film = self._film(self._fullest)
        need = seating.needs(film)
        plans = {"n": seating.NARROW, "w": seating.WIDE}
        heights = ""
        boxes: dict[str, str] = {}
        for variable, width in plans.items():
            plan = seating.plan(film, width)
            heights += f"--{variable}:{plan.height:.2f}em;"
            for place in plan.boxes:
                name = str((int(place) + self._near) % len(self._names)) if place.isdigit() else place
                boxes[name] = f"{boxes.get(name, '')}--{variable}:{plan.inset(place, width)};"
        return {
            "shape": film["shape"],
            "ring": need.ring,
            "front": need.front,
            "heights": heights,
            "boxes": boxes,
        }

    def _film(self, views: list[View]) -> Timeline:
        """As much of a film as seating reads. With no compass points it puts the first hand nearest."""
        near = self._near
        return cast(
            Timeline,
            {
                "shape": self._session.variant.play.shape,
                "seats": [{"compass": None}] * len(self._names),
                "frames": [{"view": v | {"hands": v["hands"][near:] + v["hands"][:near]}} for v in views],
            },
        )
