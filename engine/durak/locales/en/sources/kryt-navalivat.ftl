note-kryt-navalivat-name = Pagat describes the game under its Russian name, «Крыть-наваливать».
note-kryt-navalivat-english = The English name is our own translation of it.
note-kryt-navalivat-deal = The pack has 36 cards; each player gets three, and the card under the stock shows trumps.
note-kryt-navalivat-play = One card is led; the next player beats the top card and lays another on it, or takes.
note-kryt-navalivat-beat = A card is beaten by a higher one of its suit, or by a trump.
note-kryt-navalivat-take = A plain card is taken alone, a trump with two more, and the ace of trumps with the whole pile.
note-kryt-navalivat-after-take = In Pagat's example for three players, the next player answers the card that a take uncovers.
note-kryt-navalivat-draw = Each turn ends with drawing up to three cards.
note-kryt-navalivat-swap = Whoever holds the six of trumps may exchange it, even after picking it up from the pile.
note-kryt-navalivat-ending =
    The ending is that of Own Trumps: a last card that beat is not answered, any other is, and the game can be drawn.
note-kryt-navalivat-next-deal = There is no score. The loser deals, and deals again after a draw.
