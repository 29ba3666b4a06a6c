## The game

game-pan = Pan
    .summary = A Polish game with 24 cards: climb from the nine of hearts, or take back the top three.
    .hallmark = the nine of hearts starts the pile and never leaves it

## In a minute

minute-pan-deal = Deal out all 24 cards, nine to ace; suits do not matter.
minute-pan-first = Whoever has the nine of hearts starts with it, and it stays on the table for good.
minute-pan-play = In turn, play one card as high as the top card or higher.
minute-pan-sets = You may also play three of a rank on the fourth, or all four of a higher rank.
minute-pan-take = If you cannot play, or would rather not, take the top three cards.
minute-pan-last-turn = The last player with cards gets one more turn, and loses unless it empties their hand.

## Rules

rule-pan-deal =
    Two to six play, and up to four is best. Deal out all 24 cards, one at a time; of five players, the dealer gets
    one fewer. Cards rank 9, 10, jack, queen, king, ace. Suits do not matter.
    .title = The deal

rule-pan-first =
    Whoever holds the nine of hearts starts, with that card alone or with all four nines, the heart at the bottom.
    .title = The first move

rule-pan-play =
    Play one card onto the pile, as high as its top card or higher. No card has a special power, and the pile is never
    discarded.
    .title = Your turn

rule-pan-sets =
    You may instead play the other three cards of the top card's rank, or all four of a higher rank. Nothing else goes
    together.
    .title = Three or four at once

rule-pan-take =
    If you cannot play, or would rather not, take the top three cards. That ends your turn, and the next player plays
    on what is left.
    .title = Taking three

rule-pan-nine =
    The nine of hearts is never taken. With only one or two cards on it, take just those. With none, you must play.
    .title = The nine stays

rule-pan-last-turn =
    When only one player still has cards, they get one more turn, to play or take. Then the game ends.
    .title = The last turn

# How the rule common.over is worded in this game.
pan-over = Whoever still has cards after that turn loses, and the first one out wins. If nobody has any, it is a draw.

rule-pan-letters = The loser of each game gets a letter: P, then A, then N. Whoever spells PAN loses the match.
    .title = Keeping score

## Readings

reading-pan-five = Of five players, the dealer is a card short.
    .reason = Twenty-four cards do not divide by five. We deal as usual until they run out.

reading-pan-three = A player takes exactly three cards, and no more.
    .reason = Two Polish texts have it so. For Pagat that is a variant, and in its main rules a player may take more.

## The referee

granted-nine-underneath = The nine of hearts is taken to lie at the bottom of the pile.

## Faults in a set-up

pan-pile-starts-with-nine = The nine of hearts never leaves the table. Write 9♥ as the first card of the pile.
pan-nobody-has-nine = The game starts with the nine of hearts. Give 9♥ to a player, or begin the pile with it.
