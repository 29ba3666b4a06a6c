"""The list of files that a build wrote, which lets the next build replace them and nothing else."""

import json
import shutil
from collections.abc import Collection
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath

from durak.model.errors import DurakError
from durak.model.text import Message

MANIFEST = ".durak-site.json"
#: Inside the site's folder while it is being replaced.
STAGING = ".durak-staging"


class FolderError(DurakError):
    """The site cannot go into a folder without harm to something that is there."""


def files_in(folder: Path) -> set[str]:
    """Every file under `folder` but the manifest, as relative POSIX paths."""
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} - {MANIFEST}


def write_manifest(folder: Path, files: Collection[str]) -> None:
    draft = folder / f"{MANIFEST}.new"
    draft.write_text(json.dumps({"files": sorted(files)}, indent=1) + "\n", encoding="utf-8")
    draft.replace(folder / MANIFEST)


def built_files(folder: Path) -> set[str]:
    """The files that an earlier build put in `folder`. Refuses a folder that is neither a site nor empty."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise FolderError(Message("build-folder-is-file", folder=str(folder)))
    manifest = folder / MANIFEST
    if not manifest.is_file():
        if any(path.name != STAGING for path in folder.iterdir()):
            raise FolderError(Message("build-folder-foreign", folder=str(folder)))
        return set()
    try:
        files = json.loads(manifest.read_text(encoding="utf-8"))["files"]
    except (ValueError, KeyError, TypeError):
        files = None
    if not isinstance(files, list) or not all(_stays_inside(name) for name in files):
        raise FolderError(Message("build-manifest-damaged", path=str(manifest)))
    return set(files)


def install(site: Path, folder: Path) -> None:
    """Make `folder` hold the finished `site` in place of the one built before, keeping all other files.

    It is done whole or not at all. Everything is first written beside the old site, on the same disk. Then files are
    only renamed, and each step is undone if a later one fails or is interrupted.
    """
    old, new = built_files(folder), files_in(site)
    for name in sorted(new):
        if obstacle := _obstacle(folder, name, old):
            raise FolderError(Message("build-file-in-the-way", path=str(obstacle)))
    ours = {name for name in old if (folder / name).is_file() and not _obstacle(folder, name, old)}
    staging = folder / STAGING
    shutil.rmtree(staging, ignore_errors=True)  # A build that was killed has left it.
    with ExitStack() as undo:
        _make_folder(folder, undo)
        staging.mkdir()
        undo.callback(shutil.rmtree, staging, ignore_errors=True)
        for name in new:
            (staging / "new" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(site / name, staging / "new" / name)
        write_manifest(staging / "new", new)
        _claim(folder, old | new, undo)
        for name in sorted(ours | new):
            if name in ours:
                _move(folder / name, staging / "old" / name, undo)
            if name in new:
                _move(staging / "new" / name, folder / name, undo)
        (staging / "new" / MANIFEST).replace(folder / MANIFEST)
        undo.pop_all()
    shutil.rmtree(staging, ignore_errors=True)
    for name in ours - new:
        for parent in _parents(folder, name):
            with suppress(OSError):  # It is not empty.
                parent.rmdir()


def _claim(folder: Path, files: Collection[str], undo: ExitStack) -> None:
    """List the files of both sites, so that the next build knows its own even if this one is killed."""
    manifest, staging = folder / MANIFEST, folder / STAGING
    write_manifest(staging, files)
    if manifest.exists():
        kept = shutil.copyfile(manifest, staging / "old.json")
        undo.callback(kept.replace, manifest)
    else:
        undo.callback(manifest.unlink, missing_ok=True)
    (staging / MANIFEST).replace(manifest)


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    _make_folder(target.parent, undo)
    undo.callback(lambda: source.exists() or target.replace(source))  # Ctrl+C may come just after the move.
    source.replace(target)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)


def _stays_inside(name: object) -> bool:
    return isinstance(name, str) and bool(name) and not Path(name).anchor and ".." not in Path(name).parts


def _parents(folder: Path, name: str) -> list[Path]:
    """The folders between a file and `folder`, innermost first."""
    return [folder / parent for parent in PurePosixPath(name).parents[:-1]]


def _obstacle(folder: Path, name: str, old: Collection[str]) -> Path | None:
    """Whatever is not ours and would be overwritten, or written through, by the file `name`."""
    path = folder / name
    if path.is_symlink() or path.is_dir() or (path.exists() and name not in old):
        return path
    return next((step for step in _parents(folder, name) if step.is_symlink() or step.is_file()), None)
