"""Quick proofs that no start can make a replay true. A replay that passes them may still have none."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from durak.authoring.patterns import Open, OpenPlayed, Pattern, filled
from durak.authoring.trial import CARD_CLAIMS
from durak.games.core import events as kinds
from durak.games.core.layout import Layout
from durak.games.core.verbs import ADD, BEAT, LEAD
from durak.games.core.zones import HANDS
from durak.model.cards import RANK_NAMES, SUITS, Card, Cards, Suit, spell
from durak.model.errors import SetupError
from durak.model.moves import Move, Moves
from durak.model.text import Message, Text
from durak.replays.model import Expected, Played, Replay, ReplayError, Step, Tried
from durak.replays.verifier import Moment, attempt
from durak.state import State


class Impossible(ReplayError):
    """The step at this line holds under no start."""

    def __init__(self, why: Text, line: int, path: str) -> None:
        super().__init__(Message("authoring-impossible") + why, line, path)


def possible_trumps(replay: Replay) -> Sequence[Suit]:
    """The common trumps that the beats leave open. Raises `Impossible` at the first step that is sure to fail."""
    suits = [replay.layout.trump] if replay.layout.trump else list(SUITS)
    narrowed: list[int] = []
    for step, before in _with_previous_move(replay.steps, None):
        for line, cards in _cards_present(step):
            if extra := Counter(cards) - Counter(replay.variant.pack):
                why = Message("authoring-not-in-pack", cards=spell(extra))
                remedy = replay.variant.remedy(cards)
                raise Impossible(why + remedy if remedy else why, line, replay.path)
        if not isinstance(step, Played) or not (pair := _beat(step, before)):
            continue
        fitting = [suit for suit in SUITS if _may_beat(replay, step.seat, *pair, suit)]
        left = [suit for suit in suits if suit in fitting]
        if not left:
            raise Impossible(_no_trump(*pair, fitting, suits, narrowed), step.line, replay.path)
        if left != suits:
            suits = left
            narrowed.append(step.line)
    return suits


def check_room(replay: Replay, start: Iterable[Pattern]) -> None:
    """Raises `Impossible` unless the pack can fill the whole `start`, and each open move."""
    pack = replay.variant.pack
    whole = tuple(item for pattern in start for item in pattern)
    moves = [
        (step.line, step.cards + step.targets) for step in replay.all_steps() if isinstance(step, OpenPlayed)
    ]
    for line, pattern in ((1, whole), *moves):
        for item in pattern:
            if isinstance(item, Open) and item.rank and not filled((item,), pack):
                raise Impossible(
                    Message("authoring-no-such-rank", rank=RANK_NAMES[item.rank]), line, replay.path
                )
    if filled(whole, pack) is None:
        raise Impossible(Message("authoring-too-many-open"), 1, replay.path)


def _with_previous_move(steps: Sequence[Step], before: Played | None) -> Iterator[tuple[Step, Played | None]]:
    for step in steps:
        yield step, before
        if isinstance(step, Tried):
            yield from _with_previous_move(step.steps, before)
        elif isinstance(step, Played):
            before = step


def _cards_present(step: Step) -> Iterator[tuple[int, Cards]]:
    if isinstance(step, Played):
        yield step.line, step.move.cards + step.move.targets
    elif isinstance(step, Expected):
        for claim in step.claims:
            if claim.key in CARD_CLAIMS:
                yield claim.line, cast(Cards, claim.value)
            elif claim.key in ("legal", "only_win"):
                moves = cast(Moves, claim.value if claim.key == "legal" else (claim.value,))
                yield from ((claim.line, move.cards + move.targets) for move in moves)


def _beat(step: Played, before: Played | None) -> tuple[Card, Card] | None:
    """The one card that beats and the one that it beats, where the steps alone tell both."""
    if isinstance(step, OpenPlayed) or isinstance(before, OpenPlayed):
        return None
    move = step.move
    laid = before and before.seat != step.seat and before.move.word in (LEAD.word, ADD.word, BEAT.word)
    targets = move.targets or (before.move.cards if before and laid else ())
    return (
        (move.cards[0], targets[0])
        if move.word == BEAT.word and len(move.cards) == len(targets) == 1
        else None
    )


def _may_beat(replay: Replay, seat: int, card: Card, target: Card, trump: Suit) -> bool:
    """False only if the engine refuses `card` as too weak when `target` has just been led to `seat`."""
    variant, given = replay.variant, replay.layout
    if HANDS.key not in variant.play.keys or Counter((card, target)) - Counter(variant.pack):
        return True
    leader = (seat - 1) % variant.players
    spare = (other for other in variant.pack if other.rank not in (card.rank, target.rank))
    hands: dict[int, Cards] = {other: (next(spare),) for other in range(variant.players)}
    hands[leader] += (target,)
    hands[seat] += (card,)
    table = Layout(given.seats, lead=leader, trump=trump if "trump" in variant.play.keys else None)
    table = table.with_cards({HANDS: hands})
    for own in [given.trumps[seat]] if seat in given.trumps else SUITS:
        trumps = {other: SUITS[(SUITS.index(own) + other - seat) % len(SUITS)] for other in hands}
        try:
            state = State(
                variant,
                variant.start(replace(table, trumps=trumps) if "trumps" in variant.play.keys else table),
            )
        except SetupError as error:
            return error.where != ("trump",)
        led = attempt(Moment("start", state), leader, Move(LEAD.word, (target,)))
        if not isinstance(led, Moment) or led.state.turn != seat:
            return True
        answer = attempt(led, seat, Move(BEAT.word, (card,), (target,)))
        if isinstance(answer, Moment) or answer.kind is kinds.WRONG_WORD:
            return True
    return False


def _no_trump(
    card: Card, target: Card, fitting: Sequence[Suit], possible: Sequence[Suit], lines: Sequence[int]
) -> Text:
    if not fitting:
        return Message("authoring-never-beats", card=str(card), target=str(target))
    return Message(
        "authoring-trumps-clash",
        card=str(card),
        target=str(target),
        needed=" / ".join(fitting),
        possible=" / ".join(possible),
        lines=", ".join(map(str, lines)) or "none",
    )
