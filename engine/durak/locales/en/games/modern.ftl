## In a minute

minute-modern-deal =
    { $deal ->
        [all] Deal out the whole of { packs-and-ranks };
       *[other] Deal { COUNT($hand) } each from { packs-and-ranks };
    } { $spades_apart ->
        [true] diamonds are trumps.
       *[false]
            { $trump_card ->
                [none] there are no trumps.
                [hidden] the next card shows trumps, until the card hidden under it and the stock is drawn.
                [swap] the next card shows trumps and goes under the stock, and the lowest trump may be swapped for it.
               *[turned] { minute-modern-trump }
            }
    }

packs-and-ranks =
    { $packs ->
        [2] two packs of { pack-and-ranks }
        [3] three packs of { pack-and-ranks }
       *[1] a pack of { pack-and-ranks }
    }

minute-modern-trump =
    { $deal ->
        [all] the last card shows trumps.
        [no-stock] the next card shows trumps, and the rest are put aside.
       *[six] the next card shows trumps and goes under the stock.
    }

minute-modern-aim =
    { $teams ->
        [true] Two sides play, in every other seat: the first side to get rid of all its cards wins.
       *[false] { gist-aim }
    }

minute-modern-lead =
    { $trump_card ->
        [none] The player on the dealer's left starts,
       *[other] Whoever has the lowest trump starts,
    } leading one card, or several of one rank, to the player on their left.

minute-modern-beat =
    { $spades_apart ->
        [true] That player defends, beating each card with a higher one of its suit or, unless it is a spade, a trump
       *[false]
            That player defends, beating each card with a higher one of its { $trump_card ->
                [none] suit
               *[other] suit or with a trump
            }
    }{ $jokers ->
        [any] ; a joker beats anything but a joker.
        [trump-colour] ; a joker beats its own colour, and the one of the trumps' colour beats both.
        [ace] ; a joker beats only an ace of its colour.
        [double] ; a joker beats any two cards but jokers.
       *[none] .
    }

minute-modern-transfer =
    { $late_transfer ->
        [true] Faced with a lead or a throw-in,
       *[false] Before beating anything,
    } the defender may instead { $show_transfer ->
        [true] add a card of the same rank, or just show the trump of that rank,
       *[false] add a card of the same rank
    } and pass the whole attack to the next { $first_bout_transfer ->
        [false] player, except in the game's first bout.
       *[true] player.
    }

