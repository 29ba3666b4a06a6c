"""What all tests share: their markers, and the whole site, built once for a run and served on this machine."""

import contextlib
import fcntl
import functools
import http.server
import os
import subprocess
import sys
import threading

import pytest

#: A test that uses one of these fixtures, even through another, gets the marker.
MARKER_OF_FIXTURE = {"browser": "browser", "site_dir": "build", "installed": "slow"}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


def pytest_itemcollected(item):
    for fixture, marker in MARKER_OF_FIXTURE.items():
        if fixture in item.fixturenames:
            item.add_marker(marker)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and not hasattr(report, "wasxfail") and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"This run may skip nothing. {report.longrepr[2]}"
    return report


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The built site. The first xdist worker to ask builds it, and the others wait for it."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    site, failure = shared / "built" / "site", shared / "build-failure.txt"
    with (shared / "build.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not site.exists() and not failure.exists():
            command = [sys.executable, "-m", "durak", "build", site]
            built = subprocess.run(command, capture_output=True, text=True)
            if built.returncode:
                failure.write_text(built.stdout + built.stderr)
    if failure.exists():
        pytest.fail(f"The site does not build:\n{failure.read_text()}", pytrace=False)
    return site


@pytest.fixture(scope="session")
def serve():
    """Gives a folder an address, with its final slash. It is under a sub-path, as on GitHub Pages."""
    with contextlib.ExitStack() as servers:

        def address_of(site):
            handler = functools.partial(QuietHandler, directory=site.parent)
            server = servers.enter_context(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}/{site.name}/"

        yield address_of


@pytest.fixture(scope="session")
def site_url(site_dir, serve):
    return serve(site_dir)
