## Events. Any event or refusal, in any game's file, may use these:
## $seat, $other: a player's name, which is never declined. $cards, $targets: cards, for CARDS().
## $count: how many $cards there are. $number: the event's own number. $suit: for SUIT().
## .masked is what the players hear who do not see the cards.

common-pack = The pack has { COUNT($number) }.
common-dealt-all = { $seat } deals out the whole pack.
common-dealt = { $seat } deals { COUNT($number) } each.
common-dealer-shows = The dealer's last card is { CARDS($cards) }, so { SUIT($suit) } are trumps.
common-turned = { CARDS($cards) } is turned up and goes under the stock: { SUIT($suit) } are trumps.
common-starts = { $seat } is to move.
common-lead = { $seat } leads { CARDS($cards) }.
common-beat = { $seat } beats { CARDS($targets) } with { CARDS($cards) }.
common-trumped = { $seat } beats { CARDS($targets) } with a trump, { CARDS($cards) }.
common-take = { $seat } takes { CARDS($cards) }.
common-took-freely = { $seat } could have beaten, but does not have to.
common-pass = { $seat } passes.
common-skipped = { $seat } cannot add anything.
common-no-more = { $seat } can add no more.
common-draws = { $seat } draws { CARDS($cards) }.
    .masked = { $seat } draws { COUNT($count) }.
common-leads-next = { $seat } leads next.
common-faces = { $seat } now faces { CARDS($cards) }.
common-last-answer = Only { $seat } has cards left, and gets one last answer.
common-out = { $seat } has no cards left and is out.
common-lost = { $seat } is left holding cards and loses; { $other } was out first and wins.
common-drawn = Nobody has cards left: it is a draw.

## Refusals

common-too-late = The game is already over.
common-out-of-turn = { $other } is to move, not { $seat }.
common-wrong-word = That kind of move cannot be made at this point.
common-not-held = { $seat } does not have { CARDS($cards) } to play.
common-one-card = Only one card may be laid here.
common-not-on-top = The card to beat is the top one, { CARDS($cards) }.
common-too-weak = { CARDS($targets) } cannot be beaten with { CARDS($cards) }.
common-could-beat = { $seat } can beat with { CARDS($cards) }, and so must.
    .masked = { $seat } can beat, and so must.
