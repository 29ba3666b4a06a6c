note-vandtia-name = Pagat describes the game under this Swedish name.
note-vandtia-russian = «Вендтиа» is our own rendering in Russian letters.
note-vandtia-deal = Each player gets three cards face down, three face up on them and three in hand.
note-vandtia-first = The player on the dealer's left starts.
note-vandtia-face-up =
    The face-up cards are played once hand and stock are gone. None of them is picked up with the pile.
note-vandtia-turn-up = When a face-up card is played, the one under it is turned up.
note-vandtia-two = A two may go on any card, and any card on a two.
note-vandtia-winner = Pagat names only a loser.
