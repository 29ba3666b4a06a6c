## In tables of facts

fact-players-with-packs = (up to { $most } with more packs)
fact-players = Players
fact-pack = Cards in the pack
fact-deal = Deal
fact-trump = Trumps

## Faults in a set-up

no-such-game = There is no game “{ $typed }”.
known-games = The games are: { $known }.
wrong-player-count = { $game } is for { $counts } players, not { $given }.
option-would-bring-cards =
    The option “{ $name }” would bring { $what ->
        [several] them
        [another] another
       *[one] it
    } in, if set to { $values }.
trump-missing = The trump suit is missing: add “trump”.
seat-cannot-play =
    { $name } has no card to play from, but is not out either, with cards still to come. Give { $name } a card to
    play.
too-few-seats = At least two seats must have cards.
deck-incomplete = The deck must be the whole pack of { $pack }; it lacks { $missing }.
card-not-in-pack = { $card } is not in this game's pack of { $size } cards, which runs from { $lowest } to { $highest }.
name-a-card-of-the-pack = Name a card of that pack.
card-named-too-often =
    { $card } is named { $times ->
        [2] twice
       *[other] { $times } times
    }, but the pack has only { $copies }. Replace one with another card.
no-such-option-value = The option { $name } cannot be “{ $typed }”; it takes { $values }.
option-set-twice = The option { $name } is set twice.
no-such-option = { $game_id } has no option “{ $typed }”.
no-options-at-all = It has no options at all.
known-options = Its options are: { $known }.
no-such-seat-number = The seats are 0 to { $last }, not { $seat }.
rule-in-full = Rule { $id }: { $text }
rule-not-in-force = Rule { $id } is not in force here: it needs “{ $needs }”.
legal-moves-and-more = Legal moves: { $moves }; and { $more } more.
legal-moves = Legal moves: { $moves }.
illegal-move = “{ $move }” is illegal.

## Where a game is from

land =
    .russia = Russia
    .afghanistan = Afghanistan
    .czechia = Czechia
    .england = England
    .finland = Finland
    .nordic = Probably Nordic
    .poland = Poland
    .sweden = Sweden
    .sweden-finland = Sweden and Finland
    .unknown = Country not known
