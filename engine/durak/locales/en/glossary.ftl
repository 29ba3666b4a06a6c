### The glossary. The English file sets the order, and a group takes the terms that follow it.
### What follows glossary-group- or glossary-term- is an anchor on the page, so it must never change.

## Cards and the table

glossary-group-cards = Cards and the table
glossary-term-pack = pack
    .meaning = All the cards of a game. The usual one has 36, from six to ace.
glossary-term-suit = suit
    .meaning = Spades ♠ (пики), clubs ♣ (трефы), diamonds ♦ (бубны) or hearts ♥ (черви).
glossary-term-rank = rank
    .meaning =
        What a card is, suit aside: a six, a queen. Russian cards mark the jack, queen, king and ace В, Д, К,
        Т.
glossary-term-trump = trump
    .meaning = A card of the suit that beats the other suits in this game; also that suit.
glossary-term-hidden-trump = hidden trump
    .meaning = In Northern Durak, the face-down last card of the stock. Once it is drawn, its suit is trumps.
glossary-term-own-trump = own trump
    .meaning = A suit that is trumps for one player only, as in Own Trumps, Dudák and Redudu.
glossary-term-joker = joker
    .meaning = An extra card, red or black, with no suit. Its power differs from game to game.
glossary-term-ordinary-card = ordinary card
    .meaning = Any card but a joker, trumps included.
glossary-term-hand = hand
    .meaning = The cards that a player holds, in most games hidden from the others.
glossary-term-stock = stock
    .meaning =
        The cards left face down after the deal, from which players draw. Russian calls it by the same word as
        the pack.
glossary-term-pile = pile
    .meaning =
        Played cards lying one on another in the middle of the table. The next player answers the top one.
glossary-term-discard = discard
    .meaning = The heap of cards that have left play.
glossary-term-reserve = reserve
    .meaning = In Mudak, a player's own face-down heap of picked-up cards, used before the stock.

## Play

glossary-group-play = Play
glossary-term-dealer = dealer
    .meaning = The player who gives out the cards.
glossary-term-side = side, partnership
    .meaning = Two or three players who sit in every other seat, and win or lose together.
glossary-term-deal = deal
    .meaning = The giving out of the cards. A “complete deal” is one whole game, from then to the last card.
glossary-term-lead = lead
    .meaning = To lay the first card or cards on an empty table, for the next player to beat.
glossary-term-bout = bout
    .meaning = One attack and its defence, from the lead until the cards are discarded or taken.
glossary-term-attacker = attacker
    .meaning = The player who led the bout, or last transferred it.
glossary-term-defender = defender
    .meaning = The player who must beat the attack or take it.
glossary-term-beat = beat
    .meaning = To cover a card with a higher one of its suit, or a card of a plain suit with a trump.
glossary-term-beat-off = beat off
    .meaning = To beat every card of a bout, so that they all go to the discard.
glossary-term-bito = bito (“beaten”)
    .meaning =
        What Russian players say when everything is beaten and nobody throws in any more: the bout is over, and its
        cards go to the discard. Our button for it says “Done”.
glossary-term-pass = pass
    .meaning = To throw in nothing when it is your turn to. You may join in again once another card has been beaten.
glossary-term-take = take
    .meaning =
        To pick up from the table instead of beating. How many cards are picked up is one of the main
        differences between the games.
glossary-term-throw-in = throw in
    .meaning = To add to an attack a card of a rank that is already on the table.
glossary-term-do-zavala = do zavala
    .meaning = “Until buried”: throwing in after a take, with no limit on the number of cards.
glossary-term-transfer = transfer
    .meaning = To pass an attack on to the next player by adding a card of the same rank.
glossary-term-refill = draw, refill
    .meaning = To take cards from the stock until the hand is back to its full size.
glossary-term-burn = burn
    .meaning = In Shithead and its relatives, to send the whole pile out of play.

## The end of a game

glossary-group-end = The end of a game
glossary-term-out = go out
    .meaning = To finish: you have no cards left, and none to draw.
glossary-term-fool = fool, durak
    .meaning = The loser: the last player left with cards. With partnerships, everyone on the losing side.
