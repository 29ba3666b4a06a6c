"""`durak play`: a game in the terminal, against the computer or passing the keyboard round."""

import argparse
import io
import random
import sys
from collections.abc import Callable

from durak.cli.arguments import FILE, NUMBER, Commands, file_to_write
from durak.cli.table import table_lines
from durak.cli.terminal import visible
from durak.cli.variants import add_variant_arguments, chosen_variant
from durak.computer.players import MOVE_CAP, computer_move
from durak.frames.lines import lines
from durak.model.errors import DurakError, IllegalMove, UnreadableMove
from durak.model.text import Message, Text
from durak.replays.files import is_ordinary, is_special
from durak.replays.writer import write_file
from durak.session.hints import hint
from durak.session.session import Session

_LISTED = 24
_CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"
_HELP = Message("terminal-help")


def register(commands: Commands) -> None:
    arguments = commands.add("play", _run, Message("help-play"), _HELP)
    add_variant_arguments(arguments)
    arguments.add("--seed", type=int, metavar=NUMBER, help=Message("help-play.seed"))
    arguments.add("--humans", type=int, default=1, metavar=NUMBER, help=Message("help-play.humans"))
    arguments.add("--save", type=file_to_write, metavar=FILE, help=Message("help-play.save"))


def _run(args: argparse.Namespace) -> int:
    variant = chosen_variant(args)
    if not 0 <= args.humans <= variant.players:
        raise DurakError(Message("terminal-humans", players=variant.players, humans=str(args.humans)))
    if args.save and is_ordinary(args.save) and args.save.stat().st_size:
        raise DurakError(Message("terminal-file-exists", path=str(args.save)))
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    rng = random.Random(seed)
    session = Session.deal(variant, rng)

    def keep() -> None:
        """A closed terminal kills the process without warning. A pipe, though, can take the game only once."""
        if args.save and not is_special(args.save):
            write_file(args.save, session.replay_text())

    keep()  # A place that cannot be written is found out now.
    try:
        print(Message("terminal-title", game=variant.game.name, seed=str(seed))[args.lang])
        _Terminal(session, args.humans, args.lang, keep).run(rng)
    finally:
        if args.save:
            write_file(args.save, session.replay_text())
    if args.save:
        print(visible(Message("terminal-saved", path=str(args.save))[args.lang]))
    return 0


class _Terminal:
    def __init__(self, session: Session, humans: int, lang: str, keep: Callable[[], None]) -> None:
        self.session = session
        #: Saves the game. No move is shown, and nothing is waited for, before it has been called.
        self.keep = keep
        self.humans = range(humans)
        self.lang = lang
        self.names = session.names(lang)
        #: Whose cards may be on the screen. Several people start with nobody's.
        self.viewer = 0 if humans == 1 else None
        #: How many moments each viewer has been told.
        self.told: dict[int | None, int] = {}

    def run(self, rng: random.Random) -> None:
        if self.humans:
            self._say(_HELP)
        try:
            while (seat := self._computers_play(rng)) is not None:
                self.keep()
                self._hand_over(seat)
                self._tell()
                self._show(seat)
                while not self._obey(self._ask(f"{self.names[seat]}> ")):
                    pass
                self.keep()
        except EOFError:
            print()
        self.keep()
        self._tell()
        if not self.session.state.over:
            self._say(Message("terminal-unfinished"))

    def _computers_play(self, rng: random.Random) -> int | None:
        """The person who is to move next, if any."""
        for _ in range(MOVE_CAP):
            state = self.session.state
            if state.turn is None or state.turn in self.humans:
                return state.turn
            self.session.play(computer_move(state, rng))
        return None

    def _hand_over(self, seat: int) -> None:
        if seat != self.viewer:
            if self.viewer is not None:
                print(_CLEAR_SCREEN if sys.stdout.isatty() else "")
            self._ask(Message("terminal-hand-over", seat=self.names[seat])[self.lang] + " ")
            self.viewer = seat

    def _tell(self) -> None:
        """What has happened since the viewer last looked, less what that seat may not know."""
        moments = self.session.moments
        for moment in moments[self.told.get(self.viewer, 0) :]:
            for line in lines(moment, self.names, self.lang):
                if heard := line.heard_by(self.viewer):
                    print(heard)
        self.told[self.viewer] = len(moments)

    def _show(self, seat: int) -> None:
        print("", *table_lines(self.session.state, seat, self.names, self.lang), sep="\n")
        self._list(_LISTED)

    def _list(self, most: int) -> None:
        moves = self.session.state.legal_moves()
        for place in range(min(most, len(moves))):
            print(f"{place + 1:4}. {moves[place]}")
        if len(moves) > most:
            self._say(Message("terminal-more", moves=len(moves) - most))

    def _ask(self, prompt: str) -> str:
        """A line of input. `quit` is the end of input."""
        typed = input(prompt).strip() if sys.stdin else "quit"
        if typed.lower() == "quit":
            raise EOFError
        return typed

    def _obey(self, typed: str) -> bool:
        """Act on a line of input. True if it changed the game."""
        match typed.lower():
            case "" | "help" | "?":
                self._say(_HELP)
            case "hint":
                move, reason = hint(self.session, self.lang)
                self._say(Message("terminal-hint", move=str(move)))
                print(reason)
            case "moves":
                self._list(sys.maxsize)
            case "undo":
                return self._undo()
            case _:
                return self._move(typed)
        return False

    def _undo(self) -> bool:
        undone = self.session.undo(self.humans)
        self._say(Message("terminal-undone" if undone else "terminal-nothing-to-undo"))
        self.told = {viewer: min(told, len(self.session.moments)) for viewer, told in self.told.items()}
        return undone

    def _move(self, typed: str) -> bool:
        moves = self.session.state.legal_moves()
        numbered = typed.isdecimal()
        if numbered and not (len(typed) < 9 and 1 <= int(typed) <= len(moves)):
            self._say(Message("terminal-no-such-number", last=len(moves)))
            return False
        try:
            self.session.play(moves[int(typed) - 1] if numbered else typed)
        except (IllegalMove, UnreadableMove) as error:
            self._say(error.text)
            return False
        return True

    def _say(self, text: Text) -> None:
        print(visible(text[self.lang]))
