"""What is said under the table: what is wanted of the player, how the deal ended, and the score."""

from collections.abc import Sequence

from durak.frames.lines import lines, side_name
from durak.frames.table import Data
from durak.model.moves import PASS, Move
from durak.model.text import Joined, Message, Text, either
from durak.session.players import Players
from durak.session.series import leaders, next_dealer
from durak.state import open_view, position_of


def wanted(players: Players, names: Sequence[str]) -> Text:
    """The first open verb's own prompt, if it has one, and every other kind of move but a pass."""
    state = players.session.state
    if players.may_step_in:
        return Message("play-step-in", seat=names[state.turn or 0])
    declared = {verb.word: verb for verb in position_of(state).play.verbs}
    words = dict.fromkeys(move.word for move in state.legal_moves())
    verbs = [declared[word] for word in words if word != PASS.word] or [declared[PASS.word]]
    deeds = [verb.deed(Move(verb.word)) for verb in verbs]
    if prompt := verbs[0].prompt:
        return prompt + Message("play-wanted.also", deeds=either(deeds[1:])) if deeds[1:] else prompt
    asked = Message("play-wanted.may" if len(words) > 1 else "play-wanted.must", deeds=either(deeds))
    view = open_view(state)
    return Message("play-taking", seat=names[view.defender or 0]) + asked if view.taking else asked


def outcome(players: Players, names: Sequence[str], lang: str) -> str:
    """What was said under the rule that ended the deal, and of the side that lost it."""
    last = players.session.moments[-1]
    if not (result := last.state.result):
        return ""
    said = (line for line in lines(last, names, lang) if line.rule in (result.rule, None))
    return " ".join(line.heard_by(players.seat) for line in said)


def score(players: Players, names: Sequence[str], lang: str) -> str:
    """The sides that have lost, the worst first. Nothing until the first deal is over."""
    session = players.session
    series = players.series.counting(session.state.result)
    if series.deal == 1 and not session.state.over:
        return ""
    rows = sorted(
        (-series.losses[side[0]], _name(side, names, lang), series.epaulettes[side[0]])
        for side in session.variant.sides
        if series.losses[side[0]]
    )
    sides = tuple(
        Message("play-score-side", seats=name, losses=-losses, epaulettes=epaulettes)
        for losses, name, epaulettes in rows
    )
    if not sides:
        return Message("play-score.clean", deal=series.deal)[lang]
    return Message("play-score.losses", deal=series.deal, sides=Joined(sides, "; "))[lang]


def first_leads(players: Players, names: Sequence[str], lang: str) -> list[Data]:
    """The ways to begin the next deal, once this one is over, if they give the lead to different players."""
    session = players.session
    ways = leaders(session.variant)
    if not session.state.over or len(set(ways.values())) < 2:
        return []
    first = next_dealer(session) + 1
    return [
        {
            "value": way,
            "label": Message(f"play-first-lead.{way}", seat=names[(first + leader) % len(names)])[lang],
            "chosen": way == players.series.first_lead,
        }
        for way, leader in ways.items()
    ]


def _name(side: tuple[int, ...], names: Sequence[str], lang: str) -> str:
    """Partners stand in the same order whoever deals."""
    members = tuple(sorted(side, key=names.__getitem__))
    return side_name(members, names)[lang] if len(side) > 1 else names[side[0]]
