"""Tells MkDocs about the site's languages, which are the folders of `locales/`."""

from collections.abc import Iterator
from typing import Any

import jinja2
from mkdocs_static_i18n.config import I18nPluginLanguage

from durak.model.text import DEFAULT_LANGUAGE, LANGUAGES, LOCALES, Message
from durak.site.content.faults import Fault

#: One of Material's files of translations, which gives nothing but the language's code.
_CODE_ONLY = '{% macro t(key) %}{{ "CODE" if key == "language" }}{% endmacro %}'


def configure_languages(i18n: Any) -> Iterator[Fault]:
    """Give the i18n plugin its list of languages, each with the site's name, description and copyright."""
    i18n.config.languages = []
    for lang in LANGUAGES:
        language = I18nPluginLanguage()
        language.load_dict(
            {
                "locale": lang,
                "default": lang == DEFAULT_LANGUAGE,
                "name": Message("site-config.language")[lang],
                "site_name": Message("site-config.name")[lang],
                "site_description": Message("site-config.description")[lang],
                "copyright": Message("site-config.copyright")[lang],
            }
        )
        failed, _ = language.validate()
        if failed:
            yield Fault(LOCALES / lang, 1, Message("build-bad-language-code", code=lang))
        i18n.config.languages.append(language)


def with_every_language(theme: jinja2.BaseLoader) -> jinja2.BaseLoader:
    """The theme's templates. For a language that Material lacks, its own few words are then in English."""
    stand_ins = {f"partials/languages/{lang}.html": _CODE_ONLY.replace("CODE", lang) for lang in LANGUAGES}
    return jinja2.ChoiceLoader([theme, jinja2.DictLoader(stand_ins)])
