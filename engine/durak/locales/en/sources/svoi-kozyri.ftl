note-svoi-kozyri-name = Pagat describes the game under this name. Turgenev and Dostoevsky mention «свои козыри».
note-svoi-kozyri-alias =
    The section on Redudu mentions a game called «Всяк свой козырь», in which a trump counts only for its owner. We
    take it to be this one.
note-svoi-kozyri-deal = Two to four play, each with a different trump suit, and all 36 cards are dealt.
note-svoi-kozyri-sixes = After the deal each six goes to the owner of its suit.
note-svoi-kozyri-lead = One card is led.
note-svoi-kozyri-answer = The next player beats the top card or takes, and the pile is never discarded.
note-svoi-kozyri-beat = A card is beaten by a higher one of its suit, or by the player's own trump.
note-svoi-kozyri-own-only =
    The compilation's one remark on this game agrees: a trump counts only for the player whose trump it is.
note-svoi-kozyri-add = Whoever beats lays another card for the next player.
note-svoi-kozyri-take-graded =
    Pagat gives exactly this scale: three cards, five for the taker's own trump, and the whole pile for its ace.
note-svoi-kozyri-take-all = Pagat calls taking the whole pile the 19th-century rule.
note-svoi-kozyri-unchecked = We carry this over from the related games, and have not recorded what Pagat says of it.
note-svoi-kozyri-last-card =
    Nobody has to beat that card: the next player lays any card on it, or has lost if nobody else is left.
note-svoi-kozyri-out = A player with no cards left drops out, and the rest play on.
note-svoi-kozyri-last-answer =
    The last player gets an answer, but not to a card with which the other beat and went out.
note-svoi-kozyri-over = The player who is left with cards loses.
note-svoi-kozyri-winner-ours = Calling the first player out the winner is carried over from Navalka.
note-svoi-kozyri-face =
    This option plays the last card as we do in Navalka. It is not Pagat's rule.
note-svoi-kozyri-face-answer =
    Under this option a card with which the other beat and went out is answered too.
