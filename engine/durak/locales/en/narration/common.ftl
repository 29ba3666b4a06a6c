## Events. Any event or refusal, in any game's file, may use these:
## $seat, $other: a player's name, which may be anything: South, Anna, P5. A language that declines names writes
## SEAT($seat, case: "dat"), whose forms are in seat-names.ftl. Where the words depend on the player's gender, select on
## COMPASS($seat): north, east, south, west, or none for any other name. The Russian file shows both.
## $cards, $targets: cards, for CARDS(), or for RANKS(), which gives “sixes and tens”.
## $count: how many $cards there are. $number: the event's own number. $suit: for SUIT().
## $instead: in some refusals, what would be allowed.
## .masked is what the players hear who do not see the cards.

common-pack = The pack has { COUNT($number) }.
common-dealt-all = { $seat } deals out the whole pack.
common-dealt = { $seat } deals everyone { COUNT($number) }.
common-dealer-shows = The dealer's last card is { CARDS($cards) }, so { SUIT($suit) } are trumps.
common-turned = { CARDS($cards) } is turned up and goes under the stock: { SUIT($suit) } are trumps.
common-starts = { $seat } starts.
common-lead = { $seat } leads { CARDS($cards) }.
common-beat = { $seat } beats { CARDS($targets) } with { CARDS($cards) }.
common-trumped = { $seat } beats { CARDS($targets) } with a trump, { CARDS($cards) }.
common-take = { $seat } takes { CARDS($cards) }.
common-took-freely = { $seat } could have beaten, but is free to take.
common-pass = { $seat } passes.
common-skipped = { $seat } has nothing to throw in.
common-no-more = { $seat } has nothing more to throw in.
common-draws = { $seat } draws { CARDS($cards) }.
    .masked = { $seat } draws { COUNT($count) }.
common-leads-next = { $seat } leads next.
common-faces = Now { $seat } has to beat { CARDS($cards) }.
common-last-answer = Only { $seat } still has cards, and gets one last turn.
common-out = { $seat } has no cards left and is out.
common-lost = { $seat } is left with cards and loses. { $other } was out first and wins.
common-drawn = Nobody has cards left: it is a draw.

## Refusals

common-too-late = The game is already over.
common-out-of-turn = It is { $other }'s turn, not { $seat }'s.
# $targets are the cards to be answered, and $number counts them. $instead: “beat or take”.
common-wrong-word =
    { $number ->
        [0] There is nothing to beat or take: { $seat } can only { $instead }.
       *[other] With { CARDS($targets) } on the table, { $seat } can only { $instead }.
    }
    .masked =
        { $number ->
            [0] There is nothing to beat or take, and that move cannot be made now.
           *[other] With { CARDS($targets) } on the table, that move cannot be made.
        }
common-not-held = { $seat } does not have { CARDS($cards) } to play.
common-one-card = Only one card may be laid here, not { COUNT($count) }.
common-not-on-top = The card to beat is the top one, { CARDS($cards) }.
common-not-higher = { CARDS($cards) } is lower than { CARDS($targets) }: in the same suit it takes a higher card.
common-other-suit = { CARDS($cards) } does not beat { CARDS($targets) }: it is of another suit, and is not a trump.
common-only-in-suit = { CARDS($cards) } does not beat { CARDS($targets) }: only a higher card of the same suit does.
common-not-a-trump =
    { CARDS($targets) } is a trump, and only a higher trump beats a trump. { CAPITALIZE(CARDS($cards)) } is not a trump.
common-lower-trump =
    { CARDS($targets) } is a trump, and only a higher trump beats a trump. { CAPITALIZE(CARDS($cards)) } is lower.
common-same-card = { CARDS($cards) } does not beat its twin: it takes a higher card.
common-could-beat = { $seat } can beat with { CARDS($cards) }, and so may not take.
    .masked = { $seat } can beat, and so may not take.
