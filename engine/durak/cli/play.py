"""`durak play`: a game in the terminal, against the computer or passing the keyboard round."""

import argparse
import io
import random
import sys

from durak.cli.output import file_to_write
from durak.cli.table import table_lines
from durak.cli.terminal import visible
from durak.cli.variants import add_variant_arguments, chosen_variant
from durak.computer.players import MOVE_CAP, computer_move
from durak.frames.timeline import frame
from durak.model.errors import DurakError, IllegalMove, UnreadableMove
from durak.model.text import Text
from durak.replays.files import is_ordinary, is_special
from durak.replays.writer import write_file
from durak.session.session import Session

_LISTED = 24
_CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"

_TITLE = Text("{}, seed {}.", "{}, раздача № {}.")
_HELP = Text(
    "Type a move or its number; or hint, undo, moves (to list them all), help, quit.",
    "Введите ход или его номер. Команды: hint (совет), undo (вернуть ход), moves (все ходы), help, quit (выйти).",
)
_MORE = Text("…and {} more: type moves.", "…и ещё {}: введите moves.")
_HAND_OVER = Text(
    "{} is to move. Pass the keyboard, then press Enter.", "Ходит {}. Уступите место и нажмите Enter."
)
_HINT = Text("Hint: {}", "Совет: {}")
_NO_SUCH_NUMBER = Text("The moves are numbered 1 to {}.", "Номера ходов — от 1 до {}.")
_UNDONE = Text("The move is taken back.", "Ход отменён.")
_NOTHING_TO_UNDO = Text("There is no move to take back.", "Отменять пока нечего.")
_UNFINISHED = Text("The game is left unfinished.", "Партия не доиграна.")
_SAVED = Text("Saved in {}.", "Партия записана в {}.")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("play", help="play a game in the terminal", description=_HELP.en)
    add_variant_arguments(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same cards")
    parser.add_argument(
        "--humans",
        type=int,
        default=1,
        metavar="N",
        help="the first N seats share the keyboard, and the computer plays the rest; default: 1",
    )
    parser.add_argument(
        "--save", type=file_to_write, metavar="FILE", help="keep the game in a new replay file"
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    variant = chosen_variant(args)
    if not 0 <= args.humans <= variant.players:
        raise DurakError(
            Text(
                f"--humans takes 0 to {variant.players}, the number of players, not {args.humans}.",
                f"В --humans нужно число от 0 до {variant.players} (столько всего игроков), а не {args.humans}.",
            )
        )
    if args.save and is_ordinary(args.save) and args.save.stat().st_size:
        raise DurakError(
            Text(
                f"{args.save}: the file exists already; name a new one.",
                f"{args.save}: такой файл уже есть; укажите другое имя.",
            )
        )
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    rng = random.Random(seed)
    session = Session.deal(variant, rng)
    if args.save and not is_special(args.save):
        write_file(args.save, session.replay_text())  # A place that cannot be written is found out now.
    try:
        print(_TITLE[args.lang].format(variant.game.name[args.lang], seed))
        _Terminal(session, args.humans, args.lang).run(rng)
    finally:
        if args.save:
            write_file(args.save, session.replay_text())
    if args.save:
        print(visible(_SAVED[args.lang].format(args.save)))
    return 0


class _Terminal:
    def __init__(self, session: Session, humans: int, lang: str) -> None:
        self.session = session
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
                self._hand_over(seat)
                self._tell()
                self._show(seat)
                while not self._obey(self._ask(f"{self.names[seat]}> ")):
                    pass
        except EOFError:
            print()
        self._tell()
        if not self.session.state.over:
            self._say(_UNFINISHED)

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
            self._ask(_HAND_OVER[self.lang].format(self.names[seat]) + " ")
            self.viewer = seat

    def _tell(self) -> None:
        """What has happened since the viewer last looked, less what that seat may not know."""
        moments = self.session.moments
        for moment in moments[self.told.get(self.viewer, 0) :]:
            for line in frame(moment, self.names, self.lang)["lines"]:
                print(line["masked"] if line["masked"] and line["seat"] != self.viewer else line["text"])
        self.told[self.viewer] = len(moments)

    def _show(self, seat: int) -> None:
        print("", *table_lines(self.session.state.view(seat), self.names, self.lang), sep="\n")
        self._list(_LISTED)

    def _list(self, most: int) -> None:
        moves = self.session.state.legal_moves()
        for place in range(min(most, len(moves))):
            print(f"{place + 1:4}. {moves[place]}")
        if len(moves) > most:
            self._say(_MORE, len(moves) - most)

    def _ask(self, prompt: str) -> str:
        """A line of input. `quit` is the end of input."""
        typed = input(prompt).strip() if sys.stdin else "quit"
        if typed.lower() == "quit":
            raise EOFError
        return typed

    def _obey(self, typed: str) -> bool:
        """EventKind on a line of input. True if it changed the game."""
        match typed.lower():
            case "" | "help" | "?":
                self._say(_HELP)
            case "hint":
                self._say(_HINT, self.session.hint())
            case "moves":
                self._list(sys.maxsize)
            case "undo":
                return self._undo()
            case _:
                return self._move(typed)
        return False

    def _undo(self) -> bool:
        undone = self.session.undo(self.humans)
        self._say(_UNDONE if undone else _NOTHING_TO_UNDO)
        self.told = {viewer: min(told, len(self.session.moments)) for viewer, told in self.told.items()}
        return undone

    def _move(self, typed: str) -> bool:
        moves = self.session.state.legal_moves()
        numbered = typed.isdecimal()
        if numbered and not (len(typed) < 9 and 1 <= int(typed) <= len(moves)):
            self._say(_NO_SUCH_NUMBER, len(moves))
            return False
        try:
            self.session.play(moves[int(typed) - 1] if numbered else typed)
        except (IllegalMove, UnreadableMove) as error:
            print(visible(error.text[self.lang]))
            return False
        return True

    def _say(self, text: Text, *values: object) -> None:
        print(text[self.lang].format(*values))
