"""Building the site: MkDocs, the project's sources, and the checks that keep its promise."""
