"""What is said at a moment of a game, and what each seat hears of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from durak.games import GAMES, VERBS
from durak.games.core import events as kinds
from durak.games.core import rules
from durak.games.core.variant import Variant
from durak.games.core.view import Side
from durak.language.narration import capitalised, sentence
from durak.model.events import Event, told
from durak.model.moves import Move
from durak.model.text import Message, Text
from durak.model.verbs import Verb
from durak.replays.verifier import Moment
from durak.state import State, open_view, position_of, variant_of


class Line(NamedTuple):
    """A sentence as a reader who sees every card is told it, with its rule and the seat that it is about."""

    text: str
    rule: str | None
    seat: int | None
    #: What those hear who may not know it all; "" if they hear nothing. `None` is an onlooker.
    instead: Mapping[int | None, str]

    def heard_by(self, seat: int | None) -> str:
        return self.instead.get(seat, self.text)

    def not_for(self) -> list[int]:
        """The seats that do not hear it whole."""
        return [seat for seat in self.instead if seat is not None]

    def other_versions(self) -> dict[str, list[int]]:
        """Each sentence that stands in for it, with the seats that hear that one."""
        versions: dict[str, list[int]] = {}
        for seat in self.not_for():
            if self.instead[seat]:
                versions.setdefault(self.instead[seat], []).append(seat)
        return versions


def lines(moment: Moment, names: Sequence[str], lang: str) -> list[Line]:
    variant = variant_of(moment.state)
    said = [event_line(event, variant, names, lang) for event in told(moment.events)]
    if moment.kind == "refuse" and moment.move:
        deed = verb_of(variant, moment.move).deed(moment.move)
        attempt = Message("move-attempt", seat=names[moment.seat or 0], deed=deed)
        said.insert(0, Line(attempt[lang], said[0].rule, moment.seat, {}))
    if moment.kind == "start":
        said += _first_turn(moment, names, lang)
    if moment.kind != "refuse":
        said += _losing_side(moment, names, lang)
    return said


def _first_turn(start: Moment, names: Sequence[str], lang: str) -> list[Line]:
    """Whose move it is, which teaches no rule. A bout that ends at once has said who leads, or ended the game."""
    state, variant = start.state, variant_of(start.state)
    if state.turn is None or any(event.kind is kinds.LEADS_NEXT for event in start.events):
        return []
    view = open_view(state)
    if view.attacker is not None and view.table:
        return [Line(Message("play-whose-turn", seat=names[state.turn])[lang], None, state.turn, {})]
    opens = verb_of(variant, state.legal_moves()[0]).opens or kinds.STARTS
    return [event_line(Event(opens, rules.TURN, state.turn), variant, names, lang)._replace(rule=None)]


def _losing_side(moment: Moment, names: Sequence[str], lang: str) -> list[Line]:
    """The members of a partnership, at the moment when it loses."""
    result = moment.state.result
    if not result or result.losers not in variant_of(moment.state).partnerships:
        return []
    if all(event.rule.id != result.rule for event in moment.events):
        return []
    return [Line(Message("losing-side", seats=side_name(result.losers, names))[lang], None, None, {})]


def side_name(side: Side, names: Sequence[str]) -> Text:
    """Its members: "South and North"."""
    return Message("side-members", first=", ".join(names[seat] for seat in side[:-1]), last=names[side[-1]])


def event_line(event: Event, variant: Variant, names: Sequence[str], lang: str) -> Line:
    text = sentence(event, names, lang)
    shares = {seat: next(variant.share([event], seat), None) for seat in (None, *range(len(names)))}
    partial = {share: sentence(share, names, lang) if share else "" for share in {*shares.values()} - {event}}
    instead = {seat: partial[share] for seat, share in shares.items() if partial.get(share, text) != text}
    return Line(text, event.rule.id, event.seat, instead)


def cited_rules(said: Sequence[Line]) -> dict[str, list[int]]:
    """Each rule that the lines cite, with the seats that hear none of its lines: the rule would tell them."""
    unheard: dict[str, list[int]] = {}
    for line in said:
        if line.rule:
            deaf = unheard.get(line.rule, line.not_for())
            unheard[line.rule] = [seat for seat in deaf if not line.heard_by(seat)]
    return unheard


def verb_of(variant: Variant, move: Move) -> Verb:
    """A refused move may have a word that the game lacks. Its family's way of saying it comes first."""
    if own := variant.verbs.get(move.word):
        return own
    family = (game.plain_variants()[0] for game in GAMES.values() if game.family == variant.game.family)
    verbs = (verb for relative in family for verb in relative.play.verbs if verb.word == move.word)
    return next(verbs, VERBS[move.word])


def move_label(state: State, move: Move, lang: str) -> str:
    """A move as a button names it: "Beat the six of clubs with the eight of clubs"."""
    at, verb = position_of(state), verb_of(variant_of(state), move)
    return capitalised((at.play.button(at, move) or verb.button or verb.deed(move))[lang])
