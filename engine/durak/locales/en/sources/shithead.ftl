note-shithead-name = Pagat describes the game under this name. «Шитхед» is the same word in Russian letters.
note-shithead-deal = Each player gets three cards face down, three face up and three in hand.
note-shithead-expose = Before play, each player chooses which three of the six seen cards lie face up.
note-shithead-in-turn = We have the players choose in turn, so that a game can be written down move by move.
note-shithead-ranks = Cards are compared by rank alone, with the ace high.
note-shithead-play = One or more cards of a rank are played, equal to the top card or higher.
note-shithead-draw = The hand is made up to three while there is a stock.
note-shithead-take = A player who does not play picks up the pile, and the next starts a new one.
note-shithead-two = A two may go on any card.
note-shithead-ten = A ten may go on any card. It is discarded with the pile, and the same player goes again.
note-shithead-four = Four cards of a rank on top clear the pile, and the same player goes again.
note-shithead-face-up =
    The face-up cards are played once hand and stock are gone. Whoever takes the pile then picks up one of them with
    it.
note-shithead-face-down = The face-down cards are played last, blind. One that is too low is picked up with the pile.
note-shithead-out = A player with no cards anywhere drops out, and the rest play on.
note-shithead-over = The last player with cards loses.
