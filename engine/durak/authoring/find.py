"""The search for a short, small example of a rule."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from durak.authoring.sketch import DISCARD, STOCK, UNUSED, Sketch, dealt, playing_zone
from durak.games.core.game import Game
from durak.games.core.layout import Layout
from durak.games.core.options import Value
from durak.games.core.variant import Variant
from durak.games.core.view import playable
from durak.model.cards import SUITS, Cards
from durak.model.errors import DurakError, SetupError
from durak.model.events import Event
from durak.model.moves import Move
from durak.model.names import did_you_mean
from durak.model.rules import Rule
from durak.model.text import Message, spans
from durak.replays.model import Played, Refused, Replay, Step
from durak.replays.verifier import Moment, attempt, verify
from durak.replays.writer import replay_text
from durak.state import State, open_view, variant_of

#: Games that one unit of effort may try.
GAMES_PER_EFFORT = 2000
EFFORT = 10

_ENOUGH = 6  # examples to choose the best from
_MORE_GAMES = 150  # games to go on for, once there is one
_COMPASS = {2: "N S", 3: "W N E", 4: "W N E S"}


@dataclass(frozen=True)
class _Example:
    variant: Variant
    layout: Layout
    steps: tuple[Step, ...]

    @property
    def refusals(self) -> int:
        return sum(isinstance(step, Refused) for step in self.steps)

    def weight(self) -> float:
        """Lower is better: few steps, cards and seats, a legal move over a refusal, and default options."""
        cards = len(Sketch.of(self.variant, self.layout).slots())
        options = len(self.variant.changed_settings())
        return len(self.steps) + cards / 4 + self.variant.players + 6 * self.refusals + 20 * options


def find_example(
    game: Game, rule_id: str, players: int | None = None, seed: int = 0, effort: int = EFFORT
) -> str:
    """The text of a replay in which the engine cites the rule."""
    rule = _rule(game, rule_id)
    if players is not None and players not in game.players:
        game.variant(players, {})
    finder = _Finder(game, rule, [players] if players else game.players, random.Random(seed))
    examples = finder.search(effort * GAMES_PER_EFFORT)
    if not examples:
        raise DurakError(Message("authoring-no-example", rule=rule.id, players=spans(finder.counts)))
    best = finder.rounded_off(min(map(finder.shrunk, examples), key=_Example.weight))
    return replay_text(best.variant, best.layout, best.steps, title=rule.title)


def _rule(game: Game, rule_id: str) -> Rule:
    rule = game.rules_by_id.get(rule_id)
    if rule is None:
        known = [other.id for other in game.rules if not other.custom]
        raise DurakError(
            Message("replay-unknown-rule", game=game.id, typed=rule_id)
            + did_you_mean(rule_id, known)
            + Message("replay-known-rules", rules=", ".join(known))
        )
    if rule.custom:
        raise DurakError(Message("authoring-custom", rule=rule.id) + rule.text)
    return rule


class _Finder:
    def __init__(self, game: Game, rule: Rule, counts: Sequence[int], rng: random.Random) -> None:
        self.game, self.rule, self.counts, self.rng = game, rule, counts, rng

    def search(self, games: int) -> list[_Example]:
        """A few examples of the rule at work, and a few of moves that it forbids."""
        at_work: list[_Example] = []
        forbidding: list[_Example] = []
        for tried in range(games):
            if len(at_work) == _ENOUGH or tried >= games:
                break
            try:
                variant = self._variant(tried)
                found = list(self._play(variant, self._layout(variant), len(forbidding) < _ENOUGH))
            except SetupError:
                continue
            for example in found:
                (forbidding if example.refusals else at_work).append(example)
                games = min(games, tried + _MORE_GAMES)
        return at_work + forbidding

    def _variant(self, tried: int) -> Variant:
        """Small tables and default options come first."""
        rng = self.rng
        players = min(rng.choices(self.counts[: 2 + tried // 100], k=3))
        options: dict[str, Value] = {
            option.name: rng.choice(option.values)
            for option in self.game.options
            if option.rule.id == self.rule.id or rng.random() < min(0.35, tried / 500)
        }
        for option in self.game.options:
            others = [value for value in option.values if value != option.default]
            if option.rule.id == self.rule.id and tried >= _MORE_GAMES and rng.random() < 0.7:
                options[option.name] = rng.choice(others)
        return self.game.variant(players, options)

    def _layout(self, variant: Variant) -> Layout:
        rng, players = self.rng, variant.players
        seats = _COMPASS.get(players, " ".join("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:players])).split()
        deck = variant.shuffle(rng, tuple(seats))
        if rng.random() < 0.1:
            return deck
        deal = Sketch.of(variant, dealt(variant, deck))
        # Cards of a few ranks meet in pairs, fours and transfers far more often than cards of all.
        ranks = sorted({card.rank for card in variant.pack})
        few = rng.sample(ranks, rng.choice((1, 2, 2, 3, len(ranks)))) + ranks[-1:] * rng.randint(0, 1)
        pool = sorted(rng.sample(variant.pack, len(variant.pack)), key=lambda card: card.rank not in few)
        zone, full = playing_zone(variant), rng.random() < 0.3
        most = 8 if full else rng.choice((2, 3, 4, 8))
        sketch = replace(deal, cards={place: [] for place in deal.cards}, opening=rng.random() < 0.5)
        slots = []
        for place, cards in deal.cards.items():
            limit = min(most, len(cards) or 3)
            if place[0] == zone:
                slots += [place] * (limit if full else rng.randint(1, limit))
            elif place not in (UNUSED, DISCARD) and rng.random() < 0.4:
                slots += [place] * rng.randint(1, limit)
        if full and rng.random() < 0.6:
            sketch.lead = 0  # The leader gets most of those few ranks.
        else:
            rng.shuffle(slots)
        for place, card in zip(slots, pool, strict=False):
            sketch.cards[place].append(card)
        for seat in range(players):
            if own := sketch.stock_of(seat):
                if sketch.cards[own] and (suit := sketch.cards[own][-1].suit):
                    sketch.trumps[seat] = suit
                else:
                    sketch.trumps.setdefault(seat, rng.choice(SUITS))
        if "trump" in variant.play.keys:
            stock = sketch.cards.get(STOCK)
            sketch.trump = (stock[-1].suit if stock else None) or deal.trump or rng.choice(SUITS)
        return sketch.layout()

    def _cites(self, events: Sequence[Event]) -> bool:
        return any(event.rule.id == self.rule.id for event in events)

    def _play(self, variant: Variant, layout: Layout, slipping: bool) -> Iterator[_Example]:
        """Play at random until an event cites the rule. With `slipping`, also try moves that it may forbid."""
        events: list[Event] = []
        here = Moment("start", State(variant, variant.start(layout, events.append)))
        if self._cites(events):
            yield _Example(variant, layout, ())
            return
        steps: list[Step] = []
        eager = self.rng.random() < 0.5
        for _ in range(14):
            seat = here.state.turn
            if seat is None:
                break
            for other, move in self._slips(here.state, seat) if slipping else ():
                why = attempt(here, other, move)
                if isinstance(why, Event) and self._cites([why]):
                    yield _Example(variant, layout, (*steps, Refused(0, None, other, move, self.rule.id)))
                    slipping = False
                    break
            legal = here.state.legal_moves()
            # An eager player lays as many cards as they can, which is how limits and endings are reached.
            move = max(self.rng.choices(legal, k=6 if eager else 1), key=lambda move: len(move.cards))
            after = attempt(here, seat, move)
            assert isinstance(after, Moment)
            here = after
            steps.append(Played(0, None, seat, move))
            if self._cites(here.events):
                yield _Example(variant, layout, tuple(steps))
                return

    def _slips(self, state: State, seat: int) -> Iterator[tuple[int, Move]]:
        """A few moves that a player might try, legal or not."""
        rng, view, variant = self.rng, open_view(state), variant_of(state)

        def some(owner: int, count: int) -> Cards:
            held = playable(view, variant.zones, owner)
            return tuple(sorted(rng.sample(held, min(count, len(held)))))

        other = rng.choice([s for s in range(variant.players) if s != seat])
        like = rng.choice(state.legal_moves())
        if like.cards:
            usable = {card for move in islice(state.legal_moves(), 40) for card in move.cards}
            yield seat, replace(like, cards=tuple(sorted(usable)))
            for mover, owner, count in (
                (seat, seat, 1),
                (seat, seat, rng.randint(2, 4)),
                (seat, other, 1),
                (other, other, 1),
            ):
                if cards := some(owner, count):
                    yield mover, replace(like, cards=cards)
        for verb in rng.choices(list(variant.verbs.values()), k=2):
            match verb.arguments:
                case "nothing" | "optional-cards":
                    yield seat, Move(verb.word)
                case "place":
                    yield seat, Move(verb.word, place=1)
                case "suit":
                    yield seat, Move(verb.word, suit=rng.choice(SUITS))
                case _ if cards := some(seat, 1):
                    aimed = verb.arguments == "cards-on-targets" and view.attacker is not None
                    yield seat, Move(verb.word, cards, view.table[-1:] if aimed else ())

    def _shows(self, example: _Example) -> bool:
        replay = Replay("", example.variant, {}, example.layout, example.steps, False, "", None, None, None)
        try:
            return self.rule.id in verify(replay).cited()
        except DurakError:
            return False

    def shrunk(self, example: _Example) -> _Example:
        while smaller := next(filter(self._shows, self._simpler(example)), None):
            example = smaller
        return example

    def _simpler(self, example: _Example) -> Iterator[_Example]:
        variant, layout, steps = example.variant, example.layout, example.steps
        changed = variant.changed_settings()
        for dropped in changed:
            try:
                plainer = self.game.variant(
                    variant.players, {n: v for n, v in changed.items() if n != dropped}
                )
            except SetupError:
                continue
            yield replace(example, variant=plainer)
        for length in (3, 2, 1):
            for start in range(len(steps) - length + 1):
                yield replace(example, steps=steps[:start] + steps[start + length :])
        if layout.deck is not None:
            yield replace(example, layout=dealt(variant, layout))
            return
        if layout.lead is not None:
            yield replace(example, layout=replace(layout, lead=None))
        if layout.opening:
            yield replace(example, layout=replace(layout, opening=False))
        zone = playing_zone(variant)
        for place, smaller in Sketch.of(variant, layout).without_one_card():
            # Every seat keeps a card beyond those it plays, so that no ending distracts from the rule.
            played = sum(len(s.move.cards) for s in steps if isinstance(s, Played) and s.seat == place[1])
            if place[0] != zone or len(smaller.cards[place]) > played:
                yield replace(example, layout=smaller.layout())

    def rounded_off(self, example: _Example) -> _Example:
        """The example with a legal move added, if it would otherwise end on the deal or a refusal."""
        if example.steps and isinstance(example.steps[-1], Played):
            return example
        state = State(example.variant, example.variant.start(example.layout))
        for step in example.steps:
            if isinstance(step, Played):
                state = state.play(step.move)
        if state.turn is None:
            return example
        return replace(example, steps=(*example.steps, Played(0, None, state.turn, state.legal_moves()[0])))
