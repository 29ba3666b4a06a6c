### The viewer: an example on its table.

# What the script writes on the table. “joker” runs down the card's edge, a letter to a line.
table =
    .joker = JOKER
    .trump = Trumps
    .our-card = our card
    .our-suit = our suit
    .hidden = face down
    .over = Game over
    .epaulettes = epaulettes
    .refuse = Not allowed
    .side = Side line
    .partners = Partners
    .low-trump = Low trumps
    .new-trump = New trumps
table-no-trumps = No trumps

# A partnership. $first is one name, or two with a comma between them.
side-members = { $first } and { $last }
losing-side = { $seats } are the fools.

# What a seat is doing, beside its name. There is room for one short word.
role =
    .turn = to play
    .attacker = attacks
    .defender = defends
    .taking = takes
    .out = out
    .winner = wins
    .loser = fool

# The starting position in words: in print, without scripts, and in `durak show`.
position =
    .title = Starting position
    .our-cards = Cards supplied by us
    .our-suits = Suits supplied by us
    .our-trump = Trumps chosen by us
    .own-trump = own trumps
    .no-trumps = none

# Where the cards of an example come from, unless they are invented.
viewer-origin =
    .reconstructed = Hands reconstructed
    .recorded = Recorded game

# The names of the controls.
viewer-control =
    .first = To the start
    .back = Previous step
    .next = Next step
    .last = To the end
    .play = Play through
    .pause = Pause
    .step = Step
    .moves = Moves
    .text = As text
    .link = Link to this step
    .copied = Link copied
    .copy = Copy this link:
    .whose = Whose cards are shown
    .all = All hands
    .as = As { $seat } sees it

# The caption, the steps and the list of moves.
viewer =
    .example = Example
    .options = In this example
    .source = Source
    .start = Start
    .prompt = Step through the moves with the arrows.
    .try = What if it went another way?
    .if = what if
    .note = note
    .resume = Back to the main line
    .resume-side = Back to the earlier side line

# A move that the reader is asked to find.
quiz =
    .your-move = Your move
    .question = What does { $seat } play?
    .right = Right
    .no-move = These cards cannot be played together.
    .show = Show me
    .on = Next
    .again = Try again
    .restart = Start over
    .then = Next part

# What a wrong answer comes to, if the rules allow it. The author's note follows .noted.
quiz-verdict =
    .legal = Allowed, but the example goes another way
    .noted = Allowed, but think again
    .loses = Allowed, but it loses. Step on to see how
    .draws = Allowed, but it only draws. Step on to see how

no-such-step = There is no step “{ $step }” in this replay; the last is { $last }.

# The legend of a reconstruction. It should fit one line of a phone.
viewer-supplied =
    .title = We supplied:
    .card = card
    .suit = suit
    .trump = trumps
