note-s-par-name =
    The compilation's heading is lost, but its section on Nakladka refers to a game «Дураки с пар», and the
    catalogue gives that name to this one.
note-s-par-deal =
    Two to five play, with five cards each. The next card is turned for trumps, and the stock lies crosswise on it.
    The player after the dealer leads. Later play used only the pack of 36.
note-s-par-full-pack = The pack of 52 is allowed too, as the older usage.
note-s-par-lead =
    The lead, to the left, is any card, a pair, a pair and any card, two pairs, or two pairs and a card: five at
    most, however large the hand. Nothing is added or changed once the defence begins.
note-s-par-limit = When the defender has fewer than five cards, the lead “corresponds to” their number.
note-s-par-defend =
    Every card led must be beaten; then all leave the game and the defender leads. No order of beating is given.
note-s-par-take =
    One unbeaten card means taking the whole lead, and the taker's left-hand neighbour leads. The defender's own
    cards are not mentioned; we take it that they go back too.
note-s-par-free-take = The defender “must” («должен») beat the lead, but we do not read that as a ban on taking.
note-s-par-refill = After each bout the players draw up to five, the attacker first, until the trump card is taken.
note-s-par-refill-order = That the defender draws last is not said here either.
note-s-par-out = Being without cards counts only once the stock is gone. The others play on until one is left.
note-s-par-over = The first without cards once the stock is gone wins, and whoever is left holding cards loses.
note-s-par-dealer = The first dealer is chosen by lot, and then the loser of the last game deals.
note-s-par-warning = A player with fewer than five cards has a duty to warn the attacker. No penalty is named.
note-s-par-discard = The discard is neither looked at nor touched, and takes no further part.
note-s-par-source-set =
    Our name for the game with no draws, since in the compilation the first player without cards wins.
note-s-par-no-draws =
    The first player without cards wins, and no draw is mentioned. Taken at its word, that is the attacker.
