## The game

game-shithead = Shithead
    .summary = Match or top the pile, or pick it up: first from your hand, then from the table, and at last blind.
    .hallmark = a ten burns the pile, and the last cards are played blind
    .kin = Pagat thinks Vändtia its likely parent
    .since = said to have spread in the late 20th century

## In a minute

minute-shithead-deal =
    { minute-shedding-packs } everyone gets { COUNT($row) } face down, as many face up and as many in hand, and
    before play may swap hand cards with face-up ones.
minute-shithead-first = Whoever holds the lowest card, counting from three, starts; { LOWERCASE(shedding-direction) }
minute-shithead-play =
    { $sevens ->
        [true]
            Play one or more cards of a rank, as high as the top card or higher (on a seven, seven or lower), then
            draw until you hold { COUNT($row) }.
       *[false]
            Play one or more cards of a rank, as high as the top card or higher, then draw until you hold
            { COUNT($row) }.
    }
minute-shithead-take = If you cannot play, or would rather not, pick up the whole pile.
minute-shithead-ten =
    Twos and tens go on anything; a ten, or four of a rank in a row, clears the pile and you play again.
minute-shithead-face-up = When hand and stock are gone, play your face-up cards, and last the face-down ones, blind.

## Rules

rule-shithead-deal =
    Deal everyone, one at a time, { COUNT($row) } face down, as many face up and as many in hand. Nobody looks at
    face-down cards. The rest is the stock.
    .title = The deal

rule-shithead-expose =
    In turn from the dealer's left, you may swap hand cards with face-up ones, leaving { COUNT($row) } face up.
    .title = Choosing your cards

rule-shithead-first =
    Whoever holds the lowest card starts, and need not play it.
    { $jokers ->
        [true] Count from three up to ace, then two, then joker.
        [false] Count from three up to ace, then two.
       *[by-players] Count from three up to ace, then two, then any joker.
    }
    A tie goes to the first from the dealer's left. { shedding-direction }
    .title = Who starts

rule-shithead-play =
    { $sevens ->
        [true]
            Play one or more cards of one rank onto the pile, as high as its top card or higher (on a seven, seven
            or lower).
       *[false] Play one or more cards of one rank onto the pile, as high as its top card or higher.
    }
    Any rank may start a pile.
    .title = Your turn

rule-shithead-draw = After playing, draw until you hold { COUNT($row) }, while the stock lasts.
    .title = Drawing

rule-shithead-take =
    If you cannot play, or would rather not, take the whole pile into your hand. Draw nothing. The next player starts
    a new pile.
    .title = Taking the pile

rule-shithead-ten = A ten goes on anything and burns the pile: discard it all, the ten too, and start a new one.
    .title = Tens

rule-shithead-face-up =
    Once hand and stock are gone, play your face-up cards, never in the same move as hand cards. If you take the pile
    now, pick up one face-up card with it, and play out that hand first.
    .title = Face-up cards

rule-shithead-face-down =
    With only face-down cards left, you must flip one onto the pile, unseen. If it is too low, take it with the pile
    and play out that hand first. The next player starts a new pile.
    .title = Face-down cards

## Readings

reading-shithead-first = The lowest card in hand decides who starts.
    .reason =
        We could read Pagat's page only in part, and the rule has to name one player every time. Twos and jokers
        come last because they are strong cards.

reading-shithead-from-mudak = The numbers of players and the variations are borrowed from Mudak.
    .reason =
        We read Pagat's page only in part. The Mudak entry reads like a retelling of this game, so we offer its
        variations here too.

## In tables of facts

fact-deal-shithead = 3 cards face down, 3 face up and 3 in hand

## Faults in a set-up

shithead-too-few-to-expose =
    { $name } has too few cards to lay three face up and play on. Give { $name } three in hand and three face up, or
    leave out “opening”.
