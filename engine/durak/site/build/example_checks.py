"""Every replay is on a page, and holds under the rules of each page that shows it."""

from collections.abc import Iterator

from durak.model.text import DEFAULT_LANGUAGE, Message, Text
from durak.site.content.examples import Example, read_example
from durak.site.content.faults import Fault, display_path, in_macro, macro_call, with_suggestion
from durak.site.content.outline import Outline, Shown
from durak.site.content.project import Project


def check_replays(project: Project) -> Iterator[Fault]:
    """The faults of the files themselves, each under its own game's rules."""
    used = {shown.key for shown in project.all_shown()}
    unread = {page.game for page in project.pages.values() if not page.complete}
    for path in project.replay_files:
        key = project.key(path)
        folder, _, name = key.partition("/")
        if folder in project.left_out:
            continue
        example = read_example(path)
        if isinstance(example, Fault):
            yield example
        else:
            yield from example.faults()
            if folder != example.game.id:
                yield Fault(path, 1, Message("build-replay-misplaced", game=example.game.id))
                continue
        if project.replay_paths[key] != path:
            yield Fault(path, 1, Message("build-replay-name-taken", path=project.replay_paths[key].name))
        elif key not in used and not unread & {folder, None} and not _on_left_out_page(project, key):
            yield Fault(
                path, 1, Message("build-replay-on-no-page", call=macro_call("example", name), game=folder)
            )


def _on_left_out_page(project: Project, key: str) -> bool:
    """A draft has no outline of the page of a game that it leaves out, so it searches the page's text."""
    pages = (project.game_page(game, DEFAULT_LANGUAGE) for game in project.left_out)
    return any(key.encode() in page.read_bytes() for page in pages if page.is_file())


def check_addresses(project: Project) -> Iterator[Fault]:
    """Each `?from=` address stands for one replay: the file of that name, or else the first shown under it."""
    owners = {key: key for key in project.replay_paths}
    for page in project.pages.values():
        for shown in page.examples.values():
            if (owner := owners.setdefault(shown.address, shown.key)) != shown.key and shown.borrowed:
                cause = Message("build-address-taken", address=shown.address, other=owner)
                yield Fault(page.path, shown.line, in_macro("example", cause))


def check_examples_shown(project: Project, page: Outline) -> Iterator[Fault]:
    for shown in page.examples.values():
        if shown.game in project.left_out:
            continue
        if cause := _misuse(project, shown):
            yield Fault(page.path, shown.line, in_macro("example", cause))
            continue
        example = project.example(shown)
        if isinstance(fault := example if isinstance(example, Fault) else example.asked(shown.ask), Fault):
            yield _with_page(fault, page, shown) if shown.borrowed else fault


def _misuse(project: Project, shown: Shown) -> Text | None:
    if shown.key not in project.replay_paths:
        cause = Message("build-no-such-replay", example=shown.key)
        return with_suggestion(cause, shown.key, project.replay_paths)
    example = project.example(shown)
    if shown.ask is not None and isinstance(example, Example) and not example.can_ask(shown.ask):
        seats = ", ".join(example.seats)
        return Message("build-seat-never-moves", seat=shown.ask, example=shown.key, seats=seats)
    return None


def _with_page(fault: Fault, page: Outline, shown: Shown) -> Fault:
    """A borrowed replay's fault, which names the page unless the replay has it under its own rules too."""
    if fault == read_example(fault.path):
        return fault
    place = f"{display_path(page.path)}:{shown.line}"
    cause = Message("build-replay-false-on-page", game=shown.game, place=place, cause=fault.cause)
    return Fault(fault.path, fault.line, cause)
