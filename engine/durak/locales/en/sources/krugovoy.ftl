note-krugovoy-name = The compilation's heading is lost, so the name is our description of the game.
note-krugovoy-catalogue =
    The catalogue gives the name «Дурак круговой» to another game. Ours is nearer its «Дурак без названия».
note-krugovoy-deal =
    Two to six play with 36 cards, all dealt singly. The last is shown for trumps and goes to the dealer, and the
    next player leads to the left. Where the dealing starts is not said.
note-krugovoy-lead = Any card may be led. Both examples lead one.
note-krugovoy-beat =
    The first example beats with higher clubs, and beats an ace with a trump. The text never spells out what beats
    what.
note-krugovoy-answer = The lead is beaten, then the card that beat it, and so on; whoever cannot beat takes.
note-krugovoy-duty = Beating is called a duty («обязан»), and taking is for a player who cannot beat.
note-krugovoy-take =
    The bottom card is taken and the next player faces the same top card. Once all are taken, the player after the
    last taker leads. Both are shown in examples.
note-krugovoy-discard =
    The pile is discarded when it has a card for each player, and whoever beat last leads. With fewer players left,
    fewer cards are needed.
note-krugovoy-out = Players leave the game as they run out of cards, and the rest play on.
note-krugovoy-over = The first without cards wins, and whoever is left holding cards loses. No draw is mentioned.
note-krugovoy-loser-deals = The section ends by making the loser deal.
