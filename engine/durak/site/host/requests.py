"""Answers the Play page's requests. Each names what to `do`, the reader's `lang`, and the games' `pages`."""

import json
from collections.abc import Callable
from random import Random
from typing import Any

from durak.frames.timeline import no_such_step, timeline
from durak.games import find_game
from durak.games.core.variant import Variant
from durak.model.errors import DurakError
from durak.replays import ReplayError, Verified, parse, verify
from durak.replays.encoding import decode
from durak.session.players import Players
from durak.session.session import Session, seat_names
from durak.site.host.scene import Data, Reader, Scene

Request = dict[str, Any]


class Host:
    """One game at a time. An answer's `record` is for the worker to keep, and is not passed on to the page."""

    def __init__(self, rng: Random | None = None) -> None:
        self._rng = rng or Random()
        self._party: Players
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

    def _do_deal(self, request: Request, reader: Reader) -> Data:
        variant = find_game(request["game"]).variant(request["players"], request["options"])
        return self._deal(variant, request["friends"], reader)

    def _do_again(self, request: Request, reader: Reader) -> Data:
        return self._deal(self._party.session.variant, self._party.seat is None, reader)

    def _deal(self, variant: Variant, friends: bool, reader: Reader) -> Data:
        """The reader is South (or the first player), and any seat may be the dealer's."""
        names, seat = seat_names(variant.players), self._rng.randrange(variant.players)
        session = Session.deal(variant, self._rng, names[-seat:] + names[:-seat])
        return self._begin(Players(session, None if friends else seat), reader)

    def _do_play_on(self, request: Request, reader: Reader) -> Data:
        """The reader takes the seat that is to move at the step, or else the one that ended the game."""
        verified, step = _verified(request), request["step"]
        last = len(verified.moments) - 1
        if step not in map(str, range(last + 1)):
            raise DurakError(no_such_step(step, last))
        session = Session.from_replay(verified, int(step))
        seat = session.moments[-1].seat if session.state.over else session.state.turn
        return self._begin(Players(session, seat or 0), reader)

    def _do_resume(self, request: Request, reader: Reader) -> Data:
        if not (record := request["record"]):
            return {}
        return self._begin(
            Players(Session.from_replay(verify(parse(record["text"]))), record["seat"]), reader
        )

    def _begin(self, party: Players, reader: Reader) -> Data:
        self._party, self._scene = party, Scene(party, reader)
        return self._changed()

    def _changed(self) -> Data:
        record = {"text": self._party.session.replay_text(), "seat": self._party.seat}
        return self._scene.data() | {"record": record}

    def _do_move(self, request: Request, reader: Reader) -> Data:
        choice = (request.get("word"), request["cards"], request["targets"], request["places"])
        why = self._party.play(*choice) if self._party.waits == "player" else None
        return {"refusal": self._scene.refusal(why)} if why else self._changed()

    def _do_computer(self, request: Request, reader: Reader) -> Data:
        if self._party.waits == "computer":
            self._party.session.play(self._party.session.hint(self._rng))
        return self._changed()

    def _do_reveal(self, request: Request, reader: Reader) -> Data:
        self._party.reveal()
        return self._scene.data()

    def _do_undo(self, request: Request, reader: Reader) -> Data:
        self._party.undo()
        return self._changed()

    def _do_hint(self, request: Request, reader: Reader) -> Data:
        return {"move": self._scene.move(self._party.session.hint())} if self._party.waits == "player" else {}

    def _do_text(self, request: Request, reader: Reader) -> Data:
        return {"text": self._party.session.replay_text()}

    def _do_referee(self, request: Request, reader: Reader) -> Data:
        from durak.site.pages import viewer  # Jinja is slow to load in a browser, and a game does without it.

        verified = _verified(request)
        game = verified.replay.variant.game
        shown = timeline(verified, reader.lang)
        shown["title"] = shown["title"] or game.name[reader.lang]
        return {"html": viewer.render(shown, anchor="replay", rule_link=lambda rule: reader.link(game, rule))}


def _verified(request: Request) -> Verified:
    return verify(parse(decode(bytes(request["bytes"]))))
