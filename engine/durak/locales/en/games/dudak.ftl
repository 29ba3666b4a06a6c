## The game

game-dudak = Dudák
    .summary = A Czech game of beating and adding in which you choose your own trumps, and when to declare them.
    .kin = each player has their own trumps
    .since = popular in the mid 20th century

## In a minute

minute-dudak-deal = Deal out all { $pack } cards, less the black sevens if three play; nobody has trumps yet.
minute-dudak-answer = Beat the top card of the pile with a higher one of its suit, then add any card for the next player.
minute-dudak-lift =
    Without trumps, you may lift cards off the pile until you come to one that you beat; the lifted cards become yours.
minute-dudak-declare = At the start of a turn you may declare any free suit your own trumps, for the rest of the game.
minute-dudak-take = Your trumps beat any other suit, but you can no longer lift: beat, or take the whole pile.
minute-dudak-last-card = Beating with your last card discards the whole pile.

## Rules

rule-dudak-deal =
    Three or four play, with a pack of { pack-and-ranks }; three leave out the two black sevens. Deal it all out, one
    card at a time, and show none: nobody has trumps at first. The player on the dealer's left leads first, and play
    goes clockwise.
    .title = The deal

rule-dudak-answer =
    The next player beats the top card of the pile with one card. If not, a player without trumps lifts it, and a player
    with trumps takes. Beaten cards stay in the pile.
    .title = Beat, lift or take

rule-dudak-beat =
    A higher card beats a lower one of the same suit. { ranks-in-order } Once you have trumps, any of them beats any
    card of another suit. They are trumps only when you beat with them: on the pile they are plain cards.
    .title = What beats what

rule-dudak-lift =
    Without trumps you never take. Instead, lift the top card and set it aside; then beat the card beneath, or lift that
    too. When you have beaten one, the lifted cards join your hand, and you may add one of them. If you lift the last
    card, they all join your hand and the next player leads.
    .title = Lifting

rule-dudak-declare =
    At the start of your turn, even if you are to lead, you may declare any suit that nobody has as your trumps, and then
    move. You cannot declare after lifting or beating. The suit stays yours for the whole game, even when you are out.
    .title = Declaring trumps

rule-dudak-last-suit =
    When three players of four have trumps, the fourth at once has the remaining suit, like it or not. When three play,
    nobody is given a suit.
    .title = The last suit

rule-dudak-take = With trumps you cannot lift. If you do not beat, take the whole pile into your hand.
    .title = Taking

rule-dudak-last-card =
    If a beat leaves you with no cards, the whole pile is discarded and the next player leads. A last card that is led
    or added stays on the pile as usual.
    .title = Beating with your last card

## Readings

reading-dudak-players = Three or four play.
    .reason = For two, Pagat advises a stock. That is a different game, and we leave it out.

reading-dudak-pack = The cards are drawn in French suits, and three players leave out the black sevens.
    .reason =
        Dudák is played with German suits; we keep the cards of the rest of the site. Two sevens are dropped, and it
        does not matter which.

reading-dudak-last-card = A beat after lifting never discards the pile.
    .reason = The lifted cards join the hand after the beat, so the hand is not empty and one card has to be added.

## In tables of facts

trait-take-lift = cards from the top until one is beaten; with trumps, everything
fact-trump-declared = each player declares a suit in play

## Faults in a set-up

dudak-not-two = Two would need a stock, and that form of the game is not described here.

## Places and moves

zone-lifted = lifted

verb-lift = lift the top card
    .spellings = lift lifts lifted
    .listed = lifts

verb-declare =
    { $form ->
        [suit] declare { SUIT($suit) }
       *[plain] declare trumps
    }
    .spellings = declare declares declared
    .listed = declares
