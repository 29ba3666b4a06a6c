note-navalka-five-name =
    The compilation's heading is lost. The catalogue has a closed Navalka with five cards, which is probably this
    game. The English name describes it.
note-navalka-five-deal =
    The dealer has the pack cut, and the bottom card shows trumps. After another shuffle everyone gets three cards and
    then two.
note-navalka-five-draw = Hands are made up to five after every turn, until the stock runs out.