glossary-term-draw = a draw
    .meaning = A game in which nobody is left with cards. Rozaliev and Pagat have it; the three Russian texts do not.
glossary-term-epaulettes = epaulettes
    .meaning = Cards of one rank with which the loser is left by the last attack.
glossary-term-fofan = fofan
    .meaning = The loser at Fofany.
glossary-term-redudak = redudak
    .meaning = The loser at Redudu.

## Words of the old rules

glossary-group-old = Words of the old rules
glossary-term-list = card (“leaf”)
    .meaning = The compilation counts a pack in leaves: one of 36 leaves has 36 cards.
glossary-term-sdatchik = dealer (older word)
    .meaning = The compilation uses it alongside «сдающий».
glossary-term-snos = discard (older word)
    .meaning = The compilation has both this and «отбой», which there can also mean the act of beating.
glossary-term-vykhozhennaya = the card led
    .meaning = The card that has been played to someone, and that they must beat.
glossary-term-kresti = clubs (“crosses”)
    .meaning = Another name for ♣.
glossary-term-chirva = hearts
    .meaning = Another name for ♥.
glossary-term-reduda = reduda
    .meaning = A joker in Redudu.
glossary-term-pustyshka = blank card
    .meaning = It stands in for Redudu's red joker when a pack's jokers are all of one colour.

## Words of the relatives abroad

glossary-group-abroad = Words of the relatives abroad
glossary-term-black-maria = Black Maria
    .meaning = In Mustamaija, the queen of spades, which beats nothing and which nothing beats.
glossary-term-high-trump = high and low trumps
    .meaning = In Stortok, the turned suit and the other of its colour. Both beat the plain suits, and high beats low.
glossary-term-declare = declare trumps
    .meaning = In Dudák, to name a suit that nobody has yet as your own trumps.
glossary-term-lift = lift
    .meaning = In Dudák, to pick up the top card and face the one beneath. Only a player without trumps does it.
glossary-term-vejbit = vejbit, abštych
    .meaning = In Dudák, beating with your last card, which sends the whole pile to the discard.
glossary-term-collecting = collecting and shedding
    .meaning = The two parts of Skitgubbe and Knorri: first you gather your cards, and then you try to be rid of them.
glossary-term-trick = trick
    .meaning = In the first part of Skitgubbe, a card from each of two players. The higher rank wins both.
glossary-term-supa = supa (“to booze”)
    .meaning = What Skitgubbe players may call taking a card.
glossary-term-horri = hörri
    .meaning = The loser at Knorri; in western Finland, the game too.

## Words of this reference

glossary-group-site = Words of this reference
glossary-term-reading = reading
    .meaning = A decision of ours where a source is silent, damaged or ambiguous. Each comes with its reason.
glossary-term-custom = custom
    .meaning =
        Something that no record of moves can show, such as who deals next or what the loser is called.
glossary-term-option = option
    .meaning = A rule that varies from table to table and is agreed before play.

## Links from the rules

# The rules link to the terms listed here. Each has a regular expression for all its forms, which match as whole
# words in any letter case. Each language has its own list: leave out a word that is too common or ambiguous.
glossary-forms =
    { $term ->
        [rank] ranks?
        [trump] trumps?
        [own-trump] own trumps?
        [joker] jokers?
        [ordinary-card] ordinary cards?
        [stock] stocks?
        [pile] piles?
        [discard] discard(s|ed)?
        [reserve] reserves?
        [dealer] dealers?
        [lead] leads?|led
        [bout] bouts?
        [attacker] attackers?
        [defender] defenders?
        [beat-off] beaten off|beats? off
        [throw-in] (throws?|thrown|throwing)[ -]ins?
        [do-zavala] do zavala
        [transfer] transfer(s|red|ring)?
        [refill] refill(s|ed)?|draws? up
        [burn] burn(s|t|ed)?
        [fool] fools?
        [epaulettes] epaulettes
        [fofan] fofan
        [redudak] redudak
        [reduda] redudas?
        [pustyshka] blank card
       *[other] { "" }
    }
