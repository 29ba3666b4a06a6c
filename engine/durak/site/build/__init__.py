"""Building the site: MkDocs, and the checks that keep its promise."""
