note-panjpar-name = The name means “five cards”.
note-panjpar-russian-name = The Russian spelling, «Панджпар», is our own.
note-panjpar-deal =
    Two play with 52 cards, five each, and a turned trump. One of them guesses its colour, and leads if right.
note-panjpar-like-simple = We decide this as in Simple Durak.
note-panjpar-counting = A player may ask how many cards the other holds, but not count the stock or search the discard.
