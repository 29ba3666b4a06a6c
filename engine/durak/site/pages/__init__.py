"""What stands on the pages: macros, templates and the theme."""
