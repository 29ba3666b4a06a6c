"""The referee's form and its verdicts, as `docs/assets/play/referee/types.d.ts` describes them."""

from collections.abc import Sequence
from typing import Any

from durak.frames.lines import side_name
from durak.frames.table import Data
from durak.games.core.play import Play
from durak.games.core.variant import Variant
from durak.language.narration import capitalised, sentence
from durak.model.cards import spell
from durak.model.moves import Move
from durak.model.text import Joined, Message, Text
from durak.model.verbs import Verb
from durak.model.zones import Audience
from durak.session.browser.scene import Reader
from durak.session.referee.dispute import (
    Dispute,
    Fields,
    first_stage,
    has_bouts,
    read_dispute,
    spots,
    trump_field,
)
from durak.session.referee.guesses import Unknown
from durak.session.referee.verdict import Otherwise, Verdict, judge, other_answers


def game_shape(variant: Variant, lang: str) -> Data:
    """What the form has to offer for a game, from its declarations."""
    play = first_stage(variant)
    zones = dict.fromkeys(spot.zone for spot in spots(play, variant.players))
    return {
        "pack": spell(sorted(set(variant.pack))),
        "copies": variant.pack.count(min(variant.pack)),
        "bouts": has_bouts(play),
        "trumps": play.trump_keys,
        "trumpsOptional": play.trumps_optional,
        "zones": [
            {
                "name": zone.name,
                "label": capitalised(zone.label[lang]),
                "perSeat": zone.per_seat,
                "seen": zone.seen_by != Audience.NOBODY,
            }
            for zone in zones
        ],
        "verbs": [
            {
                "word": verb.word,
                "label": capitalised(verb.deed(Move(verb.word))[lang]),
                "takes": _takes(verb, play),
                "fromTable": verb.from_table,
            }
            for verb in play.verbs
        ],
    }


def _takes(verb: Verb, play: Play[Any]) -> str:
    """The cards that may go with a move are those that lie before a player, and few games have any."""
    in_front = any(zone.playable and zone.look != "hand" for zone in play.zones)
    return "nothing" if verb.arguments == "optional-cards" and not in_front else verb.arguments


def verdict_data(fields: Fields, reader: Reader) -> Data:
    dispute = read_dispute(fields, reader.lang)
    verdict = judge(dispute)
    if isinstance(verdict, Unknown):
        field, question = _question(dispute, verdict)
        return {"answer": "depends", "line": question[reader.lang], "asks": verdict.what, "field": field}
    variant, lang = dispute.variant, reader.lang
    href, title = reader.link(variant, verdict.rule.id)
    words = variant.game.rules_by_id[verdict.rule.id].as_in_force(variant.settings).text
    notes = (verdict.granted, Message("referee-whatever") if _has_unknown_cards(dispute) else None)
    return {
        "answer": "yes" if verdict.allowed else "no",
        "line": _line(dispute, verdict)[lang],
        "why": sentence(verdict.why, dispute.names, lang) if verdict.why else "",
        "rule": {"href": href, "title": title, "text": words[lang]},
        "notes": [note[lang] for note in notes if note],
        "otherwise": [_house_rule(each)[lang] for each in other_answers(dispute, verdict.allowed)],
    }


def _has_unknown_cards(dispute: Dispute) -> bool:
    every = spots(first_stage(dispute.variant), len(dispute.names))
    return any(dispute.sizes.get(spot) != len(dispute.cards.get(spot, ())) for spot in every)


def _line(dispute: Dispute, verdict: Verdict) -> Text:
    verb = next(verb for verb in first_stage(dispute.variant).verbs if verb.word == dispute.move.word)
    seat, deed = dispute.names[dispute.seat], verb.deed(dispute.move)
    if not verdict.allowed:
        return Message("referee-no", seat=seat, deed=deed)
    if not verdict.after:
        return Message("referee-yes", seat=seat, deed=deed)
    first = _listed(verdict.after, dispute.names)
    return Message("referee-yes-after", seat=seat, deed=deed, first=first, count=len(verdict.after))


def _listed(seats: tuple[int, ...], names: Sequence[str]) -> Text | str:
    return side_name(seats, names) if len(seats) > 1 else names[seats[0]]


def _house_rule(otherwise: Otherwise) -> Text:
    if otherwise.certain:
        return otherwise.agreement
    return Joined((otherwise.agreement, Message("referee-not-always")))


def _question(dispute: Dispute, unknown: Unknown) -> tuple[str, Text]:
    """The field to fill in, and the words that ask for it."""
    if unknown.what == "first-bout":
        return "first", Message("referee-asks.first-bout")
    if unknown.what == "trump":
        if unknown.of is None:
            return trump_field(None), Message("referee-asks.trump")
        return trump_field(unknown.of), Message("referee-asks.own-trump", seat=dispute.names[unknown.of])
    spot, what = unknown.of, unknown.what
    if spot.seat is None:
        return spot.field, Message("referee-asks.common", what=what, zone=spot.zone.label)
    seat = dispute.names[spot.seat]
    if spot.zone.look == "hand":
        return spot.field, Message("referee-asks.hand", what=what, seat=seat)
    return spot.field, Message("referee-asks.own", what=what, seat=seat, zone=spot.zone.label)
