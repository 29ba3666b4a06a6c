## The game

game-skitgubbe = Skitgubbe
    .alias = Myllymatti
    .summary = You first win cards in tricks between two players, and then try to be rid of them.
    .kin = cards are first collected, and then shed in rounds
    .since = as Myllymatti, since the early 19th century

## In a minute

minute-skitgubbe-deal = Deal three cards each from a pack of 52; the rest are the stock, and there are no trumps yet.
minute-skitgubbe-trick =
    First collect: you and the next player each play a card and draw one, and the higher rank wins both and leads.
minute-skitgubbe-last-card =
    When the player due has no card left, all take up what they won; the stock's last card shows trumps, and its owner
    leads.
minute-skitgubbe-take = Then shed: each in turn beats the top card of the pile, or takes it.

## Rules

rule-skitgubbe-deal =
    Take a pack of 52 cards, two to ace, and deal three each, one at a time, starting on the dealer's left. The rest
    are the stock; no card is turned. The player on the dealer's left leads first, and play goes clockwise.
    .title = The deal
rule-skitgubbe-trick =
    In the first part you collect cards. The leader and the next player each play any one card, and draw one while the
    stock lasts. The higher rank wins, whatever the suits: its player puts both cards aside, face down, and leads.
    .title = Collecting
rule-skitgubbe-tie =
    If the ranks are equal, the cards stay, and the same two play again in the same order. The winner has them all.
    .title = A tie
rule-skitgubbe-chance =
    While the stock has two cards or more, you may play its top card unseen instead of one of your own. You then draw
    no other.
    .title = Playing from the stock
rule-skitgubbe-last-card =
    Whoever draws the stock's last card keeps it apart, face down. Collecting ends when the player due has no card to
    play; the cards of an unfinished trick go back to those who played them. Everyone takes up what they won. The last
    card is shown: its suit is trumps, and its owner takes it and leads.
    .title = The last card
rule-skitgubbe-take =
    A player who cannot beat, or would rather not, takes the top card only. The next player faces the card that is now
    on top, even if it is their own.
    .title = Taking the top card

## At the table

zone-won = won
zone-apart = last card
verb-skitgubbe-draw = play the top card of the stock
skitgubbe-prompt = Play any card: the higher rank wins both.
fact-trump-last-of-stock = the stock's last card, shown when collecting ends

## Events

skitgubbe-plays = { $seat } plays { CARDS($cards) }.
skitgubbe-plays-unseen = { $seat } plays the top card of the stock, which is { CARDS($cards) }.
skitgubbe-keeps-apart = { $seat } draws the stock's last card, and keeps it apart, face down.
skitgubbe-wins = { $seat } wins { CARDS($cards) }.
skitgubbe-tied = The ranks are equal, so the cards stay, and { $seat } plays again.
skitgubbe-collected = { $seat } has no card to play, so collecting is over, and all take up what they won.
skitgubbe-goes-back = { $seat } takes back { CARDS($cards) }.
skitgubbe-shown = { $seat } shows the last card, { CARDS($cards) }: { SUIT($suit) } are trumps.

## Refusals and faults

skitgubbe-stock-too-low =
    { $number ->
        [0] The stock is gone, so a card must be played from the hand.
       *[other] The stock's last card is never played: it will show trumps.
    }
skitgubbe-no-trumps-yet =
    With cards in the stock the game is in its first part, which has no trumps. Leave out “trump” or “stock”.
