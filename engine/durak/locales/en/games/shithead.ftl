## The game

game-shithead = Shithead
    .summary = Match or top the pile, or pick it up: first from your hand, then from the table, and at last blind.

## Rules

rule-shithead-deal =
    Each player is dealt, one card at a time, three cards face down, three face up and three in hand. Nobody may
    look at a face-down card, not even its owner. The rest is the stock.
    .title = The deal

rule-shithead-expose =
    Before play, each player in turn, from the dealer's left, chooses which three of the six cards they can see will
    lie face up. The other three are their hand.
    .title = Choosing the face-up cards

rule-shithead-play =
    A player lays one or more cards of one rank, equal to the top card or higher. On an empty pile any rank will do.
    .title = Playing

rule-shithead-draw = After playing, a player draws until holding three cards, for as long as the stock lasts.
    .title = Drawing

rule-shithead-take =
    A player who cannot play, or would rather not, takes the whole pile into the hand and draws nothing. The next
    player starts a new pile.
    .title = Taking the pile

rule-shithead-ten =
    A ten goes on any card and burns the pile: it is all discarded, the ten too, and the same player starts a new
    one (the next player, if that one is out).
    .title = Tens

rule-shithead-face-up =
    Only when hand and stock are both gone does a player play from the face-up cards; one move never mixes the two.
    To take the pile then, they pick up one face-up card with it, and must play out that new hand before returning
    to the row.
    .title = The face-up cards

rule-shithead-face-down =
    With the face-up cards gone too, a player must flip one face-down card, unseen, onto the pile. If it is too low,
    they pick it up with the pile, and the next player starts a new one. The examples number a player's face-down
    cards from 1, in the order dealt.
    .title = The face-down cards

rule-shithead-first =
    The player with the lowest card in hand starts, counting from three up to ace, then two, then joker. Among
    equals it is the one nearest the dealer's left. They need not play that card.
    .title = Who starts

## Readings

reading-shithead-first = The lowest card in hand decides who starts.
    .reason =
        We could read our outside reference only in part, and a game needs a rule that always names one player. Twos
        and jokers count last because they are strong cards.

## In tables of facts

fact-deal-shithead = 3 cards face down, 3 face up and 3 in hand

## Faults in a set-up

shithead-too-few-to-expose =
    { $name } has too few cards to lay three face up and play on. Give { $name } three in hand and three face up, or
    leave out “opening”.
