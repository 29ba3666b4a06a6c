### What people may type for cards, moves and the like: lists of words, with spaces between them.
### The lists of all languages are read at once, without regard to case or to the dots of ё; {""} is an empty list.
### Add words freely, but remove none, since files that use them must still open. No word may mean two things.
### The words for the moves themselves are the `.spellings` of the verb-… messages.

## Cards. The signs ♠ ♣ ♦ ♥ and the ranks 2 to 10, J, Q, K and A need no entry.

# Among the shortest are look-alikes: the letter O for a zero, B for the Russian jack.
spelling-rank =
    .two = two deuce
    .three = three
    .four = four
    .five = five
    .six = six
    .seven = seven
    .eight = eight
    .nine = nine
    .ten = ten t 1o
    .jack = jack knave b
    .queen = queen
    .king = king
    .ace = ace
    .joker = joker

# Those words of spelling-rank whose case tells the card that is beaten from the card that beats it, as in
# «бьёт шестёрку восьмёркой».
spelling-case =
    .beaten = {""}
    .beating = {""}

# Two letters or more.
spelling-suit =
    .spades = spades spade
    .clubs = clubs club
    .diamonds = diamonds diamond
    .hearts = hearts heart

# One letter, after the rank. It may be a rank's letter too, since its place tells which is meant.
spelling-suit-letter =
    .spades = s
    .clubs = c
    .diamonds = d
    .hearts = h

# Letters of this alphabet that look like a suit's letter in another.
spelling-suit-look-alike =
    .spades = {""}
    .clubs = t
    .diamonds = {""}
    .hearts = {""}

# Of a joker.
spelling-colour =
    .red = red
    .black = black

# Words that may stand among cards and name none.
spelling-aside =
    .filler = the of
    .and = and & +
    .trump = trump trumps

# Skipped before a rank in words, as in “a queen of clubs”.
spelling-article = a an

## Moves.

# As in “beat 6♣ with 8♣” and «ходит с шестёрки треф».
spelling-particle =
    .with = with
    .from = c

## Values in a file.

spelling-flag =
    .true = true yes on
    .false = false no off

# No cards, or no seat.
spelling-nothing = none nobody

# Seats with these names or letters are shown in the reader's language, by seat-names.ftl.
spelling-compass =
    .north = north
    .east = east
    .south = south
    .west = west

spelling-compass-letter =
    .north = n
    .east = e
    .south = s
    .west = w
