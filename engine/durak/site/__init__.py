"""The site. `build` runs MkDocs on `pages`, which are made from `content`; `host` serves the Play page."""
