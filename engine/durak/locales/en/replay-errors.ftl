### Why a replay is malformed or false. $typed is text from the file; $game is a game's id.

## The top of the file.

replay-missing-key = The key “{ $key }” is missing.
replay-unknown-format = This file is in format “{ $typed }”; this release reads format { $format }.
replay-seat-not-one-word = A seat's name is one word, not “{ $typed }”.
replay-seats-alike = Two seats are called “{ $name }”.

## The start.

replay-try-reconstruct = To find hands that suit the moves, run “durak reconstruct”.
replay-supplied-not-in-start = “supplied” names { $cards }, which the start does not have, or not so many times.
replay-cards-left-open = “{ $typed }” does not say which cards these are.
replay-fill-gaps = If the source leaves cards out, run “durak reconstruct” to supply them.
replay-one-start = A replay needs exactly one start: either “deck” or “position”.
replay-not-beside-deck = { $game } has no use for “{ $key }” beside “deck”.
replay-not-beside-position = “{ $key }” cannot stand beside “position”; its place is inside.

## Seats and other values.

replay-ambiguous-seat =
    “{ $typed }” is ambiguous: it could be { $names }. Write the name exactly as in “seats”.
replay-unknown-seat = There is no seat “{ $typed }”.
replay-known-seats = The seats are: { $names }.
replay-seat-twice = The seat { $name } is named twice.
replay-not-a-count = “{ $typed }” is not a number of cards.
replay-no-text = “{ $code }” has no text.
replay-not-a-language = “{ $typed }” is not a language code, such as en or ru, followed by its text.

## Steps.

replay-one-kind-of-step =
    A step is exactly one of: move, refuse, expect, try. Each step starts with its own “- ”.
replay-empty-ask = `ask` needs a question, or true.
replay-not-a-move =
    “{ $typed }” is not a move; write the seat and then what it does, as in “{ $seat } take”.
replay-unknown-rule = { $game } has no rule “{ $typed }”.
replay-known-rules = Its rules are: { $rules }.

## Steps that do not hold. $move is as a file spells it, with its seat.

replay-cannot-ask = Only a move of the main line, made in the seat's own turn, can have `ask`.
replay-illegal = “{ $move }” is illegal.
replay-not-refused = “{ $move }” is marked as refused, but it is legal here.
replay-refused-otherwise = “{ $move }” is refused under { $actual }, not { $claimed }.
replay-not-in-pack = This game's pack has no { $cards }.

## Claims. $key is the claim's key, such as “turn”.

claim-none = This “expect” claims nothing.
claim-unproved = The claim “{ $key }” cannot be proved.
claim-too-early = “{ $key }” can be claimed only once the game is over, and it is not.
claim-false = The claim “{ $key }” is false: it says { $claimed }, but it is { $actual }.
claim-legal-false = The claim “legal” is false.
claim-legal-extra = Listed but not legal: { $moves }.
claim-legal-omitted = Legal but not listed: { $moves }.
claim-moves-and-more = { $moves }; and { $more } more
replay-ask-over-budget =
    The replies to this question's wrong answers cannot be found: the search gave up after trying { $budget } moves.
    Use fewer cards, or do not both ask for this move and claim “wins” or “only_win” before it.
claim-no-move-wins = The claim “only_win” is false: no move wins.
claim-other-moves-win = The claim “only_win” is false: the winning moves are: { $moves }.
claim-nobody-wins = The claim “wins” is false: neither can force a win.
claim-other-wins = The claim “wins” is false: with best play { $name } wins.
replay-empty-table-entry = Each entry of the table needs an attack card, as in [7♣ 9♣, 7♦].
replay-old-default =
    The file fails only because it is read as format 1, whose default is { $settings }.
    To play by today's rules, write format: { $format } at its top.
# $rules: each is an option's question and one answer to it.
house-rule-would-allow =
    { $count ->
        [one] Another house rule would allow it.
       *[other] Any of these house rules would allow it.
    } { $rules }.
replay-set-option = To play so, write { $settings } under options.
