note-prostoy-name = Pagat describes the game as Prostoy Durak, which means “Simple Durak”.
note-prostoy-alias =
    «Дурачки» is played in Russian literature from 1830 to 1875. A name alone does not show by which rules.
note-prostoy-alias-game = We did not record which reference gives the name to this very game.
note-prostoy-deal = Two to four play with 36 cards, five each, and a turned trump under the stock.
note-prostoy-lead = A lead is one card, a pair and any card, or two pairs and any card. Nothing is thrown in.
note-prostoy-four-of-a-rank = We read the pairs here as we do in Durak with Pairs.
note-prostoy-limit = The lead may not have more cards than the defender holds.
note-prostoy-beat = Cards are beaten in the usual way, by suit or by a trump.
note-prostoy-defend = A lead that is wholly beaten is discarded, and the defender leads.
note-prostoy-take = Only the unbeaten cards are picked up; the beaten ones, and those that beat them, are discarded.
note-prostoy-like-pairs = We decide this as in Durak with Pairs.
note-prostoy-refill = Hands are made up to five from the stock.
note-prostoy-out = Once the stock is gone, players drop out as their cards run out.
note-prostoy-over = The last player with cards loses.
note-prostoy-draw = We did not record whether Pagat has a draw in this game.
note-prostoy-swap =
    The holder of the lowest trump may exchange it for the turned card.
