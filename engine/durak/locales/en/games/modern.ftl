## Rules

rule-durak-packs =
    Several packs may be shuffled together, which makes the game longer. Outside references also know a pack of 24
    and the full 52. Each pack seats { $seats_36 } players ({ $seats_24 } if it has 24 cards), up to
    { $most_players } in all.
    .title = Other packs

rule-durak-throwers =
    { $throwers ->
        [attacker] Only the attacker may throw in.
        [neighbours]
            Only the defender's two neighbours may throw in: the attacker first, then the nearest player with cards
            on the defender's left.
       *[all] Everyone but the defender may throw in: the attacker first, then the others clockwise.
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
        [neighbours] When the defender takes, each neighbour gets one last turn to throw in.
       *[all] When the defender takes, everyone else gets one last turn to throw in.
    }

rule-durak-transfer =
    Where transfers are played, a defender may add one or more cards of the attack's rank and pass the whole attack
    to the next player, becoming the attacker. Outside references allow this only while no card of the bout is
    beaten. The limit must hold for the new defender, so there is no transfer to someone with too few cards.
    .title = Transfer

rule-durak-add-ranks = By agreement, only the ranks of the cards that the defender has beaten with may be thrown in.
    .title = Only the defender's ranks

rule-durak-first-bout =
    By agreement, the very first bout of a deal has at most { $first_cap } attack cards, however it ends.
    .title = A shorter first bout

rule-durak-show =
    By agreement, where transfers are played, the trump of the attack's rank need only be shown to transfer, and
    stays in the hand. No card is laid, so the new defender needs only as many cards as are on the table.
    .title = Transfer by showing

rule-durak-spades-apart =
    In the so-called Japanese game diamonds are always trumps, whatever card is turned, and they have no power over
    spades: no card of another suit beats a spade.
    .title = Spades apart

rule-durak-endless =
    By agreement, whenever a card must be drawn and the stock is empty, the discard becomes the stock, the bout just
    beaten off included. A player with no cards who finds both empty is out for good.
    .title = The endless game

rule-durak-jokers =
    By agreement, a red and a black joker are added for each pack, with one of four powers. A joker beats any
    ordinary card; or only the joker of the trumps' colour does, and the other beats cards of its own colour; or a
    joker beats only an ace of its colour, and any ordinary card beats it; or a joker beats one or two ordinary
    cards at once.
    .title = Jokers

rule-durak-first-lead =
    The first lead belongs to whoever holds the lowest trump. That player may keep quiet so as not to give the card
    away, and then someone else starts.
    .title = The lowest trump starts

rule-durak-throw-in =
    { $add_ranks ->
        [defence] Once every card is beaten, more may be thrown in,
       *[table] Once every card is beaten, cards of any rank on the table may be thrown in,
    } one rank at a time. The defender must beat those too. The bout ends when nobody throws in.
    .title = Throwing in

rule-durak-limit =
    { $after_take ->
        [unlimited] Until the defender takes, the attack is limited to { COUNT($cap) } a bout,
       *[other] The attack is limited to { COUNT($cap) } a bout,
    } and there may never be more unbeaten cards than the defender holds.
    .title = How many cards

rule-durak-epaulettes =
    If the loser took the last bout, and its unbeaten cards were two or more of one rank, they are the loser's
    epaulettes. They change nothing but the size of the disgrace.
    .title = Epaulettes

rule-durak-dealing = Some deal one card at a time, some two or three; there is no agreed way.
    .title = Singly, in twos or in threes

rule-durak-fool = The loser is the durak, the fool. Everyone else has won, in whatever order they went out.
    .title = The fool

rule-durak-rising-epaulettes = Epaulettes are thought finer still if their rank rises from deal to deal.
    .title = Promotion

## Readings

reading-durak-packs = The bounds on players, and on packs (three at most), are ours.
    .reason = The article sets none. Everyone must be dealt a full hand, and a reference has to stop somewhere.

reading-durak-transfer = The usual limit applies to a transfer.
    .reason =
        The article gives the transfer one sentence, and does not consider a next player who is short of cards. We
        protect that player like any other defender.

reading-durak-add-ranks = By default any rank on the table may be thrown in, those of the attack too.
    .reason =
        The article names only the defender's cards, while the outside references allow both sides'. We follow them,
        and keep the article's wording as an option.

reading-durak-show = Each trump may be shown once in a deal, whoever holds it; its twins count as the same card.
    .reason =
        Without some bound, two players with twin trumps could pass one attack to and fro for ever. This one is easy
        to check at the table.

reading-durak-endless = The discard is not shuffled: its earliest card is drawn first. Trumps stay the same.
    .reason =
        The article says only that cards are taken from the discard. Turning it over as it lies is the least that
        will do, and lets a game be replayed exactly.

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

reading-modern-twins = With several packs, a card does not beat its twin.
    .reason = The sources ask for a higher card, and make no exception for an equal one.

reading-durak-first-lead =
    Of two equal trumps, the one nearer the dealer's left counts. If nobody has a trump, the player on the dealer's
    left starts.
    .reason = The article covers neither case, so we fall back on the seat that starts in the old games.

reading-durak-throw-in =
    The attacker is asked first, then any other throwers clockwise. After each answer from the defender the asking
    starts afresh, and someone who passed before may still add.
    .reason =
        The article gives no order, and at a real table it is a race. A record of a game needs one, and this one
        shuts nobody out for good.

reading-durak-limit = The limit counts attack cards as they are laid.
    .reason =
        The article words it as a limit on the cards that a defender picks up. Taken literally it would count the
        defender's own beating cards, and would not limit a bout that is beaten off.

reading-durak-epaulettes = Epaulettes take at least two cards; those thrown in after the take count.
    .reason = The article speaks of cards of one rank, in the plural, given to the loser in the last move.

## In tables of facts

fact-trump-diamonds = always diamonds

## Faults in a set-up

modern-too-few-packs =
    A pack of { $size } seats at most { $each } players, so { $players } need { $needed } packs: set the option
    packs: { $needed }.

## Options

option-throwers = Who may throw in
    .is-attacker = the attacker alone
    .is-neighbours = the defender's two neighbours
    .is-all = everyone but the defender
option-after-take = Throwing in after a take
    .is-none = nothing is added
    .is-limit = within the usual limit
    .is-unlimited = without any limit
option-transfer = Transfer
    .is-false = no transfers
    .is-true = an attack may be passed on
option-packs = Number of packs
    .is-1 = one pack
    .is-2 = two packs
    .is-3 = three packs
option-add-ranks = Ranks to throw in
    .is-table = any rank on the table
    .is-defence = only the ranks of beating cards
option-first-bout-five = A shorter first bout
    .is-false = up to { $cap } cards, like any other
    .is-true = up to { $first_cap } cards
option-show-transfer = Transfer by showing
    .is-false = a transferring card is always laid
    .is-true = a trump need only be shown
option-spades-apart = Spades apart
    .is-false = spades are like any suit
    .is-true = diamonds are trumps, but not against spades
option-endless = The endless game
    .is-false = the discard is out of play
    .is-true = the discard becomes a new stock
option-jokers = Jokers
    .is-none = no jokers
    .is-any = a joker beats any card
    .is-trump-colour = the trumps' colour beats any card
    .is-ace = a joker beats only an ace of its colour
    .is-double = a joker beats two cards at once

## In the family tree

kin-modern = the article gives it as an added rule
