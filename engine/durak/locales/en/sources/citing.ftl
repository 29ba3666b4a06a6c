### The words round citations.

## Marks: where one clause of a rule, or a name, comes from

cite-mark =
    .source = from the source
    .outside = from another reference
    .program = seen in programs
    .reading = our reading
    .untraced = origin not traced
    .assumed = goes without saying
    .coined = our choice of name

## Places in a work

cite-place =
    .section = §{ $number }
# $section is a section's name or number. $numbers is one number or, if $several, a range.
cite-within =
    .paragraph =
        { $section }, { $several ->
            [true] paras
           *[false] para.
        } { $numbers }
    .sentence =
        { $section }, { $several ->
            [true] sentences
           *[false] sentence
        } { $numbers }

## The bibliography's headings

cite-kind =
    .text = The three texts
    .reference = Other references
    .catalogue = Catalogues
    .program = Programs
    .literature = Literature
    .other = Other works
    .unseen = Not seen

## For an author

cite-fault = { $file }:{ $line }: { $cause }
cite-no-work = the bibliography has no work { $work }.
cite-no-section = { $work } has no place { $locator }; its sections are: { $known }
cite-beyond-section =
    { $work } has no place { $locator }: { $length ->
        [0] nothing is counted within { $section }
       *[other] the count within { $section } runs from 1 to { $length }
    }
cite-no-locator = say where in { $work }, after a space: { $known }
cite-inexact = { $written } is not exact enough for a statement: give the section and, after a dot, the paragraph or sentence
cite-unseen = we have not seen { $work }, so we cannot say what it states
cite-needs-key = { $key } is missing here
cite-one-kind = a clause has exactly one of { $kinds }
cite-note-twice = { $kind } names the note itself; only a reading has a separate note
cite-no-clauses = the list of clauses is empty
cite-file-unused = no game has this file's name or includes it
cite-unknown-id = no game that reads this file has the rule or name { $name }
cite-unknown-option = no game that reads this file has the option { $name }
cite-unknown-value = the option { $name } has no value { $value }; its values are: { $known }
cite-timeline-uncited =
    this entry of the timeline cites no place in a work: call cite or mention with the work and the place (whole will
    do only for a work without sections)
cite-work-uncited = nothing cites { $work }: cite it, or delete it
cite-game-uncited = { $game } has no file of citations: write this one
cite-name-uncited = the name { $name } has no citation: add it under names
cite-rule-uncited = the rule { $rule } has no citation: add it under rules
cite-wording-uncited = in { $game }, no clause of { $rule } holds under { $setting }
cite-value-uncited = in { $game }, { $setting } changes { $rule }, so one of its clauses must name that value under when
