## The game

family-bout = Bout games

## Rules

# $runs_out: with enough players, the hands take the whole pack.
rule-bout-deal =
    Take a pack of { pack-and-ranks }, and deal { COUNT($hand) } each, one at a time, starting on the dealer's left.
    { $runs_out ->
        [true] { trump-under-stock } { trump-without-stock }
       *[false] { trump-under-stock }
    } The player on the dealer's left leads first, and play goes clockwise.
    .title = The deal

trump-under-stock = Turn up the next card: its suit is trumps. The rest, the stock, lie face down across it.

trump-without-stock = If no card is left, the dealer's last card shows trumps.

rule-bout-lead =
    The attacker leads one card, or several of one rank, to { $teams ->
        [true] the opponent whose turn it is,
       *[false] the next player on the left,
    } the defender. { what-a-bout-is }
    .title = The lead

# For every rule on leading a bout: that is where a reader first needs the word.
what-a-bout-is = One attack and its defence make a bout.

rule-bout-refill =
    { $endless ->
        [true] After each bout, everyone short of { COUNT($hand) } draws up to that number:
       *[false] After each bout, while the stock lasts, everyone short of { COUNT($hand) } draws up to that number:
    } the attacker first, then the others clockwise, the defender last.
    .title = Drawing

# The same, in a game that may have transfers.
rule-modern-refill =
    { $transfer ->
        [true] { rule-bout-refill } { who-draws-after-a-transfer }
       *[false] { rule-bout-refill }
    }

who-draws-after-a-transfer =
    { $refill ->
        [transferer] After a transfer, the last to transfer counts as the attacker.
       *[leader] After a transfer, whoever first led still draws first, even if they ended up defending.
    }

rule-bout-swap =
    While the turned card lies under the stock, whoever holds the { $pack ->
        [24] nine
        [32] seven
        [52] two
       *[36] six
    } of trumps may exchange the two, when about to lead or while defending. Once that trump has been picked up from
    the table, it can no longer be swapped.
    .title = Swapping the lowest trump

rule-bout-defend =
    { $jokers ->
        [double] The defender beats the attack cards in any order, one card on each; a joker may cover two.
       *[other] The defender beats the attack cards in any order, one card on each.
    } { when-all-are-beaten }
    .title = Defending

when-all-are-beaten =
    If the bout ends with all of them beaten, the cards go face down to the discard and the defender leads next.

rule-bout-take =
    A defender who cannot beat every card, or would rather not, takes everything on the table, both sides' cards.
    { $teams ->
        [true] The attacker's side leads again, by its next player.
       *[false] The player after the defender leads next.
    }
    .title = Taking

rule-bout-out =
    Whoever ends a bout with no cards, and none to draw, is out, and is skipped from then on. Of several, the first
    to empty their hand is out first.
    .title = Going out after a bout

# Going out, where the whole pack is dealt.
rule-bout-out-without-stock =
    Nobody draws. Whoever ends a bout with no cards is out, and is skipped from then on. Of several, the first to
    empty their hand is out first.

rule-bout-draw =
    The defender always gets to answer the last attack. If that leaves nobody with cards, { $draws ->
        [false] the defender loses all the same, having been the last to get rid of them.
       *[true] the game is a draw.
    }
    .title =
        { $draws ->
            [false] No draws
           *[true] A draw
        }

## Readings

reading-bout-refill-order = Any other players draw after the attacker and before the defender, clockwise.
    .reason =
        Where the three texts give an order, they put the attacker first and are silent about players who neither
        attack nor defend. We use the order that Pagat gives for Throw-in Durak. It matters only when the stock runs
        out.

reading-bout-no-card-left = If the hands use up the whole pack, the dealer's last card shows trumps.
    .reason =
        The sources assume that a card is left to turn. This is how the old games that deal out the whole pack
        choose their trumps.

reading-bout-take = The defender may take at any point, even with cards that would beat.
    .reason =
        The sources say what happens when a card stays unbeaten, but not whether a defender may leave it so on
        purpose. With hidden hands, nobody at the table could check.

reading-bout-swap = The swap is made when about to lead, or as the defender, and does not use up the turn.
    .reason = At a table it is made whenever its holder likes. A record of a game needs set moments.

reading-bout-draw = The last bout is played to its end, and may leave nobody with cards.
    .reason =
        None of the three texts mentions a draw, but Rozaliev and Pagat have it in the modern game, and we carry it
        over. The loser is the one who is left with cards, and a defender who has beaten everything with their last
        ones is not.

## In tables of facts

trait-take-unbeaten = the unbeaten cards only
trait-answer-bout = one defender beats every card of the attack
trait-adding-anyone = anyone may
trait-adding-attacker = the attacker alone may
trait-adding-neighbours = the defender's neighbours may
trait-adding-compulsory = everyone must, even the defender
trait-after-take-limit = yes, up to the limit for a bout
trait-after-take-unlimited = yes, without limit
trait-limit-hand = no more than the defender holds
trait-limit-capped = { $cap } at most, and no more than the defender holds
trait-limit-none = no limit
trait-transfer-any = yes, even a throw-in
trait-transfer-before-beating = yes, before any card is beaten

## Faults in a set-up

bout-trump-is-fixed = With these options trumps are always { $fixed_trump }; name that suit, or none.
bout-trump-disagrees =
    The stock's last card, { $last }, shows trumps, so they cannot be { $named }. End the stock with a trump, or
    leave the suit out.

## Options

option-draws = If the defence leaves nobody with cards
    .is-true = it is a draw
    .is-false = the defender loses
