### "Your rules": the options on a game's page.

yours-intro = Agree on these before the deal.
    .live = Choose how you play, and the rules on this page change to match.
    .no-script = The page gives the usual rules; choosing others needs JavaScript.
yours-none = This game has no options.
yours-option =
    .usual = usual
    .example = example

# $count is the number of options that are folded away.
yours-more = Rarer options ({ $count })
yours-action =
    .read = Read these rules
    .play = Play by them
    .referee = Ask the referee
    .print = Print them
    .change = Change
    .reset = Back to the usual rules

## Above the rules

yours-minute = by your rules
yours-status =
    .usual = These are the usual rules.
    .choose = Do you play differently?
    .changed = Your rules differ from the usual ones:
    .ignored = Part of the link that you followed could not be used, so the usual rule stands there:
    .unloaded = The wording for other rules could not be loaded. Check your connection, and choose again.
    .unknown = There is no such choice.

# Under a rule that is not in force. $options are links to the options that would bring it in.
yours-rule-off = This rule is not in force. You can choose it under “Your rules”: { $options }

# On the printed sheet, after the title of a custom.
yours-sheet-custom = (a custom)

## Named sets of options

# Over the notes on a game's names and its sets' names, in its history.
yours-name-notes = Where the names come from

set-source = The source at its word
set-pagat = As Pagat has it
set-pagat-five-or-six = As Pagat has it for five or six
set-two-against-two = Two against two
    .alias = para na paru
set-northern = Northern Durak
    .alias = with a hidden trump
set-dorozhny = Dorozhny (“road”) Durak
set-chukotsky = Chukotsky Durak
set-no-trumps = Durak without trumps
    .alias = beskozyrny

## Options that need another

idle-without-transfer = Only where the defender may transfer: allow transfers first.
