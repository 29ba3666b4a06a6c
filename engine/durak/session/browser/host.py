"""Answers the Play page's requests. Each names what to `do`, the reader's `lang`, and the games' `pages`."""

import json
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from durak.frames.table import Data
from durak.frames.timeline import no_such_step
from durak.games import find_game
from durak.games.core.conflicts import ConflictError
from durak.games.core.variant import Variant
from durak.language.notation import parse_card
from durak.model.errors import DurakError
from durak.model.moves import Move
from durak.replays import ReplayError, Verified, parse, verify
from durak.replays.encoding import decode
from durak.session.browser.disputes import game_shape, verdict_data
from durak.session.browser.saved import as_left, is_saved_game, saved_text, seat_to_take
from durak.session.browser.scene import WAIT, Reader, Scene
from durak.session.players import Players
from durak.session.referee.dispute import read_variant
from durak.session.series import Series
from durak.session.session import Session, seat_names

Request = dict[str, Any]


class Host:
    """One game at a time. An answer's `record` is for the worker to keep, and is not passed on to the page."""

    def __init__(
        self, viewer_html: Callable[[Verified, Reader, str], str], rng: Random | None = None
    ) -> None:
        self._viewer_html = viewer_html
        self._rng = rng or Random()
        self._players: Players
        self._scene: Scene

    def answer(self, request_json: str) -> str:
        request = json.loads(request_json)
        reader = Reader(request["lang"], request["pages"])
        handler: Callable[[Request, Reader], Data] = getattr(self, f"_do_{request['do']}")
        try:
            answer = handler(request, reader)
        except DurakError as error:
            line = error.line if isinstance(error, ReplayError) else None
            answer = {"error": error.text[reader.lang], "line": line}
        return json.dumps(answer)

    def _do_game_shape(self, request: Request, reader: Reader) -> Data:
        return game_shape(read_variant(request["fields"]), reader.lang)

    def _do_judge(self, request: Request, reader: Reader) -> Data:
        return verdict_data(request["fields"], reader)

    def _do_deal(self, request: Request, reader: Reader) -> Data:
        try:
            variant = find_game(request["game"]).variant_seating(request["players"], request["options"])
        except ConflictError as error:
            raise DurakError(error.reason) from None  # The form has no use for an option's key.
        return self._deal(variant, request["friends"], reader)

    def _do_again(self, request: Request, reader: Reader) -> Data:
        return self._begin(
            self._players.next_deal(request.get("firstLead") or "from-under", self._rng), reader
        )

    def _deal(self, variant: Variant, friends: bool, reader: Reader) -> Data:
        """The reader is South (or the first player), and any seat may be the dealer's."""
        names, seat = seat_names(variant.players), self._rng.randrange(variant.players)
        session = Session.deal(variant, self._rng, names[-seat:] + names[:-seat])
        return self._begin(Players(session, None if friends else seat), reader)

    def _do_play_on(self, request: Request, reader: Reader) -> Data:
        verified, step = _verified(request), request["step"]
        last = len(verified.moments) - 1
        if step not in map(str, range(last + 1)):
            raise DurakError(no_such_step(step, last))
        session = Session.from_replay(verified, int(step))
        return self._begin(Players(session, seat_to_take(session)), reader)

    def _do_open(self, request: Request, reader: Reader) -> Data:
        """With `onlySaved`, any other replay is left to the referee, as is a false one."""
        try:
            verified = _verified(request)
        except ReplayError:
            if request.get("onlySaved"):
                return {"notSaved": True}
            raise
        if request.get("onlySaved") and not is_saved_game(verified.replay):
            return {"notSaved": True}
        return self._begin(as_left(verified), reader)

    def _do_resume(self, request: Request, reader: Reader) -> Data:
        if not (record := request["record"]):
            return {"lost": True}
        session = Session.from_replay(verify(parse(record["text"])))
        session.begun_in = record.get("begunIn", session.begun_in)
        series = Series.from_record(record["series"]) if "series" in record else None
        return self._begin(Players(session, record["seat"], series), reader)

    def _begin(self, players: Players, reader: Reader) -> Data:
        self._players, self._scene = players, Scene(players, reader)
        return self._changed()

    def _changed(self) -> Data:
        session = self._players.session
        record = {
            "text": session.replay_text(),
            "seat": self._players.seat,
            "begunIn": session.begun_in,
            "over": session.state.over,
            "series": self._players.series.record(),
        }
        return self._scene.data() | {"record": record}

    def _do_move(self, request: Request, reader: Reader) -> Data:
        players, chosen = self._players, _chosen(request)
        if chosen.word == WAIT:
            players.wait()
        elif players.waits == "player" and (why := players.play(chosen)):
            return {"refusal": self._scene.refusal(why, players.house_rules_allowing(chosen))}
        return self._changed()

    def _do_computer(self, request: Request, reader: Reader) -> Data:
        if self._players.waits == "computer":
            self._players.session.play(self._players.session.hint(self._rng))
        return self._changed()

    def _do_reveal(self, request: Request, reader: Reader) -> Data:
        self._players.reveal()
        return self._scene.data()

    def _do_undo(self, request: Request, reader: Reader) -> Data:
        self._players.undo()
        return self._changed()

    def _do_hint(self, request: Request, reader: Reader) -> Data:
        if self._players.may_step_in:
            return {"move": self._scene.waiting()}
        return (
            {"move": self._scene.move(self._players.session.hint())}
            if self._players.waits == "player"
            else {}
        )

    def _do_text(self, request: Request, reader: Reader) -> Data:
        return {"text": saved_text(self._players)}

    def _do_review(self, request: Request, reader: Reader) -> Data:
        session = self._players.session
        text = session.replay_text()
        # The defaults that the game began with are no choice of the players', here as on the table.
        verified = verify(replace(parse(text), format=session.begun_in))
        return {"html": self._viewer_html(verified, reader, "review"), "text": text}

    def _do_referee(self, request: Request, reader: Reader) -> Data:
        verified = _verified(request)
        warnings = [{"line": slip.line, "text": slip.warning[reader.lang]} for slip in verified.replay.slips]
        return {"html": self._viewer_html(verified, reader, "replay"), "warnings": warnings}


def _chosen(request: Request) -> Move:
    """What was picked on the table. Its word is empty unless a button named one."""
    cards, targets = (tuple(map(parse_card, request[part])) for part in ("cards", "targets"))
    place = int(request["places"][-1]) if request["places"] else None
    return Move(request.get("word") or "", cards, targets, place, request.get("suit"))


def _verified(request: Request) -> Verified:
    return verify(parse(decode(bytes(request["bytes"]))))
