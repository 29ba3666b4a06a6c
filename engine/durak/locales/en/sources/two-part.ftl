note-two-part-answer = One card is led, and each player in turn beats the top card or takes.
note-two-part-round = The pile is discarded when it has as many plays as there were players at its start.
note-two-part-over = Players drop out as they run out of cards, and the last with any loses.
note-skitgubbe-name = The Swedish name is the loser's. As Myllymatti the game was played in Finland.
note-skitgubbe-russian-name = The Russian spelling, «Шитгуббе», is our own.
note-skitgubbe-deal = Three cards each from 52, with no card turned.
note-skitgubbe-trick = Tricks are played between two, by rank alone, and equal cards are played off.
note-skitgubbe-chance = The top card of the stock may be played unseen, but not its last.
note-skitgubbe-last-card =
    The stock's last card is kept apart, makes trumps for the second part, and gives its owner the lead.
note-skitgubbe-beat = A higher card of the suit beats, or a trump.
note-skitgubbe-take = A player may always take the top card.
note-knorri-name = The game is Knorri, and in western Finland Hörri.
note-knorri-russian-name = The Russian spelling, «Кнорри», is our own.
note-knorri-deal = Three to eight play with 52 cards, nine of them laid face up.
note-knorri-collect =
    A drawn card must take a lower one of its suit; failing that, a diamond takes a heart or a spade.
note-knorri-last-take = The last to take gets the table.
note-knorri-first-lead = The two of clubs is led, with a run if its holder wishes, and the run counts as one play.
note-knorri-beat = Diamonds are trumps, but not against clubs.
note-knorri-take = A player may always take the bottom card.
