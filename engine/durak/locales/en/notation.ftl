### Why typed text is not a card, a suit or a move. $typed is the text.

## Any name.

did-you-mean = Did you mean “{ $name }”?

## Cards.

notation-not-a-suit = “{ $typed }” is not a suit; write { $suits }.
notation-not-a-rank = “{ $typed }” is not a rank; write 2 to 10, J, Q, K, A or joker.
notation-mixed-scripts =
    “{ $typed }” is ambiguous: it mixes scripts, and Latin T is the ten while Cyrillic Т is the ace. Write
    10{ $suit } or A{ $suit }.
notation-which-joker = “{ $typed }” does not say which joker; write RJ (red) or BJ (black).
notation-trump-is-no-suit =
    “{ $trump }” does not name a suit, as trumps depend on the deal; give “{ $typed }” its suit.
notation-lacks-suit = “{ $typed }” lacks a suit; each card needs its own, as in 10♠ or Q♦.
notation-not-a-card = “{ $typed }” is not a card; write a rank and a suit, as in 10♠, Qd or “ace of clubs”.
notation-suit-lost = If the suit was lost on saving, save the file as UTF-8.

## Moves. $word is a move word as files spell it, such as “lead”.

notation-nothing-follows = Nothing follows “{ $word }”.
notation-not-a-move-word = “{ $typed }” is not a move word; write { $words }.
notation-unclear-beat =
    It is not clear which card does the beating; write “beat 6♣ with 8♣”, or just “beat 8♣”.
notation-lacks-card = “{ $word }” lacks a card.
notation-lacks-place = “{ $word }” takes the number of one face-down card, as in “{ $word } 2”.
notation-lacks-one-suit = “{ $word }” takes one suit, as in “{ $word } ♥”.
