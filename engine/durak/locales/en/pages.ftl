### The words round the rules on a game's page, and on the reference pages.

## A game's heading

# $names are the game's other names.
page-aliases = also { $names }
page-naming =
    .attested = named in the sources
    .probable = probable name
    .descriptive = descriptive name
    .one-witness = named in one source
page-print = Print the rules
page-solutions = Solutions
page-minute = In a minute

# $players is a range, such as 2–6.
page-players = Players: { $players }

# What the games of a family have in common, under its name on the home page.
page-family =
    .round = A card goes round the table, and each player beats the one before.
    .pile = Beat the top card, then add one for the next player to beat.
    .bout = One player attacks, and another beats the cards or takes them.
    .two-part = First you collect cards, and then you try to be rid of them.
    .shedding = Suits do not matter: match or top the pile, or pick up.

## Under a rule

page-custom = custom, not checked
page-rule-link = Link to this rule
page-reading = Reading { $number }
page-example = Example: { $example }
# Unfolds a rule's source, its readings and its other examples.
page-more = More
page-more-examples = Also shown in:
# The titles of three rules follow.
page-manners = As at any table:
page-left-out = This draft leaves out the example { $example }.

## Options and readings

page-options =
    .default-in = The default in
page-readings =
    .fold = What we decided where the sources are unclear, and why ({ $count })
    .reason = Why:
    .none = Nothing in this game needed a reading.
    .shared = In more than one family
page-see-rule = The rule: { $link }

## For a page's author

page-no-option = { $game } has no option { $option }
page-term-outside-group = a term must follow its group
# $error is Python's own remark, in English.
page-bad-forms = the forms of { $term } are not a regular expression: { $error }
