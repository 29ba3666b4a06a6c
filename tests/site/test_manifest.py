"""Putting a finished site into a folder never harms a file that an earlier build did not write."""

import errno
import itertools
import os
import resource
from pathlib import Path

import pytest

from durak.site.build.manifest import MANIFEST, STAGING, FolderError, install


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def out(tmp_path):
    """A folder that holds a first build."""
    install(fill(tmp_path / "first", {"index.html": "1", "a/x.html": "1", "b/x.html": "1"}), tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def second(tmp_path):
    return fill(tmp_path / "second", {"index.html": "2", "c/x.html": "2"})


def test_a_rebuild_drops_its_own_stale_files_and_keeps_all_others(out, second):
    fill(out, {"CNAME": "mine", "a/notes.txt": "mine", ".git/HEAD": "mine"})
    install(second, out)
    mine = {"CNAME": "mine", "a/notes.txt": "mine", ".git/HEAD": "mine"}
    assert contents(out) == {"index.html": "2", "c/x.html": "2", **mine}
    assert not (out / "b").exists()


def test_a_folder_that_only_looks_like_a_site_is_refused(tmp_path, second):
    folder = fill(tmp_path / "other", {"index.html": "mine", "sitemap.xml": "mine"})
    with pytest.raises(FolderError, match="not a site that durak built"):
        install(second, folder)
    assert contents(folder) == {"index.html": "mine", "sitemap.xml": "mine"}


@pytest.mark.parametrize("name", ["c/x.html", "c", "c/x.html/deeper"])
def test_a_file_in_the_new_site_s_way_stops_it_before_anything_changes(out, second, name):
    before = contents(fill(out, {name: "mine"}))
    with pytest.raises(FolderError, match="in the site's way"):
        install(second, out)
    assert contents(out) == before


def test_nothing_is_deleted_through_a_symbolic_link(out, second, tmp_path):
    (out / "a").rename(tmp_path / "moved")
    (out / "a").symlink_to(tmp_path / "moved")
    install(second, out)
    assert contents(tmp_path / "moved") == {"x.html": "1"}


@pytest.mark.parametrize("text", ["", "[]", '{"files": 3}', '{"files": ["../second/index.html"]}'])
def test_a_damaged_manifest_is_refused(out, second, text):
    (out / MANIFEST).write_text(text)
    with pytest.raises(FolderError, match="damaged"):
        install(second, out)
    assert contents(second)["index.html"] == "2"


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_file_that_does_not_fit_leaves_the_old_site_as_it_was(out, second):
    fill(second, {"index.html": "2" * 5000})
    before, limits = everything(out), resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(OSError, match="too large"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
        try:
            install(second, out)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert everything(out) == before


@pytest.mark.parametrize("name", ["out", "not/there"])
@pytest.mark.parametrize("call", ["replace", "mkdir"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_whichever_step_fails_all_the_steps_before_it_are_undone(out, second, monkeypatch, name, call, error):
    home, real = out.parent, getattr(os, call)
    before = everything(home)
    for failing in itertools.count():
        calls = itertools.count(-failing)

        def fail_once(path, *rest, calls=calls):
            if not Path(path).is_dir() and next(calls) == 0:
                raise error
            real(path, *rest)

        monkeypatch.setattr(os, call, fail_once)
        try:
            install(second, home / name)
        except type(error) as raised:
            assert raised is error and everything(home) == before
        else:
            break
    assert failing > 1 and contents(home / name) == contents(second)


def test_what_a_killed_first_build_left_is_cleared_away(tmp_path, second):
    folder = fill(tmp_path / "out", {f"{STAGING}/new/index.html": "half"})
    install(second, folder)
    assert contents(folder) == contents(second)
