"""The list of files that a build wrote, which lets the next build replace them and nothing else."""

import json
import shutil
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from durak.model.errors import DurakError
from durak.model.text import Message

MANIFEST = ".durak-site.json"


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
        if any(folder.iterdir()):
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
    """Make `folder` hold the finished `site` in place of the one built before, keeping all other files."""
    old, new = built_files(folder), files_in(site)
    for name in sorted(new):
        if obstacle := _obstacle(folder, name, old):
            raise FolderError(Message("build-file-in-the-way", path=str(obstacle)))
    folder.mkdir(parents=True, exist_ok=True)
    write_manifest(folder, old | new)  # If the copying is cut short, the next build still knows its own.
    for name in old - new:
        _remove(folder, name)
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    write_manifest(folder, new)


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


def _remove(folder: Path, name: str) -> None:
    """Delete a file that the site no longer has, and the folders that this leaves empty."""
    if _obstacle(folder, name, {name}):
        return
    (folder / name).unlink(missing_ok=True)
    for parent in _parents(folder, name):
        if parent.is_dir() and not any(parent.iterdir()):
            parent.rmdir()
