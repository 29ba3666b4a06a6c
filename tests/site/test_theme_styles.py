"""Only what no page can match is taken out of Material's styles."""

import pytest

from durak.site.build.theme_styles import ThemeStyles


@pytest.mark.parametrize(
    ("styles", "kept"),
    [
        (".a .b{top:0}.a .gone{top:1px}p{top:2px}", ".a .b{top:0}p{top:2px}"),
        (".gone,.b:is(.a,.gone),a:not(.gone){top:0}", ".b:is(.a,.gone),a:not(.gone){top:0}"),
        ("@media print{.gone{top:0}}@media screen{.js .a{top:0}}", "@media screen{.js .a{top:0}}"),
        ("[dir=ltr] p,[dir=rtl] p{top:0}", "[dir=ltr] p{top:0}"),
        (
            "[data-md-color-accent=red]{top:0}[data-md-color-scheme=slate]{top:1px}",
            "[data-md-color-scheme=slate]{top:1px}",
        ),
        ("@keyframes k{0%{top:.5em}}", "@keyframes k{0%{top:.5em}}"),
        (
            ":root{--i:url('data:1');--j:url('data:2')}.gone{mask:var(--i)}.a{mask:var(--j)}",
            ':root{--j:url("data:2")}.a{mask:var(--j)}',
        ),
    ],
)
def test_a_rule_goes_only_if_it_needs_a_class_or_a_setting_that_no_page_has(styles, kept):
    theme = ThemeStyles()
    theme.add_page('<p class="a">gone</p>')
    theme.add_page("<body dir='ltr' data-md-color-accent='custom'><p id='gone' class='c b'>")
    assert theme.pruned({"main": styles}) == {"main": kept}


def test_a_variable_stays_if_a_page_our_styles_or_another_sheet_read_it_however_indirectly():
    theme = ThemeStyles()
    theme.add_page('<p style="top:var(--page)">')
    sheets = {
        "main": "p{--page:1;--ours:2;--far:3;--only-for-unread:4;top:var(--near)}",
        "palette": "p{--unread:var(--only-for-unread);--near:var(--far)}",
    }
    assert theme.pruned(sheets, "a{--own:var(--ours);top:var(--own)}") == {
        "main": "p{--page:1;--ours:2;--far:3;top:var(--near)}",
        "palette": "p{--near:var(--far)}",
    }
