"""How long the expert takes over a move of a two-player game in Chromium, and in this Python.

python scripts/benchmark_browser.py SITE [--game GAME] [--deals N] [--chromium PATH]

SITE is a built site. Its own worker is given each position of some seeded deals in which the second seat has a
choice, and is timed from the request to the answer. The same request is then timed here, in process time.
"""

import argparse
import json
import os
import shutil
import statistics
import threading
import time
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import sync_playwright

from durak.cli.arguments import positive
from durak.computer.players import computer_move
from durak.games import GAMES
from durak.session.browser import Host
from durak.session.session import Session
from durak.site.pages.referee import viewer_html

READER = {"lang": "en", "pages": {}, "key": "benchmark"}
MOVE = {"do": "computer", **READER}
START_WORKER = "() => { window.worker = new Worker('assets/play/worker.js', { type: 'module' }); }"
SECONDS_TO_ANSWER = """(request) => new Promise((resolve, reject) => {
  const start = performance.now();
  worker.onmessage = ({ data }) => {
    if (data.answer?.view) resolve((performance.now() - start) / 1000);
    else if (!('progress' in data)) reject(new Error(JSON.stringify(data)));
  };
  worker.postMessage({ id: 1, request });
})"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


def openings(game: str, deals: int) -> Iterator[dict[str, Any]]:
    """Requests that each open a game in which the expert is to choose."""
    for seed in range(deals):
        rng = Random(seed)
        session = Session.deal(GAMES[game].variant(2, {}), rng)
        while not session.state.over:
            if session.state.turn == 1 and len(session.state.legal_moves()) > 1:
                saved = session.replay_text(played_by=[0]).encode()
                yield {"do": "open", "bytes": list(saved), "level": "expert", **READER}
            session.play(computer_move(session.state, rng))


def native_seconds(host: Host, opening: dict[str, Any]) -> float:
    host.answer(json.dumps(opening))
    start = time.process_time()
    host.answer(json.dumps(MOVE))
    return time.process_time() - start


def measure(address: str, chromium: str | None, game: str, deals: int) -> tuple[list[float], list[float]]:
    host, in_browser, native = Host(viewer_html, Random(0)), [], []
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        print(f"Chromium {browser.version}")
        page = browser.new_page()
        page.goto(address)
        page.evaluate(START_WORKER)
        for opening in openings(game, deals):
            page.evaluate(SECONDS_TO_ANSWER, opening)
            in_browser.append(page.evaluate(SECONDS_TO_ANSWER, MOVE))
            native.append(native_seconds(host, opening))
    return in_browser, native


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the expert's move in Chromium.")
    parser.add_argument("site", type=Path, help="the folder that `durak build` wrote")
    for_two = [name for name, game in GAMES.items() if 2 in game.players]
    parser.add_argument(
        "--game", choices=for_two, metavar="GAME", default="podkidnoy", help="default: podkidnoy"
    )
    parser.add_argument("--deals", type=positive, default=4, help="default: 4")
    parser.add_argument("--chromium", default=os.environ.get("DURAK_CHROMIUM") or shutil.which("chromium"))
    args = parser.parse_args()
    if not (args.site / "assets/play/runtime.json").is_file():
        parser.error(f"{args.site} is not a site that was built with Pyodide")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=args.site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        in_browser, native = measure(address, args.chromium, args.game, args.deals)
        server.shutdown()
    print(f"{len(native)} moves; load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    for name, seconds in (("Chromium, by the clock", in_browser), ("native, process time", native)):
        print(f"{name}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")
    print(f"ratio of the medians: {statistics.median(in_browser) / statistics.median(native):.1f}")


if __name__ == "__main__":
    main()
