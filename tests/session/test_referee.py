"""Disputes at the table, asked as the referee's form asks them. The answers come from the rules."""

import json
import re
from random import Random

import pytest

from durak.games import GAMES
from durak.model.cards import spell
from durak.session.browser import Host
from durak.session.referee.dispute import first_stage, read_dispute, spots
from durak.session.referee.verdict import judge
from durak.site.pages.referee import viewer_html
from durak.state import State, open_view, position_of


def ask(written, do="judge", lang="en"):
    """`written` is fields between semicolons; of two with one name, the later counts."""
    fields = dict(field.strip().split("=") for field in f"game=podkidnoy; players=2; {written}".split(";"))
    request = {"do": do, "lang": lang, "pages": {game: f"{game}/" for game in GAMES}, "fields": fields}
    return json.loads(Host(viewer_html).answer(json.dumps(request)))


def house_rule(name, value):
    return next(each for each in GAMES["podkidnoy"].options if each.name == name).describe(value, "en")


BEATEN = "trump=♥; table=7♣/9♣; seat=0; move=add"
FIVE = "trump=♥; table=7♣/9♣,7♦/8♦,8♠/9♠,9♦/10♦,10♣/J♣"
TRANSFER = "game=perevodnoy; trump=♥; table=7♣; seat=1; move=transfer; cards=7♦"
FORCED = "game=forced-throw-in; players=3; trump=♥; table=7♣"


def test_anna_may_add_a_nine_to_a_seven_beaten_by_a_nine():
    told = f"{BEATEN}; cards=9♠; name.0=Anna; hands.0=5; hands.1=5; stock=12"
    verdict = ask(told)
    assert (verdict["answer"], verdict["line"]) == ("yes", "Yes: Anna may throw in the nine of spades.")
    assert verdict["rule"]["href"] == "podkidnoy/#durak.throw-in"
    assert verdict["otherwise"] == []
    assert ask(told, lang="ru")["line"] == "Да: Anna может подкинуть девятку пик."


@pytest.mark.parametrize(
    ("told", "answer", "words"),
    [
        (f"{BEATEN}; cards=K♦", "no", "no kings on the table"),
        (f"{BEATEN}; cards=9♠; hands.1=0", "no", "North has no cards left"),
        (f"{BEATEN}; cards=9♠ 7♠; hands.1=1", "no", "would have two cards to beat"),
        (f"{BEATEN}; cards=9♠; hands.0=A♠ K♠; hands.1=1", "yes", "South may throw in"),
        (f"{BEATEN}; cards=9♠; seat=1", "no", "the defender does not throw in"),
        (f"{BEATEN}; cards=9♠; players=3; seat=2; hands.1=4", "yes", "once South has passed"),
        (f"{BEATEN}; cards=9♠; players=4; seat=3; hands.1=4", "yes", "once South and North have passed"),
        (f"{BEATEN}; cards=9♠; players=3; seat=2; hands.1=4; rule.throw_in=any-time", "yes", "Yes: East"),
        (f"{BEATEN}; cards=9♠; players=3; seat=2; rule.throwers=attacker", "no", "not among those"),
        (f"{BEATEN}; cards=9♠; players=4; seat=3; rule.teams=true", "no", "not among those"),
        (f"{FIVE},J♦/Q♦; seat=0; move=add; cards=Q♠", "no", "allows six cards at most"),
        (f"{BEATEN}; table=7♣; cards=7♠; hands.1=6", "no", "too soon"),
        (f"{BEATEN}; table=7♣; cards=K♠", "no", "no kings"),
        (f"{BEATEN}; table=7♣; taking=yes; cards=7♠; hands.1=2", "yes", "may throw in"),
        (f"{BEATEN}; table=7♣; taking=yes; cards=7♠; hands.1=1", "no", "holds only one card"),
        (f"{BEATEN}; table=7♣; taking=yes; cards=7♠; rule.after_take=none", "no", "after a take"),
        (f"{BEATEN}; move=lead; cards=K♠", "no", "until this bout is over"),
        (f"{BEATEN}; seat=1; move=take", "no", "has beaten everything"),
        ("trump=♥; table=7♣; seat=1; move=beat; cards=6♥", "yes", "beat with the six of hearts"),
        ("trump=♥; table=7♣; seat=1; move=beat; cards=A♠", "no", "may not beat"),
        ("table=7♣; seat=1; move=beat; cards=8♣", "yes", "may beat"),
        ("table=7♣; seat=1; move=beat; cards=8♣; taking=yes", "no", "already said"),
        ("table=7♣,7♦; trump=♥; seat=1; move=beat; cards=8♣; targets=7♦", "no", "may not beat"),
        ("seat=0; move=lead; cards=7♣ 8♣", "no", "one rank"),
        (f"{TRANSFER}; hands.0=1", "no", "South holds only one card"),
        (f"{TRANSFER}; hands.0=2", "yes", "may transfer"),
        (f"{TRANSFER}; game=podkidnoy", "no", "no transfers"),
        (f"{TRANSFER}; table=7♣/9♣,7♠", "no", "too late"),
        (f"{FORCED}; seat=2; move=pass; hands.2=7♦ A♠", "no", "has to be thrown in"),
        (f"{FORCED}; seat=2; move=pass; hands.2=7♥ A♠", "yes", "may pass"),
        (f"{FORCED}; seat=2; move=add; cards=7♦; table=7♣/9♣", "no", "straight after the lead"),
        ("game=krugovoy; players=3; trump=♥; table=7♣,9♣; move=beat; cards=8♣", "no", "lower than the nine"),
        ("game=navalka; trump=♥; table=7♣,9♣; move=add; cards=6♠", "yes", "may"),
        ("game=navalka; trump=♥; move=decline; hands.0=6♠ 7♠", "yes", "may"),
        ("game=navalka; trump=♥; move=decline; hands.0=6♠ 7♥", "no", "South has one"),
        ("game=svoi-kozyri; trumps.0=♦; table=A♣; move=beat; cards=6♦", "yes", "may beat"),
        ("game=shithead; table=K♣; move=play; cards=2♦", "yes", "may play"),
        ("game=shithead; table=K♣; move=play; cards=9♦", "no", "may not play"),
        ("game=shithead; table=K♣; move=play; cards=A♦; up.0=A♦; hands.0=1", "no", "hand"),
        ("game=shithead; table=K♣; move=flip; hands.0=0; up.0=0; down.0=2", "yes", "may"),
    ],
)
def test_a_dispute_gets_the_answer_of_the_rules(told, answer, words):
    verdict = ask(told)
    assert verdict.get("answer") == answer, verdict
    assert words in f"{verdict['line']} {verdict['why']}"


