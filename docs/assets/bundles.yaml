# Each key is one shipped file, joined from the sources under it, in order. Paths are relative to this folder.
# A source is shipped only inside its bundle; any other script or style is shipped by itself. All are minified.
# A bundle's scripts run inside one function: they share their top-level names, and export through `window`.
# A bundle may list an earlier one, which keeps its own function and is then shipped only there.
# viewer/viewer.js and viewer/viewer.css are also what `durak.macros` gives to other people's sites.
viewer/viewer.js:
  - viewer/dom.js
  - viewer/taps.js
  - viewer/table/card-art.js
  - viewer/table/cards.js
  - viewer/table/looks.js
  - viewer/table/layout.js
  - viewer/table/labels.js
  - viewer/table/table.js
  - viewer/steps/example.js
  - viewer/steps/narration.js
  - viewer/steps/controls.js
  - viewer/steps/autoplay.js
  - viewer/steps/viewer.js
  - viewer/steps/questions.js
  - viewer/address.js
  - viewer/start.js
viewer/viewer.css:
  - viewer/styles/figure.css
  - viewer/styles/table.css
  - viewer/styles/cards.css
  - viewer/styles/controls.css
  - viewer/styles/steps.css
  - viewer/styles/scene.css
  - viewer/styles/as-text.css
  - viewer/styles/questions.css
reading/reading.js:
  - viewer/dom.js
  - reading/place.js
  - reading/passages.js
  - reading/folded.js
  - reading/other-options.js
  - reading/one-table.js
  - reading/reader.js
  - reading/solutions.js
  - reading/start.js
reading/reading.css:
  - reading/styles/rules.css
  - reading/styles/one-table.css
play/play.js:
  - viewer/dom.js
  - clipboard.js
  - play/page.js
  - play/engine.js
  - play/sharing.js
  - play/kept-games.js
  - play/game/felt.js
  - play/game/picks.js
  - play/game/board.js
  - play/game/panel.js
  - play/game/form.js
  - play/game/kept-list.js
  - play/game/keeper.js
  - play/game/review.js
  - play/game/memory-aid.js
  - play/game/mistakes.js
  - play/game/game.js
  - play/referee.js
  - play/referee/dispute.js
  - play/referee/controls.js
  - play/referee/picker.js
  - play/referee/rules.js
  - play/referee/parts.js
  - play/referee/verdict.js
  - play/referee/desk.js
  - play/start.js
play/play.css:
  - play/styles/forms.css
  - play/styles/notices.css
  - play/styles/kept.css
  - play/styles/referee.css
  - play/styles/game.css
  - play/styles/memory-aid.css
  - play/styles/mistakes.css
play/worker.js:
  - play/worker/pyodide.js
  - play/kept-games.js
  - play/worker/serve.js
compare/compare.js:
  - viewer/dom.js
  - compare/address.js
  - compare/filters.js
  - compare/side-by-side.js
  - compare/narrowing.js
  - compare/quiz.js
  - compare/start.js
compare/compare.css:
  - compare/styles/controls.css
  - compare/styles/tables.css
  - compare/styles/quiz.css
  - compare/styles/tree.css
cite/cite.js:
  - viewer/dom.js
  - clipboard.js
  - cite/dialog.js
rules/rules.js:
  - viewer/dom.js
  - rules/choice.js
  - rules/text.js
  - rules/form.js
  - rules/your-rules.js
  - rules/sheet.js
rules/rules.css:
  - rules/minute.css
  - rules/your-rules.css
  - rules/sheet.css
search/dialog.js:
  - viewer/dom.js
  - search/places.js
  - search/dialog.js
search/search.js:
  - viewer/dom.js
  - search/places.js
  - search/words.js
  - search/vocabulary.js
  - search/scores.js
  - search/finder.js
  - search/results.js
search/landing.js:
  - viewer/dom.js
  - reading/place.js
  - search/words.js
  - search/landing.js
# What every page loads. One file compresses better than several, and takes one request.
every-page.js:
  - site.js
  - search/dialog.js
  - cite/cite.js
  - viewer/viewer.js
  - reading/reading.js
every-page.css:
  - site.css
  - chrome.css
  - viewer/viewer.css
  - reading/reading.css
