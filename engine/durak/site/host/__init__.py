"""The engine's side of the Play page. It runs in a web worker, on Pyodide, and talks in JSON."""

from durak.site.host.requests import Host

__all__ = ["Host"]