@pytest.mark.parametrize(
    ("told", "asks", "field"),
    [
        (f"{BEATEN}; cards=9♠", "size", "hands.1"),
        (TRANSFER, "size", "hands.0"),
        ("table=7♣; seat=1; move=beat; cards=6♥", "trump", "trump"),
        (f"{FIVE}; seat=0; move=add; cards=J♠; hands.1=1; rule.first_bout_five=true", "first-bout", "first"),
        (f"{FORCED}; seat=2; move=pass; hands.2=5", "cards", "hands.2"),
        ("game=krugovoy; rule.must_beat=true; trump=♥; table=A♣; move=take; hands.0=3", "cards", "hands.0"),
        ("game=svoi-kozyri; table=A♣; move=beat; cards=6♦", "trump", "trumps.0"),
        ("game=polsky; trump=♥; table=7♣; move=draw", "size", "stock"),
        ("game=shithead; table=K♣; move=flip; up.0=0; down.0=3", "size", "hands.0"),
        ("game=mudak; table=5♣; move=play; cards=9♦; up.0=3", "cards", "up.0"),
    ],
)
def test_the_referee_asks_for_what_would_change_the_answer(told, asks, field):
    verdict = ask(told)
    assert (verdict.get("answer"), verdict.get("asks"), verdict.get("field")) == ("depends", asks, field)


def test_house_rules_are_named_both_ways():
    assert ask(f"{BEATEN}; cards=7♠; hands.1=5")["otherwise"] == [house_rule("add_ranks", "defence")]
    assert ask(f"{BEATEN}; table=7♣; cards=7♠; hands.1=6")["otherwise"] == [
        house_rule("throw_in", "any-time")
    ]
    assert ask(f"{TRANSFER}; game=podkidnoy; hands.0=4")["otherwise"] == [house_rule("transfer", True)]
    assert ask(f"{TRANSFER}; game=podkidnoy; hands.0=1")["otherwise"] == []
    [unsure] = ask(f"{FIVE}; seat=0; move=add; cards=J♠; hands.1=1")["otherwise"]
    assert unsure == f"{house_rule('first_bout_five', True)} (depending on what you have not said)"


