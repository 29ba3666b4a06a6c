# Each key is one shipped file, joined from the sources under it, in order. Paths are relative to this folder.
# A source is shipped only inside its bundle; any other script or style is shipped by itself. All are minified.
# A bundle's scripts run inside one function: they share their top-level names, and export through `window`.
# viewer/viewer.js and viewer/viewer.css are also what `durak.macros` gives to other people's sites.
viewer/viewer.js:
  - viewer/cards.js
  - viewer/table.js
  - viewer/viewer.js
  - viewer/ask.js
viewer/viewer.css:
  - viewer/viewer.css
  - viewer/ask.css
