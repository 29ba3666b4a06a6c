note-modern-source-set =
    Our name for the game in which only the defence's ranks are thrown in, and nothing after a take, as in the
    article's base rules.
note-modern-pack = The article gives no size. 36 and 52 cards come from other references; we did not record which.
note-modern-pack-24 = Pagat has the pack of 24. The article gives no size.
note-modern-packs = Two or more packs make the game harder as well as longer.
note-modern-pack-jokers = A pack's jokers may be used. How many is not said.
note-modern-players = The article asks for two players or more; the upper bounds are ours.
note-modern-deal = Six cards each, one card from the pack for trumps, and play clockwise.
note-modern-spades =
    Spades apart is reported as “Japanese” Durak; we did not record where. The article does not have it.
note-modern-first-lead = The lowest trump starts, and its holder may keep quiet. Which card to lead is not said.
note-modern-no-lowest-trump = Who starts with no trumps, or equal ones.
note-modern-lead = One card or several of a rank are led, and the turn goes clockwise.
note-modern-beat = The higher card of a suit wins, and a trump beats the other suits. The ranks are not listed.
note-modern-joker-any = A joker beats any card.
note-modern-joker-colour = A joker beats any card if it is of the trumps' colour.
note-modern-joker-ace = A joker beats only its colour's ace, and any other card beats it.
note-modern-joker-double = A joker beats two cards at once. A single card is not mentioned.
note-modern-joker-attack = Attacking with jokers, and joker against joker.
note-modern-defend =
    Every card must be beaten; then all are discarded and the defender leads. No order of beating is set.
note-modern-transfer = A card of the same rank makes the next player defend. Several cards at once are not mentioned.
note-modern-transfer-early =
    “Before any card is beaten” is from another reference; we did not record which. The compilation implies that only
    a lead is transferred.
note-modern-transfer-limit = How much may be transferred.
note-modern-show = The article does not have it. It comes from another reference; we did not record which.
note-modern-show-once = Once a game.
note-modern-throw-in =
    Ranks that the defender has used may be thrown in, until the defender has no cards or the attacker stops.
note-modern-any-rank = Any rank on the table will do.
note-modern-one-rank = Only when all is beaten, and one rank at a time.
note-modern-defence-ranks = Both passages name only the ranks used in defence.
note-modern-attacker = In the base game the attacker throws in; the others do so only by an extra rule.
note-modern-everyone = The other players may throw in too. No order is given.
note-modern-neighbours = Pagat has this for five or six players. We offer it for any number.
note-modern-priority = The attacker comes first, then the others clockwise.
note-modern-limit = The limit is six, or as many as the defender held before the attack.
note-modern-no-limit = In “do zavala” no limit holds after a take.
note-modern-limit-counts = Which cards are counted.
note-modern-first-bout = Pagat has five cards in the first bout. The article does not.
note-modern-take = A defender who fails takes all the cards, and the next player leads.
note-modern-free-take = Taking by choice.
note-modern-take-ends = Throwing in after a take is given only as an extra rule, so the base game has none.
note-modern-after-take = Cards may follow a take, within the limit. The article has this only without a limit.
note-modern-burying = Once the defender gives up, ranks used in defence may be added without limit.
note-modern-refill = The attacker draws up to six, and the defender afterwards.
note-modern-refill-others = The others draw between them, clockwise, if nobody has transferred.
note-modern-endless = Cards are taken from the discard, so you can play until you tire of it.
note-modern-endless-rest = How the discard is turned, and how anyone goes out.
note-modern-out = Players who have no cards left have won, and play goes on until only one has any.
note-modern-over = The one player left with cards is the fool.
note-modern-first-out = The article does not single out the first player to go out.
note-modern-draw =
    Rozaliev calls it a draw when attacker and defender finish together, and Pagat has the draw too. The article has
    none.
note-modern-epaulettes = Cards of one rank, given to the loser in the last move, are a special flourish.
note-modern-two-cards = How many cards, and which count.
note-modern-dealing = Singly, or else in twos or threes: players do not agree.
note-modern-next-deal = Who deals and leads next. After a draw the dealer stays.
note-modern-fool = All who get rid of their cards win.
note-modern-rising = The rank should rise with each «раунд», which here we take to mean a game.
note-modern-no-card = Trumps when no card is left to turn.
note-modern-joker-turned = What to do with a turned joker.
note-modern-stock = Where dealing starts, and where the trump card lies.
note-modern-twins = Equal cards.
note-modern-other-joker = The other joker.
note-modern-default-ranks = Of the two, we follow Pagat.
note-modern-last-turn = One last turn each.
note-modern-refill-transfer = Who draws first after a transfer.
note-modern-out-moment = Only at the end of a bout, and in what order.
note-modern-pagat-set = Our name for the options that make the game as Pagat describes it.
note-modern-northern-name = Pagat has the game under this name, and cites Rozaliev for its origin in Komi.
note-modern-catalogue-name = The catalogue has the game under this name.
note-modern-pack-32 = A program offers 32 cards. We saw them in no rule book.
note-modern-deal-all = The whole pack is dealt. We read only the opening of the catalogue's entry.
note-modern-no-stock = Six cards each, and no drawing. We read only the opening of the entry.
note-modern-no-trumps = Play without trumps is listed among the variants.
note-modern-swap = The lowest trump may be exchanged for the turned card. For Pagat this is the standard rule.
note-modern-swap-moment = At which moments.
note-modern-hidden = A face-down card under the turned one changes trumps when it is drawn.
note-modern-teams =
    Both have two against two and three against three. Pagat thinks partnerships the best form of the game.
note-modern-team-turns = The sides lead and defend in turn, and partners play for one who is out.
note-modern-team-throwers = Only the attacker's side throws in.
note-modern-team-over = The side that is left with cards loses.
note-modern-late-transfer = Pagat reports it as learnt in Kiev in 2005.
note-modern-first-bout-transfer = A program plays so. We saw it in no rule book.
note-modern-mixed = Several ranks may be thrown in at once.
note-modern-any-time = A program lets anyone throw in at any moment.
note-modern-in-turn = Only when all is beaten.
note-modern-refill-leader = After a transfer, the player who first led draws first.
note-modern-pair-on-pair = Players say so; we have no printed source for the name.
