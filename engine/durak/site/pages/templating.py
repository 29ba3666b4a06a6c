"""What all the site's templates share: their Jinja environment, and `say`, which gives a message's words."""

import re
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from durak.language.catalog import catalog
from durak.model.text import LANGUAGES, Message


def new_environment(**options: Any) -> Environment:
    """An environment for the files in `templates/`. Render them with the variable `lang`."""
    environment = Environment(
        loader=PackageLoader("durak.site.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        **options,
    )
    environment.globals.update(say=say, languages=LANGUAGES)
    # Escaped letters would make a Russian page heavier, even compressed.
    environment.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False}
    return environment


@pass_context
def say(context: Context, message_id: str, /, lang: str | None = None, **values: object) -> str:
    """`{{ say("id", name=value) }}`: a message, in the template's `lang` unless another is given.

    A value that is markup, as `{% set %}…{% endset %}` makes, stays markup while the words round it
    are escaped. That is how a link stands inside a whole sentence.
    """
    markup = {f"\0{name}\0": value for name, value in values.items() if isinstance(value, Markup)}
    stand_ins = {key.strip("\0"): key for key in markup}
    words = Message(message_id, **values | stand_ins)[lang or context["lang"]]
    return (
        Markup().join(markup.get(part, part) for part in re.split(r"(\0\w+\0)", words)) if markup else words
    )


def attribute_words(message_id: str, lang: str) -> dict[str, str]:
    """Each attribute of a message with its words, as a table for a script."""
    return {name: Message(f"{message_id}.{name}")[lang] for name in catalog(lang).attributes(message_id)}
