note-redudu-name = The name rests on one copy of this entry. The compilation's heading is lost.
note-redudu-deal =
    A pack of 55 serves three players. Seven cards each are dealt singly, own trumps and a common one are turned, and
    the rest is shared out on them, with any remainder on the common trump.
note-redudu-first-lead = Who leads first, and the bound on players.
note-redudu-same-suits = That suits may coincide.
note-redudu-beat = A common trump beats anything but a joker.
note-redudu-within-suit = Beating within a suit.
note-redudu-twins = Equal cards, which occur from four players on.
note-redudu-own-trump =
    An own trump beats anything but a joker or a common trump, and counts only for its owner, as in «Всяк свой
    козырь».
note-redudu-jokers =
    The red joker is the highest card: it beats three cards, or a black joker and one more. A black one beats two
    cards but no joker, and with a common trump it beats the red.
note-redudu-fewer-cards = Beating fewer cards, and attacking with jokers.
note-redudu-borrowed = The compilation says only that play is like Transfer Durak. This rule is taken from today's game.
note-redudu-throw-in = Throwing in is named, as something that may be transferred. Who throws in, and what, is not said.
note-redudu-any-rank = Any rank on the table, as in today's game.
note-redudu-seven = Seven cards rather than six.
note-redudu-transfer = Any attack may be transferred, a throw-in as well as the lead.
note-redudu-transfer-moment = When the chance ends, and what becomes of beaten cards.
note-redudu-joker-transfer = Either joker transfers any card, and then counts as a card in its own right.
note-redudu-jokers-alone = The last two sentences of the rule.
note-redudu-transfer-limit =
    Three ordinary cards may go to a player with one, four to a player with two, and so on, since they might hold the
    red joker.
note-redudu-empty-hand = The empty hand, and going past seven cards.
note-redudu-refill =
    Draw from your own stock, then the common one, never another's. Your own still serves when the common one is gone.
note-redudu-refill-order = This section gives neither an order nor a number; we draw up to the hand dealt.
note-redudu-out = A player has finished on having no cards when their own stock and the common one are gone.
note-redudu-over = The first without cards wins, and the one who still holds cards when nobody else does loses.
note-redudu-names = The compilation has both words, the blank card («пустышка»), and the loser's deal.
note-redudu-draw = The compilation has no draw: its first player without cards wins.
note-redudu-source-set =
    Our name for the game with no draws, since in the compilation the first player without cards wins.
note-redudu-no-draws =
    The first player without cards wins, and no draw is mentioned. Taken at its word, that is the attacker.
note-redudu-refill-leader =
    After a transfer, whoever first led draws first, as Pagat has it for Transfer Durak.
