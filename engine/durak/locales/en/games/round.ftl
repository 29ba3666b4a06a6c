## The game

family-round = Round games

## In a minute

minute-round-answer =
    Lead any one card: the player on your left beats it, the next player beats that card, and so on round the table.
minute-round-must-beat =
    { $must_beat ->
        [false] You never have to beat: you may always take.
       *[true] If you can beat the top card, you must.
    }
minute-round-discard =
    When a beat leaves as many cards in the pile as there are players with cards, it is discarded, and whoever beat
    last leads.

## Rules

rule-round-lead = Lead any one card, face up, to start the pile.
    .title = The lead

rule-round-answer =
    The next player either beats the top card with one card, or takes. A beating card stays on top for the following
    player to beat, and so on round the table.
    .title = Round the table

rule-round-must-beat =
    { $must_beat ->
        [false] A player may take even when holding a card that beats.
       *[true] A player who can beat the top card must, even if it costs a trump.
    }
    .title =
        { $must_beat ->
            [false] Taking by choice
           *[true] Beat if you can
        }

rule-round-discard =
    After each beat, count the players who still hold cards. If the pile has at least that many (four cards for four
    players), the round is over: the pile is discarded, and whoever beat last leads.
    .title = The end of a round

rule-round-out =
    A player who plays their last card is out at once. If the lead would be theirs, the next player leads.

## Readings

reading-round-discard = The players are counted after the beat, so one who has just gone out is not counted.
    .reason =
        The description of Round Durak says that the pile needs fewer cards once someone has left the game, but not
        from which moment. Counting those who hold cards now needs no memory of how the round began.

reading-round-free-take = Taking by choice is offered as an option.
    .reason = The compilation calls beating a duty. The option is ours, for tables that are used to taking freely.

reading-round-lead-passes = If the player due to lead has just gone out, the next player leads.
    .reason =
        The compilation gives the lead to whoever beat last, and does not say what happens if that was their last
        card.

## In tables of facts

trait-answer-round = beat the top card; the next player must beat yours
trait-take-bottom-card = the bottom card only
trait-take-bottom = the bottom { $takes } cards
