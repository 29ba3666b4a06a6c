### What the build says of a fault in these message files. Each follows a file's name and a line number.
### $id is a message's id, and $place another file and line.

messages-not-utf8 = the file is not in UTF-8

# $detail is the Fluent parser's own remark, in English.
messages-syntax = this is not valid Fluent: { $detail }
messages-nothing-after-equals =
    the message is empty: write its words after the =, or indented on the next line
messages-empty = { $id } is empty
messages-twice = { $id } is already defined at { $place }
messages-missing = the message { $id } is used, but no language defines it
messages-untranslated = { $id } is missing from { $file }
messages-unused = nothing uses { $id }: delete it, or correct its id
messages-no-function = there is no function { $function }; there are { $known }
messages-bad-arguments = { $function }() does not take these arguments
messages-no-reference = { $id } refers to { $target }, which this language does not define
messages-circle = { $id } comes back to itself through its references
messages-variable =
    .extra = { $id } has ${ $variable } here, but not at { $place }
    .lacking = { $id } lacks ${ $variable }, which it has at { $place }

# $given lists the variables that the code does supply.
messages-unsupplied =
    { $given ->
        [none] { $id } is given no ${ $variable }, nor any other variable
       *[other] { $id } is given no ${ $variable }, only { $given }
    }
