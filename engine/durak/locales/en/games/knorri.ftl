## The game

game-knorri = Knorri
    .alias = Hörri
    .summary = You first collect cards from an open table, and then try to be rid of them; diamonds are trumps.
    .kin = each beats the last card, or takes the bottom one
    .since = mentioned from 1862

## In a minute

minute-knorri-deal = Lay nine cards of a pack of 52 face up; the rest are the stock, and nobody has a hand yet.
minute-knorri-collect =
    First collect: in turn, turn up a card, and if it beats one on the table, you must keep both. The last to take
    gets what is left.
minute-knorri-first-lead = Then shed: the holder of the two of clubs leads it.
minute-knorri-take = Each in turn beats the top card of the pile, or takes the bottom one.
minute-knorri-beat = A higher card of the suit beats, and diamonds are trumps; but only a higher club beats a club.

## Rules

rule-knorri-deal =
    Take a pack of 52 cards, two to ace, and lay nine face up on the table. The rest are the stock; no hands are
    dealt. The player on the dealer's left starts, and play goes clockwise.
    .title = The deal
rule-knorri-collect =
    In the first part, each in turn turns up the top card of the stock. If lower cards of its suit lie on the table,
    you must take one of them, and keep both. Failing that, a diamond must take a heart or a spade in the same way.
    Otherwise the card joins the table.
    .title = Collecting
rule-knorri-last-take = When the stock is gone, whoever took last gets all that is left on the table.
    .title = What is left
rule-knorri-first-lead =
    The holder of the two of clubs begins the second part by leading it, alone or with clubs in unbroken sequence
    above it, lowest first. Such a run counts as one play while any of it remains.
    .title = The two of clubs
rule-knorri-beat =
    A higher card beats a lower one of the same suit. { ranks-in-order } Diamonds are trumps, and any of them beats a
    heart or a spade. Only a higher club beats a club.
    .title = What beats what
rule-knorri-take =
    A player who cannot beat, or would rather not, takes the bottom card only. The next player faces the same top
    card, even if it is their own.
    .title = Taking the bottom card

## Readings

reading-knorri-nobody-took = If nobody has taken a card, the dealer gets what is left.
    .reason = Somebody must have it. This matters only to an example that starts in the middle of collecting.

## At the table

verb-knorri-take =
    { $form ->
        [cards] take { CARDS($cards) }
       *[plain] take
    }
knorri-prompt = Take a card.
fact-trump-diamonds-not-clubs = always diamonds, but they do not beat clubs
fact-deal-open-table = no hands; { $open } cards lie face up, and the rest are a stock
granted-last-card-drawn = This is while collecting, and the card named last on the table is the one just turned up.
granted-first-lead = This is for the first lead after collecting. Any later lead is one card.

## Events

knorri-laid-out = { $seat } lays { COUNT($number) } face up. Diamonds are trumps.
knorri-stays = { $seat } turns up { CARDS($cards) }. It takes nothing, and stays on the table.
knorri-must-take = { $seat } turns up { CARDS($cards) }, and must take a card with it.
knorri-takes = { $seat } keeps { CARDS($cards) }.
knorri-gets-the-rest = The stock is gone, and { $seat } gets what is left: { CARDS($cards) }.
knorri-has-the-two = { $seat } has the two of clubs.

## Refusals and faults

knorri-cannot-take = { CARDS($cards) } takes just one card, and these are all that it can take: { CARDS($targets) }.
knorri-not-a-run = The first lead is the two of clubs, alone or with the next clubs in order, not { CARDS($cards) }.
knorri-not-a-club = { CARDS($cards) } does not beat { CARDS($targets) }: only a higher club beats a club.
knorri-no-two = The two of clubs must be in play, since its holder is to lead.
knorri-no-choice-of-lead = The holder of the two of clubs leads, so leave out “lead”.
