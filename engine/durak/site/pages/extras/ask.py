"""The script and styles of the "your move" form."""

from durak.site.pages.extras import Extra

EXTRA = Extra(assets=lambda: ("assets/viewer/ask.css", "assets/viewer/ask.js"))
