note-mudak-name = The entry is headed with both names, and says that the loser is called by either.
note-mudak-pack =
    The Mudak entry has one pack of 52 for two to seven players, and a variant for six that adds two jokers.
note-mudak-one-pack = The limits of five players, and of six with jokers, are ours: each player needs nine cards.
note-mudak-two-packs = The Mudak entry never mentions a second pack, or jokers for one.
note-mudak-deal =
    Each player gets nine cards in three rows, of which only the second is face up. The rest lie face down in the
    middle of the table.
note-mudak-deal-ours = Dealing one card at a time, and having no hand, are ours.
note-mudak-swap = Before play, anyone may change any of their three face-up cards for a card of the stock.
note-mudak-swap-ours = Swapping once, in turn and for the stock's top card, and where the old card goes, are ours.
note-mudak-open =
    The player on the dealer's left begins with any card, face up or face down, and play goes clockwise. After a four
    any card starts the new pile; after a take, the entry says only who starts it.
note-mudak-ranks =
    The ranks run from two to ace, with the two named again at the top. Cards are compared by rank, and suits are
    never mentioned.
note-mudak-follow =
    A player must play any number of the same rank; with none, a higher card; and only then may play any card. Twos
    and tens may always be played.
note-mudak-follow-ours =
    We decided what counts as higher, that the duty covers only face-up cards, and that a two or ten played instead
    goes singly.
note-mudak-flip = A face-down card may open the game, and a player with nothing equal or higher may play any card.
note-mudak-flip-ours = The entry does not say outright that the card is played unseen.
note-mudak-fail =
    Whoever plays a lower card takes everything from the table, keeps it face down beside them, and later draws from
    it. The next player starts a pile.
note-mudak-refill =
    A played card is replaced from the stock, in the same place. A player who has taken the pile replaces cards from
    that.
note-mudak-refill-ours = Using the reserve before the stock, and filling the face-up places first, are ours.
note-mudak-two = A two may always be played.
note-mudak-ten =
    A ten may always be played, and the cards under it are discarded. The entry neither discards the ten nor gives
    another move.
note-mudak-four-tens = We count four tens as a four like any other.
note-mudak-four =
    When a player completes four cards of a rank, the whole pile is discarded and that player starts again.
note-mudak-sevens =
    The Mudak entry offers a rule for sevens, for variety. We have not recorded where the usual rule is written down.
note-mudak-eights = The Mudak entry offers, for variety, an eight that reverses the direction as a joker does.
note-mudak-jokers =
    In the Mudak entry's variant for six, two jokers are added. A joker goes on any card and reverses the direction.
note-mudak-out =
    The aim is not to be left with cards, and play goes on until one player remains. The entry does not say who starts
    a pile in place of a player who is out.
note-mudak-over = The last player in the game loses. In the main game no winner is named.
note-mudak-first-out =
    The Mudak entry has a variant in which the first player rid of their cards wins and all the others lose.
note-mudak-dealer =
    The first dealer is chosen by lot or by wish, and so are the later ones. The pack is shuffled well, and cut if the
    players like.
note-mudak-cap =
    The entry gives the loser's names, and passes on the cap as hearsay from Britain: it is worn through the next
    game, until there is a new loser.
note-mudak-reserve-ours = The order of the cards in the reserve is ours.
note-mudak-two-ours = That anything may follow a two is how we read the Mudak entry's ranking.
note-mudak-four-ours = “In a row” and “or more” are ours.
note-mudak-too-high-ours = How a seven changes the other rules is our decision.
note-mudak-eights-ours = The cases of several eights, a blind one, a burnt pile and an eight that is too low are ours.
note-mudak-jokers-singly = Playing jokers singly is ours.
note-mudak-jokers-under = Answering the card under a joker is ours.
note-mudak-jokers-run = What a joker does to a four is ours.
note-mudak-jokers-choice = The choice of playing with or without jokers is ours.
note-mudak-winner-ours = Naming a winner in the main game is our convention.
