## The game

game-forced-throw-in = Compulsory Throw-in
    .summary = Whatever rank is led, everyone must throw theirs in after it, even the player who has to beat them.

## Rules

rule-forced-throw-in-add =
    Straight after the lead, every player but the attacker must add all their cards of its rank that are not trumps:
    the defender too. Only then does the defender beat or take, and nothing more is added. There is no limit, so a
    defender who runs short of cards ends by taking.
    .title = Everyone must throw in

rule-forced-throw-in-trump = A player who holds the trump of that rank chooses whether to throw it in or keep it.
    .title = The trump may be kept

## Readings

reading-forced-throw-in-add = The cards are thrown in once round the table, beginning with the defender.
    .reason = The source gives no order, so we keep the usual one, clockwise from the attacker.

reading-forced-throw-in-add-2 = The size of the defender's hand does not limit the attack.
    .reason = The source makes throwing in a duty, and names no exception.
