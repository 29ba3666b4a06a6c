note-navalka-name =
    The compilation's heading is lost. We took the name from the catalogue, whose Navalka is a different description,
    with an open form and a closed one. The match is probable, not certain.
note-navalka-alias = Round Durak is called a modification of «Дурак наваленный».
note-navalka-alias-ours = That the name belongs to this game is our inference.
note-navalka-deal =
    Two to six play with 36 cards, all dealt singly. The dealer shows the last for trumps. The player on the dealer's
    left leads, and play passes to the left.
note-navalka-deal-ours =
    We give the last card to the dealer and start dealing on the dealer's left; this section says neither.
note-navalka-decline = A player dealt no trump may refuse to play, and shows their cards.
note-navalka-decline-ours = Speaking in turn before the first lead, and ending the game there, are ours.
note-navalka-lead = Navalka is led with one card, and no limit is put on which.
note-navalka-answer =
    In Navalka the next player beats the card played to them, or takes. Beaten cards stay on the table.
note-navalka-beat =
    Navalka has trumps, but what beats what is spelt out only for Polish Durak: a higher card of the suit, or a trump.
    The order of the ranks is taken as known.
note-navalka-add =
    In Navalka whoever beats then plays a card of their own to the neighbour on the left. No limit is put on which.
note-navalka-take-all =
    Navalka's players agree beforehand how much is taken. One way is to take everything in the middle.
note-navalka-take-top =
    Navalka's players may agree beforehand that only the top card is taken. The taker then keeps the right to take
    everything.
note-navalka-duty = In Navalka the next player is to beat («должен побить»). This takes those words strictly.
note-navalka-out =
    Navalka goes on after its first player runs out of cards, until only one has any. Who leads in place of a player
    who is out is not said.
note-navalka-over =
    In Navalka the first without cards wins, and whoever still has cards when the others have none loses. No draw is
    mentioned.
note-navalka-take-ours = We made this way the default.
note-navalka-source-set =
    Our name for the game in which you must beat if you can, as the description of Navalka says if taken strictly.
