## The game

game-nakladka = Nakladka
    .summary = Beat the top card or take the whole pile; the last two players finish by leading pairs.
    .kin = the same round of beating; its ending is borrowed from Durak with Pairs
    .hallmark = the last two players finish by leading pairs

## In a minute

minute-nakladka-deal =
    { $pack ->
        [by-players]
            Deal out a whole pack of 36, or of 52 for more than { $most_for_short_pack } players: the last card
            shows trumps, and the player on the dealer's left starts.
       *[other] { gist-deal-all }
    }
minute-nakladka-take = If you do not beat, take the whole pile, and the next player leads.
minute-nakladka-two-left =
    The last two may also lead a pair or two pairs, and one extra card with them: the other beats every card and
    leads, or takes them all.

## Rules

# With a chosen pack, the rule on dealing names its cards.
rule-nakladka-pack =
    { $pack ->
        [36] Play with the short pack, however many of you there are.
        [52] Play with the full pack, however many of you there are.
       *[by-players] Up to { $most_for_short_pack } players use 36 cards, six to ace. More use all 52.
    }
    .title = Which pack

rule-nakladka-take = A player who does not beat takes the whole pile, and the next player leads.
    .title = Taking the pile

rule-nakladka-two-left =
    When a lead is due and only two players have cards, they play in bouts: one attacks, the other defends. Trumps
    stay the same. A game for two starts this way.
    .title = The last two

## The rules of bouts, as they hold between the last two.

rule-nakladka-pairs = The attacker leads { leads-with-pairs }

rule-nakladka-defend =
    The defender beats each with one card, in any order. If all are beaten, they are discarded and the defender
    leads.

rule-nakladka-take-lead =
    The defender may always take instead, picking up both sides' cards. The attacker then leads again.

rule-nakladka-out = Of the last two, a player goes out only when a bout is over.

## Readings

reading-nakladka-two-left =
    A round that has begun is finished under the old rules; two players who start alone play with pairs from the
    first lead.
    .reason =
        The compilation says that the last two change games, but not when. A half-played round has no meaning in
        Durak with Pairs, so a fresh lead is the first moment at which they can.

reading-nakladka-pack = The full pack comes in at seven players.
    .reason =
        The compilation lets the number of players decide, and gives no figure. None of its games for 36 cards alone
        seats more than six.

reading-nakladka-any-pack = Either pack may be chosen for any number of players.
    .reason =
        The compilation ties the pack to the number of players. As it gives no figure, we let each table draw its
        own line.

## Faults in a set-up

nakladka-pack-by-players = 36 up to { $most_for_short_pack } players, else 52
