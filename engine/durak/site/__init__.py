"""The site: macros, the checks that keep its promise, and the viewer."""
