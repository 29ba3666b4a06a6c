note-nakladka-name =
    The compilation's heading is lost. The catalogue, which mostly follows it closely, calls this game «Накладка».
note-nakladka-pack =
    Two to nine play, with 36 cards or 52 according to their number. Where the line falls is not said.
note-nakladka-deal =
    All the cards are dealt singly, the last shows trumps, and the player after the dealer leads to the left. Where
    the dealing starts, and who gets the last card, is not said.
note-nakladka-either-pack = Both packs are named, of 36 cards and of 52.
note-nakladka-lead = A lead is one card, and after a discard it may be any.
note-nakladka-answer =
    The card that beats is itself a lead to the next player, and so on in turn; whoever does not beat takes.
note-nakladka-duty =
    Beating is called a duty («обязан»). Taking is for a player who has not beaten; we understand that as one who
    cannot.
note-nakladka-take = Whoever does not beat takes all the cards played, and the player on their left leads.
note-nakladka-discard =
    The pile is discarded when it has a card for each player, and whoever beat last leads. How to count once someone
    is out is not said here.
note-nakladka-out = Going out is only implied: the players dwindle to two, and then to one with cards.
note-nakladka-two-left =
    The last two play on by the rules of Durak with Pairs. Nothing more is said, not even that trumps stay the same.
note-nakladka-pairs =
    The ending is referred to Durak with Pairs. There a lead is one card, a pair, a pair and any card, two pairs, or
    two pairs and a card; nothing is added or changed once the defence begins.
note-nakladka-limit =
    In Durak with Pairs, to which the ending is referred, the lead to a short hand “corresponds to” the number of
    its cards.
note-nakladka-defend =
    In Durak with Pairs every card led must be beaten; then all are discarded and the defender leads. No order of
    beating is given.
note-nakladka-take-lead =
    In Durak with Pairs one unbeaten card means taking the whole lead, and the taker's left-hand neighbour leads.
    The defender's own cards are not mentioned.
note-nakladka-draw =
    In Durak with Pairs, to which the ending is referred, the first without cards wins. Our draw overrides that.
