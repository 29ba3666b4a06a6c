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
