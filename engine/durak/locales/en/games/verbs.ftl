### Move words. Each message finishes the sentence “South tries to…”, and with a capital is a button's label.
### $form is what the move names: targets, cards, place, suit, or plain for nothing, as in “South can only beat or take”.
### .spellings: the ways to type the word, with a hyphen for a space. Add to them, but never move or remove one:
### stored replays use them. For a verb of two words they are those of the second.
### .button: the label, where it differs. .listed: the word in a list of moves. .prompt: what a player is asked when this move is due.

verb-lead =
    { $form ->
        [plain] lead
       *[cards] lead { CARDS($cards) }
    }
    .spellings = lead leads led attack attacks attacked
    .prompt = Choose what to lead.

verb-beat =
    { $form ->
        [plain] beat
        [targets] beat { CARDS($targets) } with { CARDS($cards) }
       *[cards] beat with { CARDS($cards) }
    }
    .spellings = beat beats cover covers covered defend defends defended

verb-add =
    { $form ->
        [plain] add a card
       *[cards] add { CARDS($cards) }
    }
    .spellings = add adds added throw-in throws-in threw-in
    .prompt = Lay any one card on top, for the next player.

verb-throw-in =
    { $form ->
        [plain] throw in
       *[cards] throw in { CARDS($cards) }
    }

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
    .button = pass
    .play-on = play on

# The button for a pass that ends the bout, as nobody else is left to throw in.
bout-last-pass =
    .beaten = done
    .taken = done

verb-draw = draw a card
    .spellings = draw draws drew
    .listed = draws

verb-transfer =
    { $form ->
        [plain] transfer
       *[cards] transfer with { CARDS($cards) }
    }
    .spellings = transfer transfers transferred
    .listed = transfers

verb-show =
    { $form ->
        [plain] transfer by showing a trump
       *[cards] transfer by showing { CARDS($cards) }
    }
    .spellings = show shows showed
    .listed = shows

verb-decline = decline the deal
    .spellings = decline declines declined
    .listed = declines
    .prompt = You have no trumps, so you may decline this deal.

verb-play =
    { $form ->
        [plain] play a card
       *[cards] play { CARDS($cards) }
    }
    .spellings = play plays played

verb-flip =
    { $form ->
        [plain] flip a face-down card
       *[place] flip face-down card { $number }
    }
    .spellings = flip flips flipped
    .listed = flips

verb-swap =
    { $form ->
        [plain] swap a card
       *[cards] swap { CARDS($cards) }
    }
    .spellings = swap swaps swapped
    .listed = swaps
    .prompt = Press a face-up card to swap it for the top card of the stock, or pass.

verb-expose =
    { $form ->
        [plain] choose the face-up cards
       *[cards] lay { CARDS($cards) } face up
    }
    .spellings = expose exposes exposed
    .listed = exposes
    .prompt = Choose three cards to lie face up.

move-attempt = { $seat } tries to { $deed }.
