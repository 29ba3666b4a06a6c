## The game

family-round = Round games

## Rules

rule-round-lead = The leader lays any one card in the middle of the table, for the next player to beat.
    .title = The lead

rule-round-answer =
    Each player in turn beats the top card of the pile with one card, or takes. The beating card becomes the top
    card, and the next player has to beat that.
    .title = Round the table

rule-round-must-beat =
    A player who can beat the top card must do so, even if it costs a trump. The players may agree to drop this duty
    and make taking a free choice.
    .title = The duty to beat

rule-round-discard =
    When a beat leaves at least as many cards in the pile as there are players still holding cards, the pile is
    discarded, and the player who beat last leads.
    .title = A full round is discarded

## Readings

reading-round-discard = The players are counted after the beat, so one who has just gone out is not counted.
    .reason =
        The description of Round Durak says that the pile needs fewer cards once someone has left the game, but not
        from which moment. Counting those who hold cards now needs no memory of how the round began.

## In tables of facts

trait-answer-round = beat the top card; the next player must beat yours
trait-take-bottom-card = the bottom card only
trait-take-bottom = the bottom { $takes } cards
