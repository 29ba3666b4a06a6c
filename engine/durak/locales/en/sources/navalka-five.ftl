note-navalka-five-name =
    The compilation's heading is lost. The catalogue has a closed Navalka with five cards, which is probably this
    game. The English name describes it.
note-navalka-five-deal =
    The dealer has the pack cut, and the bottom card shows trumps. After another shuffle everyone gets three cards and
    then two.
note-navalka-five-draw = Hands are made up to five after every turn, until the stock runs out.
note-navalka-five-deal-ours = Leaving out the right to decline is our decision.
note-navalka-five-pack-ours = The pack, the first lead and the direction are borrowed from Navalka.
note-navalka-five-draw-ours = Not drawing between the beat and the added card is ours.
