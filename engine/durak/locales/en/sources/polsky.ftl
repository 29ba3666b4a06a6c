note-polsky-name =
    The compilation's heading is lost. The catalogue, which mostly follows it closely, calls this game «Дурак
    польский».
note-polsky-deal =
    Two to six play with 36 cards. The top one is turned up for trumps and the rest are spread round it. The player
    after the dealer turns up any of them and puts it on the trump.
note-polsky-clockwise = The section speaks only of the next player. We go to the left, as other sections do.
note-polsky-lay =
    A player turns up another card for the next to beat, or plays one from the hand instead. Neither a discard nor an
    empty table is mentioned.
note-polsky-beat =
    A card is beaten by a higher one of its suit, or by a trump. The order of the ranks is taken as known.
note-polsky-answer =
    A drawn card that beats is played. One that fails is picked up with the card that it had to beat, and the player
    still plays to the next. Whoever has cards in hand may use them instead of drawing.
note-polsky-take =
    Once the ring is used up, a player who cannot beat takes the top three cards, and the next must beat the one
    uncovered.
note-polsky-empty-table = Taking a smaller pile whole, and the lead that follows, are ours.
note-polsky-win = The first to shed all their cards wins. Nothing more is said of the ending.
note-polsky-answer-ours = The ban on simply taking is ours.
note-polsky-take-2-ours = Taking when you could beat is ours: the text gives the take to a player who cannot.
note-polsky-win-ours = Waiting for the ring to go, stopping at the first winner and settling ties are ours.
note-polsky-duty =
    The text gives the take only to a player who cannot beat. This takes those words strictly.
note-polsky-source-set =
    Our name for the game in which, once the ring is gone, only a player who cannot beat may take.
