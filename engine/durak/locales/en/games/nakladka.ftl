## The game

game-nakladka = Nakladka
    .summary =
        Cards are beaten round the table, whoever cannot beat takes the whole pile, and the last two finish by
        leading pairs.
    .kin = the same round of beating; its ending is borrowed from Durak with Pairs

## Rules

rule-nakladka-take = A player who does not beat takes the whole pile, and the next player leads.
    .title = Taking the pile

rule-nakladka-two-left =
    Once a lead is due with only two players in the game, they finish by the rules of Durak with Pairs. Trumps stay
    the same, there is no stock, and beating is no longer a duty.
    .title = The last two

rule-nakladka-pack = Up to { $most_for_short_pack } players use 36 cards (six to ace); more use all 52.
    .title = Which pack

## Readings

reading-nakladka-two-left =
    A round that has begun is finished under the old rules; two players who start alone play with pairs from the
    first lead.
    .reason =
        The source says that the last two change games, but not when. A half-played round has no meaning in Durak
        with Pairs, so a fresh lead is the first moment at which they can.

reading-nakladka-pack = The full pack comes in at seven players.
    .reason =
        The source lets the number of players decide, and gives no figure. None of its games for 36 cards alone
        seats more than six.

## Faults in a set-up

nakladka-pack-by-players = 36 up to { $most_for_short_pack } players, else 52
