"""This release's version and date. The package's metadata takes the version from here; CITATION.cff repeats both."""

from datetime import date

VERSION = "0.2.0"
DATE = date(2026, 12, 25)
