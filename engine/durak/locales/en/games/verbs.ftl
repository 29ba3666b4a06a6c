### Move words. Each message finishes the sentence “South tries to…”, and with a capital is a button's label.
### .spellings: the ways to type the word, with a hyphen for a space. Add to them, but never move or remove one:
### stored replays use them. For a verb of two words they are those of the second.
### .listed: the word in a list of moves. .prompt: what a player is asked when this is the move to make.

verb-lead = lead { CARDS($cards) }
    .spellings = lead leads led attack attacks attacked

verb-beat =
    { $form ->
        [targets] beat { CARDS($targets) } with { CARDS($cards) }
       *[cards] beat with { CARDS($cards) }
    }
    .spellings = beat beats cover covers covered defend defends defended

verb-add = add { CARDS($cards) }
    .spellings = add adds added throw-in throws-in threw-in

verb-throw-in = add { CARDS($cards) }

verb-take =
    { $form ->
        [cards] take the pile together with { CARDS($cards) }
       *[plain] take
    }
    .spellings = take takes took pick-up picks-up picked-up
    .listed = takes

verb-take-all = take the whole pile
    .spellings = all everything

verb-pass = pass
    .spellings = pass passes passed
    .listed = passes

verb-draw = draw a card
    .spellings = draw draws drew
    .listed = draws

verb-transfer = transfer with { CARDS($cards) }
    .spellings = transfer transfers transferred
    .listed = transfers

verb-show = transfer by showing { CARDS($cards) }
    .spellings = show shows showed
    .listed = shows

verb-decline = decline the deal
    .spellings = decline declines declined
    .listed = declines

verb-play = play { CARDS($cards) }
    .spellings = play plays played

verb-flip = flip face-down card { $number }
    .spellings = flip flips flipped
    .listed = flips

verb-swap = swap { CARDS($cards) }
    .spellings = swap swaps swapped
    .listed = swaps

verb-expose = lay { CARDS($cards) } face up
    .spellings = expose exposes exposed
    .listed = exposes
    .prompt = Choose three cards to lie face up.

move-attempt = { $seat } tries to { $deed }.
