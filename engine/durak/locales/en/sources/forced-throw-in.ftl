note-forced-throw-in-name =
    The compilation's heading is lost, so the name is our description of the game's oddest rule.
note-forced-throw-in-deal =
    Three to five play with 36 cards, all dealt singly. The last is shown for trumps and is the dealer's, and the
    player on the dealer's left leads. Where the dealing starts is not said.
note-forced-throw-in-lead = A lead is one card or several of one rank, such as two sixes.
note-forced-throw-in-defender = To whom one leads is not said, but after a take the lead passes to the left.
note-forced-throw-in-add =
    All the others, expressly including the player who is led to, must throw in that rank, trumps apart. The defence
    begins when all have done so. No order or limit is given.
note-forced-throw-in-trump = Throwing in the trump is left to its holder's wish.
note-forced-throw-in-defend =
    A defender who beats everything discards both sides' cards for good, and leads next. No order of beating is
    given.
note-forced-throw-in-take =
    A defender who does not beat everything takes the cards played to them, and their left-hand neighbour leads. The
    defender's own beating cards are not mentioned; we take it that they go back too.
note-forced-throw-in-out = Going out is only implied: play lasts until all but one have run out of cards.
