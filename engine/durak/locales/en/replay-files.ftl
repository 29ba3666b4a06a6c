### Why a file cannot be opened, or is not YAML that a replay may use. $typed is text from the file.

## Opening a file. $cause is a file-error.

file-not-ordinary = Only an ordinary file can be rewritten.
file-unreadable-folder = The folder cannot be read: { $cause }.
file-unreadable = The file cannot be read: { $cause }.
file-unwritable = { $path }: the file cannot be written: { $cause }.
file-bad-encoding =
    The file is damaged here, or its encoding is not UTF-8, UTF-16 or Windows-1251; save it as UTF-8.

## YAML.

yaml-text-expected = Plain text is expected here, not a list or a map; text with “: ” in it needs quotes.
yaml-list-expected = A list is expected here: [a, b], or a line for each item that starts with “- ”.
yaml-map-expected = Keys and values (“key: value”) are expected here.
yaml-unknown-key = The key “{ $typed }” has no meaning here.
yaml-known-keys = The keys are: { $keys }.
yaml-comma-in-braces = Inside {"{"}…{"}"} a comma starts a new key: put text that has commas in quotes.
yaml-not-one-of = “{ $typed }” is not one of: { $allowed }.
yaml-duplicate-key = Duplicate key “{ $key }”: it already stands on line { $line }.
yaml-not-text = The file holds a character that is not text.
yaml-empty = The file is empty.
yaml-second-document = A file holds one replay; a second begins here.
yaml-invalid = This is not valid YAML: { $problem }.
yaml-no-tabs = Indent with spaces, not tabs.
yaml-check-indent = Check the indent; text with “: ” in it needs quotes.
yaml-no-aliases = YAML aliases (*name) are not allowed; write the value out.
yaml-no-tags =
    YAML tags (!name) and anchors (&name) for aliases are not allowed; text that starts so needs quotes.

## Valid YAML that does not say what was meant.

slip-warning = Warning:
slip-swallowed =
    “{ $typed }” is read as part of the text that begins on line { $line }, and does nothing.
    Indent it less; if it does belong to the text, do not begin a line with it.
slip-cut =
    “{ $typed }” is read as a comment, and is lost from the text. Put the whole text in quotes;
    if it is a comment, begin it with “# ” and a word.
slip-empty-claim = “{ $key }” names no seat, so it claims nothing. Name a seat, or remove it.
slip-not-upgraded = Format { $format } refuses this, so the file is left as it is. Mend it, and upgrade again.

## Limits. $most is the limit.

limit =
    .bytes = The file's size in bytes is over 1 MB: the limit is { $most }.
    .steps = Too many steps, side lines included: the limit is { $most }.
    .depth = Too many levels of nesting: the limit is { $most }.
    .values = Too many keys and values: the limit is { $most }.
    .cards = Too many cards in one move or list: the limit is { $most }.
    .name = Too many letters in a seat's name: the limit is { $most }.
    .answers = Too many legal moves to ask the reader for one: the limit is { $most }.
    .directives = Too many %TAG directives: the limit is { $most }.

## Causes that others report in English. $said is their own words, which serve where there are no better.

# From the operating system. $code is its name for the cause, such as ENOENT.
file-error =
    { $code ->
       *[other] { $said }
    }
# From the YAML parser. $slip is one of: escape, quote, brackets, braces, flow-value, indent, key, colon,
# item, first-character, tab, other.
yaml-problem =
    { $slip ->
       *[other] { $said }
    }
