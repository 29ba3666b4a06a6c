"""`say`, through which templates get their words."""

from durak.site.pages.templating import new_environment


def rendered(source, **values):
    return new_environment().from_string(source).render(lang="ru", **values)


def test_a_message_is_said_in_the_template_s_language_unless_another_is_named():
    assert rendered('{{ say("list-or", rest=1, last=2) }}') == "1 или 2"
    assert rendered('{{ say("list-or", lang="en", rest=1, last=2) }}') == "1 or 2"


def test_text_is_escaped_and_the_template_s_own_markup_is_not():
    source = '{% set link %}<a>{{ text }}</a>{% endset %}{{ say("list-or", rest=text, last=link) }}'
    assert rendered(source, text="<b>") == "&lt;b&gt; или <a>&lt;b&gt;</a>"
