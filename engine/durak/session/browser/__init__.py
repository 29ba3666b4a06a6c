"""The engine's side of the Play page. It runs in a web worker, on Pyodide, and talks in JSON."""

from durak.session.browser.host import Host

__all__ = ["Host"]
