## The game

game-prostoy = Simple Durak
    .summary = A lead is one, three or five cards, and a defender who gives up takes only the cards left unbeaten.
    .alias = Durachki
    .kin = leads built from pairs

## Rules

rule-prostoy-lead =
    The attacker leads one card; a pair (two cards of one rank) and any card; or two pairs and any card. The lead is
    laid all at once, and nothing is added afterwards.
    .title = One, three or five

rule-prostoy-take =
    A defender who cannot beat every card, or would rather not, picks up only the unbeaten ones; the beaten pairs
    are discarded. The player after the defender leads next.
    .title = Only the unbeaten cards are taken

## Readings

reading-prostoy-take = Any take costs the defender the lead, however many cards were beaten first.
    .reason = We could read only part of the reference, so we follow the other bout games.
