### The release in the footer, and the ready reference to a page or a rule.

cite-release =
    version { $version } of { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Below, $release is the words of cite-release.

cite-footer = { CAPITALIZE($release) }.
# The whole work. It is also the last line of a printed page.
cite-work = Durak: a rules reference, { $release }.
# $title is the page's. $rule and $options are sentences from below; they and $address may be empty.
cite-reference = “{ $title }”. { $rule } { $options } { cite-work } { $address }

cite-page = Cite this page
cite-rule = Cite this rule
    .in-force = Rule “{ $rule }”.
    .not-in-force = Rule “{ $rule }” (not in force under these options).
# $changes lists the reader's choices, with semicolons between them.
cite-options =
    .usual = Usual options.
    .changed = Options changed ({ $changes }).

cite-dialog = How to cite this
    .copy = Copy
    .copied = Copied.
    .selected = The text is selected: now copy it.
    .add-rule = To cite one rule, put its title after the game's.
    .add-address = Add the page's address from your browser.
