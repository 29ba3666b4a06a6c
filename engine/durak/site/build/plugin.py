"""The MkDocs plugin: sets up the languages, the menu and the theme, and stops a build that breaks the promise."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import jinja2
import mkdocs.utils
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import clean_directory, write_file
from mkdocs.utils.templates import TemplateContext

from durak.games import GAMES
from durak.language.catalog import MessageError, catalog
from durak.model.text import LANGUAGES, Message, Text
from durak.site.build import manifest, navigation
from durak.site.build.assets import Assets, is_source
from durak.site.build.checks import check_site, check_stated
from durak.site.build.dry_run import Outlines
from durak.site.build.example_checks import check_examples_shown
from durak.site.build.languages import configure_languages, with_every_language
from durak.site.build.links import Links
from durak.site.build.messages import check_messages
from durak.site.build.other_wordings import OtherWordings
from durak.site.build.page_text import PageText
from durak.site.build.search import SearchIndex
from durak.site.build.serving import LiveSite
from durak.site.build.theme_styles import ThemeStyles
from durak.site.content.faults import Fault, for_author, line_at, report, with_suggestion
from durak.site.content.outline import game_of
from durak.site.content.project import Project
from durak.site.pages import chrome
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import extras
from durak.sources import citations

DRAFT_VARIABLE = "DURAK_GAMES"
BEFORE_I18N, AFTER_I18N = 0, -200
DIRTY_FLAGS = {"--dirty", "--dirtyreload"}
#: Where no sitemap is made, MkDocs would copy its template as it stands.
UNUSED_IN_THEME = ("assets/javascripts/", "assets/images/favicon.png", "sitemap.xml")


class DurakConfig(base.Config):  # type: ignore[no-untyped-call]
    # Build a draft that has only these games. DURAK_GAMES=a,b does the same.
    games = config_options.Optional(config_options.ListOfItems(config_options.Type(str)))


class DurakPlugin(BasePlugin[DurakConfig]):  # type: ignore[no-untyped-call]
    """The i18n plugin builds the other languages from inside the first one's `on_post_build`, so every
    event here comes once for each language, and the first language's build is the last to finish."""

    def __init__(self) -> None:
        #: Set for a preview of this one page, which does without whatever takes the whole site to make or check.
        self.only_page: Path | None = None
        self._project: Project
        self._assets: Assets
        self._nav: list[Any]
        self._running = 0
        self._search = SearchIndex()
        self._wordings = OtherWordings()
        self._links = Links()
        self._theme_styles = ThemeStyles()
        self._foreign: set[str] | None = None

    @event_priority(BEFORE_I18N)
    def _start(self, config: MkDocsConfig) -> None:
        """Once for all the languages."""
        if self._running:
            return
        catalog.cache_clear()  # Under `serve`, the messages may have been edited.
        citations.forget()
        if not {"macros", "i18n"} <= config.plugins.keys():
            raise PluginError(for_author(Message("build-needs-plugins")))
        # MkDocs tells only `on_startup`, but it would keep a plugin that has one from each build to the next.
        if DIRTY_FLAGS.intersection(sys.argv):
            raise PluginError(for_author(Message("build-not-dirty")))
        if not config.site_url:  # A sitemap takes absolute addresses only.
            config.theme.static_templates.discard("sitemap.xml")
        self._nav = config.nav or []
        _stop(configure_languages(config.plugins["i18n"]))
        _stop(
            _in_config(config, f"{title}:", Message("build-no-nav-title", title=str(title)))
            for title in navigation.titles_without_words(self._nav)
        )
        root, docs = Path(config.config_file_path).parent, Path(config.docs_dir)
        self._project = Project(root, docs, self._games(config), deferred=True)
        self._assets = Assets(docs)
        _add_assets(config)

    @event_priority(AFTER_I18N)
    def _start_language(self, config: MkDocsConfig) -> None:
        if str(chrome.THEME) not in config.theme.dirs:
            config.theme.dirs.insert(0, str(chrome.THEME))
        chrome.translate_markdown(config.mdx_configs, config.theme["language"])
        macros: Any = config.plugins["macros"]
        macros.durak_project = self._project
        config.nav = navigation.expand(self._nav, self._project, config.theme["language"]) or None

    on_config = CombinedEvent(_start, _start_language)

    def _games(self, config: MkDocsConfig) -> list[str]:
        from_variable = os.environ.get(DRAFT_VARIABLE, "").replace(",", " ").split()
        named = from_variable or self.config.games
        for name in named or ():
            if name not in GAMES:
                cause = with_suggestion(Message("build-no-such-game", game=name), name, GAMES)
                if from_variable:
                    raise PluginError(f"{DRAFT_VARIABLE}: {for_author(cause)}")
                _stop([_in_config(config, name, cause)])
        return [game for game in GAMES if not named or game in named]

    def on_pre_build(self, config: MkDocsConfig) -> None:
        self._running += 1
        if self._running > 1:
            return
        project = self._project
        macros: Any = config.plugins["macros"]
        project.pages = Outlines(project.page_files(), macros.env, macros.variables)
        if self.only_page:
            page = project.pages[self.only_page]
            _stop([*page.faults, *check_examples_shown(project, page)])
        else:
            _stop([*self._assets.faults, *check_site(project)])

    def on_files(self, files: Files, config: MkDocsConfig) -> None:
        if self._foreign is None:
            self._foreign = manifest.files_in(Path(config.site_dir))  # What the cleaning has left.
        for file in files.documentation_pages():
            if game_of(Path(file.src_uri)) in self._project.left_out:
                files.remove(file)
        for file in list(files):
            if file.src_uri.startswith(UNUSED_IN_THEME) and file.src_dir in config.theme.dirs:
                files.remove(file)
            elif file.src_dir == config.docs_dir and is_source(file.src_uri):
                files.remove(file)  # `on_post_build` writes what is shipped in their place.

    def on_env(self, env: jinja2.Environment, config: MkDocsConfig, files: Files) -> None:
        assert env.loader is not None
        env.loader = with_every_language(env.loader)
        chrome.add_say(env, config.theme["language"])
        env.globals["menu_notes"] = chrome.menu_notes(config.theme["language"])

    def on_page_context(self, context: TemplateContext, page: Page, config: MkDocsConfig, nav: Any) -> None:
        lang = config.theme["language"]
        game = GAMES.get(game_of(Path(page.file.src_uri)) or "")
        text = PageText(page.content or "")
        heading = text.passages[0].title or str(page.title)
        self._search.add(lang, page, heading, text, game)
        page.content = chrome.wrap_tables(page.content or "")
        summary = game.summary[lang] if game else text.description
        # On the home pages i18n's own language links are absolute, which fails under a sub-path.
        versions = getattr(page.file, "alternates", {})
        outline = self._project.pages.get(Path(page.file.abs_src_path or ""))
        values: Any = context
        values.update(
            one_table=outline is not None and outline.one_table,
            heading=heading,
            has_rules=game is not None,
            has_options=bool(game and game.options),
            description=page.meta.get("description") or summary or config.site_description,
            home=("" if lang == LANGUAGES[0] else f"{lang}/")
            + ("" if config.use_directory_urls else "index.html"),
            translations=[
                {**link, "url": versions[link["lang"]].url}
                for link in getattr(config.extra, "alternate", ())
                if link["lang"] in versions
            ],
        )

    def on_post_page(self, output: str, page: Page, config: MkDocsConfig) -> str:
        output = self._project.fill_in(output)
        if page.file.abs_src_path:
            if outline := self._project.pages.get(Path(page.file.abs_src_path)):
                blocks = Blocks(self._project, outline, config.theme["language"], config.use_directory_urls)
                for extra in extras():
                    output = extra.finish(blocks, output)
            self._links.add(page.file.dest_uri, Path(page.file.abs_src_path), output)
        self._theme_styles.add_page(output)
        return self._wordings.take_from(page.file.dest_uri, output)

    def on_post_template(self, output_content: str, template_name: str, config: MkDocsConfig) -> None:
        self._theme_styles.add_page(output_content)

    @event_priority(AFTER_I18N)
    def on_post_build(self, config: MkDocsConfig) -> None:
        self._running -= 1
        if self._running:
            return
        site = Path(config.site_dir)
        _write(self._assets.files() | self._project.parts_files() | self._wordings.files, site)
        if self.only_page:
            return
        _write(self._search.files() | self._theme_styles.files(site), site)
        for extra in extras():
            _write(extra.files(self._project), site)
        files = manifest.files_in(site)
        manifest.write_manifest(site, files - (self._foreign or set()))
        broken = self._links.faults(files, self._project.excused())
        _stop([*check_stated(self._project, self._links.anchors), *broken])

    def on_build_error(self, error: Exception) -> None:
        # The i18n plugin turns this off for the later languages, and leaves it off if one of them fails.
        mkdocs.utils.clean_directory = clean_directory
        # The configuration needs messages, so a broken one can stop the build before any check has run.
        if isinstance(error, MessageError) and not self.only_page:
            _stop(check_messages())

    def on_serve(
        self, server: LiveReloadServer, config: MkDocsConfig, builder: Callable[[], None]
    ) -> LiveReloadServer:
        LiveSite(server, config, self._project.replays).attach()
        return server


def _add_assets(config: MkDocsConfig) -> None:
    for path in (path for extra in extras() for path in extra.assets()):
        if path.endswith(".css"):
            config.extra_css.append(path)
        else:
            script = config_options.ExtraScriptValue(path)
            script.defer = True
            config.extra_javascript.append(script)


def _write(files: Mapping[str, bytes], site: Path) -> None:
    for name, content in files.items():
        write_file(content, str(site / name))


def _in_config(config: MkDocsConfig, written: str, cause: Text) -> Fault:
    path = Path(config.config_file_path)
    text = path.read_text(encoding="utf-8")
    return Fault(path, line_at(text, text.find(written)), cause)


def _stop(faults: Iterable[Fault]) -> None:
    if found := list(faults):
        raise PluginError(report(found))
