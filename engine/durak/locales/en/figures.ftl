### “How it plays”: the computer's games in sentences and charts.
### Shares such as $share come already written, with their per cent sign.

## Phrases that the sentences below use

figures-players =
    { $players ->
        [2] with two players
        [3] with three players
        [4] with four players
       *[other] with { $players } players
    }
figures-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
figures-exactly =
    { $exact ->
        [true] exactly
       *[false] about
    }

# “Slightly” is for a share that is close to the even one.
figures-better-or-worse =
    { $edge ->
        [better] better off
        [slightly-better] slightly better off
        [slightly-worse] slightly worse off
       *[worse] worse off
    }

## Length

# $others is .other for each further number of players.
figures-length =
    When the computer plays, a game takes { figures-exactly } { figures-moves } { figures-players }.
    .several =
        When the computer plays, a game takes { figures-exactly } { figures-moves } { figures-players } and
        { $others }.
    .other = { figures-exactly } { $moves } { figures-players }
figures-spread = Eight games in ten take { $fewest } to { figures-moves }.
    .most-alike = At least eight games in ten take exactly { figures-moves }.
    .all-alike = Every game took { figures-moves }.

# $longer and $shorter are games. $times, $most and $least have one decimal.
figures-longer =
    { CAPITALIZE(figures-players) }, { $longer } is { $times } times as long as { $shorter }: { $most } moves
    on average against { $least }.
    .neither = { CAPITALIZE(figures-players) } the two do not clearly differ in length.

## The dealer and the other seats

# $wins: the game has no loser, so wins are counted. $decided: draws and unfinished games are left out.
# $even is the share that every seat would have by chance.
figures-dealer =
    { CAPITALIZE(figures-players) } the dealer is { figures-better-or-worse },
    { $wins ->
        [true] winning
       *[false] losing
    }
    { $share } of
    { $decided ->
        [true] decided games
       *[false] games
    }
    against an even share of { $even }.
    .likewise =
        { CAPITALIZE(figures-players) } the dealer is also { figures-better-or-worse }: { $share } against
        { $even }.
    .otherwise =
        { CAPITALIZE(figures-players) } the dealer is { figures-better-or-worse }: { $share } against
        { $even }.
    .level = { CAPITALIZE(figures-players) } the dealer has no clear advantage or handicap.
    .always-level = The dealer has no clear advantage or handicap.
figures-dealer-tally =
    Of the { $cases } cases below, the dealer is better off in { $better } and worse off in { $worse }; in
    { $level } the figures show no clear difference.
figures-worst-seat =
    { $wins ->
        [true] { CAPITALIZE(figures-players) }, seat { $seat } wins least often ({ $share }).
       *[false] { CAPITALIZE(figures-players) }, seat { $seat } loses most often ({ $share }).
    }

# $others is .other for each further number of players.
figures-idle-wins =
    A game can be won on somebody else's move: { $share } of wins come that way { figures-players }.
    .several =
        A game can be won on somebody else's move: { $share } of wins come that way { figures-players } and
        { $others }.
    .other = { $share } { figures-players }

## What an option changes

# $change is two figures with an arrow between them.
figures-change =
    .length = Mean moves: { $change }
    .draws = Draws: { $change }
    .unfinished = Unfinished: { $change }
    .dealer =
        { $wins ->
            [true] Dealer's wins: { $change }
           *[false] Dealer's losses: { $change }
        }
    .seat =
        { $wins ->
            [true] Seat { $seat }'s wins: { $change }
           *[false] Seat { $seat }'s losses: { $change }
        }
    .nothing = Nothing, for these players
    .unclear = No clear change

# $policy is the name of a computer player, and $does says how it plays.
figures-experiments =
    .rule = With the other rule
    .changes = What changes
    .policy = { figures-players }; policy “{ $policy }”: { $does }
    .note =
        Before an arrow is the figure under the default rule; after it, under the other. Readings that are not
        options were not measured.

## The charts on a game's page

figures-heading = How it plays
figures-chart =
    { $wins ->
        [true] who wins
       *[false] who loses
    }
    .players = { CAPITALIZE(figures-players) }:
    .dealer = Dealer
    .seat = Seat { $seat }
    .draws = { $share } of games are drawn.
    .no-draws = There were no draws.
    .unfinished = Unfinished at { $cap } moves: { $share }.
    .note =
        These are computer players, not people: { $deals } deals for each chart, under the default rules.
        Their policy, “{ $policy }”, { $does }. A move is any one action, a pass included. Seat 1 is on the
        dealer's left. The dashed line is an even share; the stroke and the small figures are the
        { $confidence }% confidence interval.
    .all-games = All games compared, and the method

## All games compared

figures-column =
    .game = Game
    .players = Players
    .moves = Moves
    .draws = Draws
    .axis = worse ← → better
    .losses = Dealer's losses
    .wins = (no loser: share of wins)
    .plain = Plain play
    .expert = Counting cards
figures-verdict =
    .level = no clear difference
    .better = better off
    .worse = worse off
figures-unfinished = Games left unfinished at { $cap } moves: { $unfinished } of { $deals }.
    .none = None of the { $deals } games had to be stopped for running too long.
figures-first-loses = the first player loses { $share } of games
figures-method =
    .deals =
        Each figure rests on { $deals } deals, with seed { $seed }. A game is shown under its default options,
        with the fewest players that it allows and with four, or the nearest number.
    .policy =
        Unless another is named, every seat follows the policy { $policy }, which { $does }. It sees only what
        its seat may see.
    .cap =
        A game that has not ended after { $cap } moves is stopped. It counts as unfinished, and is left out of
        the lengths and the seats' shares. Draws are left out of the seats' shares too.
    .intervals =
        Intervals are at { $confidence }% confidence: Wilson's for shares, the normal one for means. A seat is
        called better or worse off only if its interval leaves out the even share, and two figures are said to
        differ only if their intervals do not overlap. Among so many comparisons, one may still be chance.
    .tests =
        The tests replay the first and the last { $sample } deals of every run (for card counters, one
        deal), and fail if they go differently. A change that touches only rare deals can slip past them.

## For a page's author

figures-missing = { $game } has no figures yet: run `python scripts/figures.py { $game }`

## Between experts

# $low and $high bound $share.
figures-expert =
    Between two computers that count cards, the dealer { $wins ->
        [true] won
       *[false] lost
    } { $share } of the decided games in { $deals } deals (allowing for chance, { $low } to { $high }).
figures-expert-verdict =
    .holds = So the finding on the seats holds with stronger play.
    .reversed = So with stronger play the advantage changes sides.
    .appears = So with stronger play the seat does matter.
    .weaker = So with stronger play the difference between the seats shrinks, and may be gone.
    .unclear = So few deals can neither confirm the finding on the seats nor rule it out.
    .level = So here too neither seat is clearly better.
figures-expert-in-brief =
    .holds = The same seat is better off
    .reversed = The advantage changes sides
    .appears = The seat begins to matter
    .weaker = The advantage shrinks, and may be gone
    .unclear = Too few deals to tell
    .level = Still no clear advantage
