### Notes that several of the compilation's games share.

note-beat-from-polsky =
    This game's section does not say what beats what. The compilation spells it out for Polish Durak: a higher card
    of the suit, or a trump. It takes the order of the ranks for granted.
note-dealt-singly = That the cards are dealt one at a time, from the dealer's left, is not said.
note-only-a-loser = Whoever still holds cards when the others have none loses. No winner is named.