@pytest.mark.parametrize(
    ("told", "words"),
    [
        (f"{BEATEN}; cards=9♣", "as many times"),
        (f"{BEATEN}; cards=2♣", "does not have the two of clubs"),
        (f"{BEATEN}; cards=9♠; stock=40", "the pack has 36"),
        (f"{BEATEN}; cards=9♠; hands.0=0", "more cards than they hold"),
        (f"{BEATEN}; cards=9♠; table=9♣/7♣", "could not have arisen"),
        (f"{BEATEN}; cards=9♠; rule.spades_apart=true", "trumps do not fit"),
        (f"{BEATEN}; cards=9♠; players=8; rule.packs=1", "packs"),
        (BEATEN, "Choose the cards"),
        ("table=7♣,7♦; seat=1; move=beat; cards=8♣", "which card"),
        ("seat=0; move=lead; cards=8♣; hands.1=0", "could not go on"),
        *(
            (f"{BEATEN}; cards=9♠; {slip}", "cannot be read")
            for slip in (
                "game=x",
                "players=99",
                "rule.x=1",
                "seat=7",
                "stock=-1",
                "trump=x",
                "table=/",
                "cards=²",
            )
        ),
    ],
)
def test_a_fault_is_no_verdict_and_is_in_a_player_s_words(told, words):
    assert words in ask(told).get("error", "")
    assert not re.search("[a-z_]", ask(told, lang="ru")["error"])


def test_the_form_follows_the_options_and_the_players():
    assert len(ask("rule.pack=24; rule.jokers=any", "game_shape")["pack"].split()) == 26
    assert ask("rule.trump_card=none", "game_shape")["trumps"] == []
    assert [zone["name"] for zone in ask("game=mudak", "game_shape")["zones"]] == [
        "stock",
        "up",
        "down",
        "reserve",
    ]


def told_in_full(game, state, move):
    """The fields for a two-sided position of a real game, with the seats turned as the form has them."""
    view, play = open_view(state), position_of(state).play
    players, first = len(view.hands), state.turn if view.attacker is None else view.attacker
    covers = {place: f"/{spell(beat.cards)}" for beat in view.beats for place in beat.on}
    fields = {"game": game.id, "players": str(players), "trump": view.trump or "", "first": "no"}
    fields["table"] = ",".join(card.name + covers.get(place, "") for place, card in enumerate(view.table))
    for zone, seat in spots(play, players):
        cards = view.cards(zone, None if seat is None else (seat + first) % players)
        fields[zone.name if seat is None else f"{zone.name}.{seat}"] = spell(cards) or "0"
    for seat, suit in enumerate(view.trumps or ()):
        fields[f"trumps.{(seat - first) % players}"] = suit or "none" * play.trumps_optional
    fields |= {"taking": "yes" * view.taking, "seat": str((state.turn - first) % players), "move": move.word}
    return fields | {
        "cards": spell(move.cards),
        "targets": spell(move.targets),
        "place": str(move.place or 1),
        "suit": move.suit or "",
    }


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_moves_of_a_real_game_are_allowed_and_knowing_less_never_forbids_them(game):
    rng, variant = Random(4), game.plain_variants()[0]
    state = State(variant, variant.start_at_random(rng))
    for turn in range(24):
        if state.over or open_view(state).out:
            break
        move = rng.choice(state.legal_moves())
        fields = told_in_full(game, state, move)
        assert judge(read_dispute(fields, "en")).allowed, fields
        if turn % 12 == 7:
            hidden = {spot.field for spot in spots(first_stage(variant), variant.players)}
            less = {name: value for name, value in fields.items() if name not in hidden}
            assert getattr(judge(read_dispute(less, "en")), "allowed", True), less
        state = state.play(move)


@pytest.mark.parametrize(
    ("told", "answer"),
    [
        ("move=lift", "depends"),
        ("move=lift; trumps.0=none", "yes"),
        ("move=lift; trumps.0=♥", "no"),
        ("move=take; trumps.0=none", "no"),
        ("move=beat; cards=7♥; trumps.0=none", "no"),
        ("move=declare; suit=♥; trumps.0=none", "depends"),
        ("move=declare; suit=♥; trumps.0=none; trumps.2=♥", "no"),
    ],
)
def test_a_player_may_be_known_to_have_no_trumps_yet(told, answer):
    assert ask(f"game=dudak; players=4; table=9♣; {told}")["answer"] == answer


@pytest.mark.parametrize(("card", "answer"), [("4♠", "yes"), ("Q♠", "no")])
def test_a_card_is_taken_from_knorri_s_open_table(card, answer):
    assert ask(f"game=knorri; players=3; table=4♠,Q♠,J♠; move=take; cards={card}")["answer"] == answer
