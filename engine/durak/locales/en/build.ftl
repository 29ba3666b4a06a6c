### What `durak build` and `durak serve` say to the site's authors.
### A fault is printed after "FILE:LINE: ", so it starts in lower case and has no full stop.
### $language is a language's name, as in "Russian". $page and $path are files.

build-fault-count =
    { $count ->
        [one] The site has { $count } fault:
       *[other] The site has { $count } faults:
    }
# $fault is any of the faults below.
build-did-you-mean = { $fault }; did you mean { $name }?

## Configuration

build-needs-plugins = The durak plugin needs the i18n plugin, and the macros plugin with `modules: [durak.macros]`.
build-no-such-game = there is no game { $game }
build-no-nav-title = the menu's title “{ $title }” has no words: add `.{ $title }` to site-nav-title in site-config.ftl
build-bad-language-code = “{ $code }” cannot be a language of the site: name its folder like de or pt-BR
build-no-bundled-file = there is no { $path }

## Pages

build-page-not-utf8 = the page is not in UTF-8
build-page-bad-front-matter = the front matter is not valid YAML
build-page-not-a-file = the durak macros need a page that is a file
# $folders is a list, as in "docs/en/ or docs/ru/".
build-page-misplaced = a page belongs in a language's folder: { $folders }
build-page-empty = the { $language } page is empty
build-page-untranslated = this page has no { $language } version: write { $path }
build-game-has-no-page = the game { $game } has no page: write { $paths }
build-example-not-on-twin = the example { $example } is not on { $page }
build-rule-not-on-twin = the rule { $rule } is not on { $page }
build-rule-order = the rules are in another order than on { $page }, which has { $rule } here
# Here and below, $call is a macro as it is written on a page, braces and all.
build-rule-not-stated = the rule { $rule } is not stated: add { $call }
build-section-missing = this game's page needs { $call }
build-gist-no-rule = a sentence of “In a minute” links to { $rule }, which is not a rule of { $game }
build-minute-length =
    “In a minute” needs { $fewest } to { $most } sentences under the default options, but the `minute` of { $game } gives
    { $count }
build-set-refused = { $game } cannot be played with the named set { $set }. { $cause }
build-anchor-hidden = { $anchor } is not on the page: is it in a comment or in code?
build-rule-not-shown = the rule { $rule } has no example: no step of a replay on this page cites it
build-option-not-shown = the option { $setting } has no example: a replay that sets it, and is false without it

## Macros. $error is in Jinja's or Python's own words.

build-macro-miswritten = a macro is miswritten: { $error }
build-macro-failed = a macro failed: { $error }
build-macro-needs-brackets = { $macro } needs its brackets: { $macro }()

## These follow a macro's name, as in "rule(): ".

build-macro-bad-arguments = { $error }
build-macro-arguments-not-text = its arguments are text in quotes
build-macro-needs-game-page = this macro is for a game's page, games/<id>.md
build-macro-repeated = it is already used on line { $line }
build-no-such-rule = { $game } has no rule { $rule }
build-rule-repeated = { $rule } is already stated on line { $line }
build-example-needs-game = away from a game's page, name the game too: "GAME/{ $name }"
build-bad-anchor = "{ $anchor }" cannot be an anchor: use letters, digits and hyphens
build-anchor-taken = #{ $anchor } is taken on line { $line }; add anchor="another"
build-no-such-replay = there is no replays/{ $example }.yaml
build-seat-never-moves = "{ $seat }" makes no move in { $example }; its seats are { $seats }
# $address is "game/name", which the Play page's links use. $other is another replay.
build-address-taken = the name { $address } already stands for replays/{ $other }.yaml; add anchor="another"

## Replays

build-replay-misplaced = a replay of { $game } belongs in replays/{ $game }/
build-replay-name-taken = { $path } has the same name; rename one
build-replay-on-no-page = this replay is on no page: add { $call } to games/{ $game }.md
# $keys is a list of the languages' keys, as in "`en:`, `ru:`".
build-replay-old-format = the site needs format: { $format }; `durak fmt --upgrade` moves a file to it
build-replay-no-title = an example needs a title, under each of { $keys }
build-prose-no-language =
    { $part ->
        [title] the title
        [source] the source
       *[note] the note
    } names no language: give each of { $keys }
build-prose-untranslated =
    { $part ->
        [title] the title
        [source] the source
       *[note] the note
    } lacks { $language }: give each of { $keys }
build-refusal-no-rule = this refusal names no rule; the engine gives `rule: { $rule }`
build-replay-shows-no-rule = this example shows no rule: add a move or a refusal, or start it from a deal
build-replay-empty-try = this `try` has no steps: write the side line under it, or remove it
build-replay-no-game-line = to be played under another game's rules, a replay needs a line that starts with `game:`
# $place is the page's file and line. $cause is one or more whole sentences.
build-replay-false-on-page = under the rules of { $game }, as { $place } shows it: { $cause }

## Links

build-link-not-address = broken link: { $link } is not an address
build-link-absolute = broken link: { $link } would not work under a sub-path; make it relative
build-link-leads-nowhere = broken link: { $link } leads to no page or file
build-anchor-repeated = two things on this page have the anchor #{ $anchor }
build-anchor-missing-here = broken anchor: this page has no #{ $anchor }
build-anchor-missing-there = broken anchor: { $page } has no #{ $anchor }

## The site's folder and the server

build-stopped = The build was stopped. Nothing in { $folder } was changed.
build-cannot-write = Cannot write the site to { $folder }: { $error }. Nothing there was changed.
build-cannot-build = Cannot build the site: { $error }.
build-not-dirty = The site's checks need every page to be built. Leave out --dirty: `serve` shows an edit at once without it.
build-folder-is-file = { $folder } is a file, not a folder.
build-folder-foreign = { $folder } is not empty, and is not a site that durak built. Name a new or empty folder.
build-manifest-damaged = { $path } is damaged, so the site's files cannot be told from yours.
build-file-in-the-way = { $path } is in the site's way, and durak did not build it. Move it first.
build-port-unusable = Cannot serve on port { $port }: { $error }. Choose another with --port.
build-not-served = The site is not being served, because it could not be built.
build-settled = The whole site is built again, with no faults.
build-still-serving = Still serving. The site will be built again after the next edit.

## Pyodide, which the Play page runs on

build-pyodide-missing =
    Playing in the browser is left out of this build, because Pyodide is missing. To add it, install npm
    and run `durak build` or `durak serve`, or set { $variable } to a folder that holds Pyodide.
# $advice is the message above.
build-pyodide-required = { $variable } is set. { $advice }
build-pyodide-fetching = Fetching Pyodide with npm, once, into { $folder }
build-pyodide-not-fetched = npm could not fetch Pyodide: { $error }