minute-modern-throw-in =
    { $throwers ->
        [attacker] The attacker alone may throw in cards
        [neighbours] The defender's two neighbours may throw in cards
       *[all]
            { $teams ->
                [true] The attacker's side may throw in cards
               *[false] Everyone else may throw in cards
            }
    } { $add_ranks ->
        [defence] of the ranks that the defender has beaten with,
       *[table] of any rank on the table,
    } { $first_bout_five ->
        [true] up to { COUNT($cap) } in the whole attack ({ COUNT($first_cap) } in the game's first),
       *[false] up to { COUNT($cap) } in the whole attack,
    } but never more than the defender still holds.

minute-modern-take =
    If every card is beaten, all are discarded and the defender leads; if not, the defender { $after_take ->
        [none] takes them all
        [unlimited] takes them all, with any number of last throw-ins,
       *[limit] takes them all, with any last throw-ins,
    } and { $teams ->
        [true] the attacker's partner leads.
       *[false] the next player leads.
    }

minute-modern-refill =
    { $endless ->
        [true] Then everyone draws back up to { COUNT($hand) }; when the stock runs out, the discard replaces it.
       *[false] Then everyone draws back up to { COUNT($hand) } while the stock lasts, { who-draws-first }.
    }

who-draws-first =
    { $refill ->
        [transferer] starting with whoever led or last transferred
       *[leader] starting with whoever led
    }

## Rules

# $seats_24 is how many players a pack of 24 serves, $seats_32 one of 32, and $seats_36 a larger one.
rule-durak-packs =
    { $packs ->
        [2] Shuffle together two packs of { pack-and-jokers }. { players-for-each-pack }
        [3] Shuffle together three packs of { pack-and-jokers }. { players-for-each-pack }
       *[1] Play with one pack of { pack-and-jokers }. It serves up to { players-for-a-pack } players.
    }
    .title = The pack

pack-and-jokers =
    { $jokers ->
        [none] { pack-and-ranks }
       *[other] { pack-and-ranks }, plus a red and a black joker to a pack
    }

players-for-a-pack =
    { $pack ->
        [24] { $seats_24 }
        [32] { $seats_32 }
       *[other] { $seats_36 }
    }

players-for-each-pack = Each pack serves { players-for-a-pack } players, up to { $most_players } in all.

rule-modern-deal =
    { $deal ->
        [all] Deal out all the cards, starting on the dealer's left: there is no stock.
        [no-stock] Deal { COUNT($hand) } each, starting on the dealer's left, and put the rest aside: there is no stock.
       *[six] Deal { COUNT($hand) } each, starting on the dealer's left.
    } { $spades_apart ->
        [true]
            { $deal ->
                [six] Turn up the next card, if any, and lay the rest on it as the stock. Whatever it is, diamonds are trumps.
               *[other] Diamonds are trumps.
            }
       *[false]
            { $trump_card ->
                [none]
                    { $deal ->
                        [six] The rest lie face down as the stock. No card is turned, and there are no trumps.
                       *[other] There are no trumps.
                    }
               *[other] { how-trumps-are-shown }
            }
    } Play goes clockwise.

how-trumps-are-shown =
    { $deal ->
        [all]
            { $jokers ->
                [none] { last-card-shows-trumps }
               *[other] { last-card-shows-trumps } { joker-is-not-last }
            }
        [no-stock] The first card put aside is shown: its suit is trumps. { when-no-card-can-show }
       *[six] { trump-under-stock } { when-no-card-can-show }
    }

when-no-card-can-show =
    { $jokers ->
        [none] { trump-without-stock }
       *[other] { joker-is-not-turned }
    }

last-card-shows-trumps = The dealer shows the last card and keeps it: its suit is trumps.

joker-is-not-last = A joker cannot show trumps: swap it with the last card before it that can.

joker-is-not-turned = A joker cannot show trumps: swap it with the next card that can.

rule-durak-throwers =
    { $throwers ->
        [attacker] Only the attacker may throw in.
        [neighbours]
            { $teams ->
                [true] Only two may throw in: the attacker first, then the partner with cards nearest the defender's left.
               *[false]
                    Only the defender's two neighbours may throw in: the attacker first, then the nearest player
                    with cards on the defender's left.
            }
       *[all]
            { $teams ->
                [true] Only the attacker's side may throw in: the attacker first, then the partners clockwise.
               *[false] Everyone but the defender may throw in: the attacker first, then the others clockwise.
            }
    }
    .title = Who may throw in

rule-durak-after-take =
    { $after_take ->
        [none] Once the defender says “I take”, nothing more may be thrown in.
        [unlimited] { last-throw-in } No limit holds now, however few cards the defender has.
       *[limit] { last-throw-in } The limit still holds, counting the defender's hand without the cards on the table.
    }
    .title = After a take

last-throw-in =
    { $throwers ->
        [attacker] When the defender takes, the attacker may first throw in more.
        [neighbours] When the defender takes, the two who may throw in get one last turn each.
       *[all] When the defender takes, everyone who may throw in gets one last turn.
    }

rule-durak-transfer =
    Before any card is beaten, the defender may transfer: add one or more cards of the attack's rank and become
    the attacker. { $teams ->
        [true] The next opponent in line
       *[false] The next player
    } must now beat them all, take, or transfer again. { $packs ->
        [1] You cannot transfer to someone who holds fewer cards than they would have to beat.
       *[other]
            You cannot transfer to someone who holds fewer cards than they would have to beat, or go over the limit
            for a bout.
    }
    .title = Transferring

rule-durak-add-ranks =
    A card thrown in must match the rank of a card that the defender has beaten with. Matching an attack card is not
    enough.
    .title = Which ranks

rule-durak-first-bout =
    { $after_take ->
        [unlimited] In the game's first bout the limit is { COUNT($first_cap) }, until the defender takes.
       *[other] In the game's first bout the limit is { COUNT($first_cap) }, whether the defender beats or takes.
    }
    .title = The first bout

rule-durak-show =
    To transfer with the trump of the attack's rank, you need only show it, and it stays in your hand. The next
    player needs only as many cards as are on the table. { $packs ->
        [1] Each trump may be shown once a game, whoever holds it.
       *[other] Each trump may be shown once a game, whoever holds it; identical trumps count as one.
    }
    .title = Transfer by showing

rule-durak-spades-apart = Diamonds are always trumps, but they do not beat spades. No other suit beats a spade.
    .title = Spades apart

rule-durak-endless =
    When someone must draw and the stock is empty, turn the discard over, unshuffled, as a new stock. It includes
    the cards just beaten, and trumps stay the same. A player with no cards who finds both piles empty is out for
    good.
    .title = The endless game

rule-modern-over =
    { $teams ->
        [true] The game ends when one whole side is out. Everyone on the other side is a fool, even a partner who is out.
       *[false] The game ends when only one player still has cards. That player is the fool.
    }

rule-durak-jokers =
    { $jokers ->
        [trump-colour]
            The joker of the trumps' colour beats any card, and the other joker any card of its own colour.
            { nothing-beats-a-joker }
        [ace] A joker beats only an ace of its own colour. Any card beats a joker, except another joker.
        [double] A joker beats any one card, or any two at once. { nothing-beats-a-joker }
       *[any] A joker beats any card, even the ace of trumps. { nothing-beats-a-joker }
    } Jokers are a rank of their own, and may be led and thrown in.
    .title = Jokers

nothing-beats-a-joker = But nothing beats a joker, not even another joker.

rule-durak-first-lead =
    { $trump_card ->
        [none] With no trumps, the player on the dealer's left leads first, with any card.
       *[other] { lowest-trump-leads }
    }
    .title = Who starts

lowest-trump-leads =
    Whoever holds the lowest trump leads first, with any card. They may keep quiet to hide it, and let another player
    start. { $packs ->
        [1] If nobody has a trump, the player on the dealer's left starts.
       *[other]
            Between equal trumps, the player who was dealt to first starts; if nobody has a trump, the player on the
            dealer's left.
    }

rule-modern-beat =
    { $packs ->
        [1] A higher card beats a lower one of the same suit.
       *[other] A higher card beats a lower one of the same suit; an equal card does not.
    } { ranks-in-order } { $spades_apart ->
        [true] Any trump beats any club or heart.
       *[false]
            { $trump_card ->
                [none] There are no trumps, so no other suit will do.
               *[other] Any trump beats any card of another suit.
            }
    }

rule-durak-throw-in =
    { $throw_in ->
        [any-time] At any moment of a bout, even out of turn,
       *[other] Once every card is beaten,
    } { $add_ranks ->
        [defence] more cards may be thrown in,
       *[table] cards of any rank on the table may be thrown in,
    } { $throw_in ->
        [one-rank] one rank at a time.
       *[other] singly or several at once.
    } The defender must beat those too. The bout ends when nobody throws in.
    .title = Throwing in

rule-durak-limit =
    { $after_take ->
        [unlimited] Until the defender takes, the attack is limited to { COUNT($cap) } a bout,
       *[other] The attack is limited to { COUNT($cap) } a bout,
    } and there may never be more unbeaten cards than the defender holds.
    .title = How many cards

rule-durak-epaulettes =
    If the loser takes the last bout with two or more cards unbeaten, all of one rank, those are “epaulettes”. They
    only add to the shame.
    .title = Epaulettes

rule-durak-teams =
    Four or six players make two sides, sitting alternately. Nobody leads to a partner or throws in against one, and
    a side wins or loses together.
    .title = Partnerships

rule-durak-team-turns =
    Partners lead and defend for their side by turns, clockwise: once you have led or defended, the next turn is
    your partner's. But if you beat off, you lead next yourself. When you are out, your turns go to those of your
    side who are still in.
    .title = Whose turn in a partnership

rule-durak-hidden-trump =
    Lay one more card face down under the turned one, as the last of the stock. Whoever draws it shows it, and from
    then on its suit alone is trumps.
    .title = The hidden trump

rule-durak-late-transfer =
    Cards that are thrown in or transferred later may be transferred too, until the defender beats one of them. Lay
    at least one card of every unbeaten rank, and of no other. The beaten pairs stay on the table, and go wherever
    it goes.
    .title = Transferring a throw-in

rule-durak-first-bout-transfer = The first bout of a deal cannot be transferred: the defender beats or takes.
    .title = No transfer in the first bout

rule-durak-dealing =
    Deal one, two or three cards at a time. The fool deals next, and the player on their left leads (“from under the
    fool”), or the one on their right (“to the fool”).
    .title = Dealing

rule-durak-fool =
    The fool (durak in Russian) is the only loser. Everyone else has won, though the first out is named the winner.
    .title = Who wins

rule-durak-rising-epaulettes = Epaulettes are finer still if their rank rises from game to game.
    .title = Promotion

## Readings

reading-durak-packs = The bounds on players, and on packs (three at most), are ours.
    .reason = The article sets none. Everyone must be dealt a full hand, and a reference has to stop somewhere.

reading-modern-stock = Dealing starts on the dealer's left. The trump card lies under the stock, and is drawn last.
    .reason =
        The article says only that a card is taken from the pack. We lay it as the compilation does in Durak with
        Pairs, with the stock crosswise on it.

reading-durak-transfer = The limits on an attack hold for a transfer too.
    .reason =
        The article gives the transfer one sentence, and does not consider a next player who is short of cards. We
        protect that player like any other defender.

reading-durak-add-ranks = By default you may throw in any rank on the table, the attack's too.
    .reason =
        The article names only the defender's cards, while Pagat allows both sides'. We follow Pagat, and
        keep the article's wording as an option.

reading-durak-show = Each trump may be shown once a game, whoever holds it. Identical trumps count as one.
    .reason =
        Otherwise two players with identical trumps could pass one attack to and fro for ever. Once a game is easy
        to check at the table.

reading-durak-endless =
    The discard is not shuffled: its earliest card is drawn first. Trumps stay the same. A player with no cards who
    finds both piles empty is out.
    .reason =
        The article says only that cards are taken from the discard. Turning it over as it lies is the least that will
        do, and lets a game be replayed exactly.

reading-durak-jokers =
    Jokers are a rank of their own and may be led. They never beat each other, and except under the ace rule nothing
    beats them.
    .reason =
        The article describes jokers as defenders only, and names a card that beats them in just one of its four
        variants.

reading-durak-jokers-2 = Where the trumps' colour matters, the other joker beats any card of its own colour.
    .reason = The article does not say what that joker does; with no power at all it could never defend.

reading-modern-joker-not-turned =
    A joker that would be turned for trumps changes places with the next ordinary card that is not itself to be
    turned (with the last one before it, if there is no next).
    .reason = A joker has no suit to show, and the sources do not foresee the case.

reading-modern-twins = With several packs, a card does not beat an identical one.
    .reason = The sources ask for a higher card, and make no exception for an equal one.

reading-durak-first-lead =
    Of two equal trumps, the one nearer the dealer's left counts. If nobody has a trump, or there are none, the
    player on the dealer's left starts.
    .reason = The article covers neither case, so we fall back on the seat that starts in the old games.

reading-durak-throw-in =
    Unless you agree otherwise, cards are thrown in only when everything is beaten. Each time, the turn starts again
    from the attacker, and someone who passed before may still throw in.
    .reason =
        The article does not say when to throw in, and at a real table it is a race. A record of a game needs an
        order, and this one shuts nobody out for good. “One rank at a time”, where it is played, is ours too: Pagat
        allows several at once.

reading-modern-last-turn = After a take, each player who may throw in gets one turn, in the usual order.
    .reason = The three texts give no order. The defender lays no more cards, so a second round would bring no new rank.

reading-durak-limit = The limit counts attack cards as they are laid.
    .reason =
        The article words it as a limit on the cards that a defender picks up. Taken literally it would count the
        defender's own beating cards, and would not limit a bout that is beaten off.

reading-modern-refill-transfer =
    If you agree so, whoever transferred last counts as the attacker, and draws first.
    .reason =
        The three texts do not say who draws first after a transfer. The usual rule here is Pagat's: the player who
        first led. This one follows from calling the transferer the attacker.

reading-durak-team-transfer = Between partnerships, a transfer goes to the attacking side's next player, and uses that side's turn.
    .reason = Pagat knows no transfers between sides, but a program allows them. We count the turn as for any defence.

reading-durak-late-show = Showing a trump transfers only while no card on the table is beaten.
    .reason = Pagat's later transfer lays cards, and does not consider showing.

reading-modern-no-draws = Without draws, the defender who beats the last card loses.
    .reason = Whoever is first without cards is taken to have won, and the attacker's cards were gone first.

reading-modern-out = Players go out only when the bout ends, in the order in which their hands emptied.
    .reason = The texts do not name the moment. Only after the bout is it clear who must take cards or can draw.

reading-durak-epaulettes = Epaulettes take at least two cards; those thrown in after the take count.
    .reason = The article speaks of cards of one rank, in the plural, given to the loser in the last move.

## In tables of facts

fact-trump-diamonds = always diamonds
fact-trump-hidden = the turned card, and then the one hidden under it
fact-trump-next-card = the card after the hands
fact-deal-no-stock = { COUNT($hand) } each, and no stock

## Faults in a set-up

modern-too-few-packs =
    A pack of { $size } seats at most { $each } players: { $fewest } or more need { $needed } packs.
    .remedy = Set the option packs: { $needed }.
modern-side-is-out = Each side needs a player who still has cards.
conflict-teams-players = Partnerships need four players or six.
conflict-endless-without-stock = The endless game needs a stock to draw from.
conflict-trump-card-without-stock = With no stock, no card lies under it to swap or to hide another.
conflict-trumps-are-diamonds = With spades apart, diamonds are always trumps, so the turned card decides nothing.
conflict-trump-card-endless = The endless game is played with an ordinary turned trump, which holds for every new stock.
conflict-trump-card-jokers = Jokers are played only with one trump suit that stays the same all game.
conflict-nothing-to-hide = With more than { $most } players the deal leaves no card to hide under the turned one.
idle-without-trumps = With no trumps there is none to show.
idle-without-stock = With no stock nobody draws.

## Options

option-throwers = Who may throw in
    .is-attacker = the attacker alone
    .is-neighbours = the defender's two neighbours
    .is-all = everyone but the defender
option-after-take = Throwing in after a take
    .is-none = not allowed
    .is-limit = allowed, up to the limit for a bout
    .is-unlimited = allowed without limit (“do zavala”)
option-transfer = Transfers
    .is-false = not allowed
    .is-true = the defender may pass the attack on
option-packs = Number of packs
    .is-1 = one pack
    .is-2 = two, for a longer and harder game, or more players
    .is-3 = three packs
option-add-ranks = What may be thrown in
    .is-table = any rank on the table
    .is-defence = only ranks that the defender has beaten with
option-first-bout-five = The first bout
    .is-false = up to { COUNT($cap) }, like any other
    .is-true = { COUNT($first_cap) } at most
option-show-transfer = Transfer by showing
    .is-false = no: the card must be played
    .is-true = if you play transfers, showing the trump is enough
option-spades-apart = Spades apart (“Japanese” Durak)
    .is-false = spades are like any suit
    .is-true = diamonds are always trumps, but do not beat spades
option-endless = The endless game
    .is-false = the discard stays out of play
    .is-true = the discard becomes a new stock
option-jokers = Jokers
    .is-none = no jokers
    .is-any = a joker beats any card
    .is-trump-colour = the joker of the trumps' colour beats any card
    .is-ace = a joker beats only an ace of its colour
    .is-double = a joker beats two cards at once
option-teams = Partnerships
    .is-false = everyone plays alone
    .is-true = two against two, or three against three
option-throw-in = When and how cards are thrown in
    .is-one-rank = in turn, one rank at a time
    .is-in-turn = in turn, several ranks at once if you like
    .is-any-time = at any moment, without waiting
option-late-transfer = Transferring a throw-in
    .is-false = not once a card is beaten
    .is-true = cards thrown in may be transferred too
option-first-bout-transfer = Transfer in the first bout
    .is-true = allowed, as in any other
    .is-false = the first bout cannot be transferred
option-refill = Who draws first after a transfer
    .is-leader = whoever led the bout
    .is-transferer = whoever transferred last
option-deal = The deal
    .is-six = six each, and draw from the stock
    .is-all = the whole pack is dealt (“dorozhny”)
    .is-no-stock = six each, and no drawing (“chukotsky”)
option-trump-card = The card that shows trumps
    .is-turned = lies under the stock until it is drawn
    .is-swap = may be swapped for the lowest trump
    .is-hidden = hides another, which changes trumps (Northern)
    .is-none = there is none, and no trumps

## In the family tree

kin-modern = the article gives it as an added rule
