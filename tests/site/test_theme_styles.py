"""Only what no page can match is taken out of Material's styles."""

import pytest

from durak.site.build.theme_styles import ThemeStyles


@pytest.mark.parametrize(
    ("styles", "kept"),
    [
        (".a .b{top:0}.a .gone{top:1px}p{top:2px}", ".a .b{top:0}p{top:2px}"),
        (".gone,.b:is(.a,.gone),a:not(.gone){top:0}", ".b:is(.a,.gone),a:not(.gone){top:0}"),
        ("@media print{.gone{top:0}}@media screen{.js .a{top:0}}", "@media screen{.js .a{top:0}}"),
        ("@keyframes k{0%{top:.5em}}", "@keyframes k{0%{top:.5em}}"),
        (
            ":root{--i:url('data:1');--j:url('data:2')}.gone{mask:var(--i)}.a{mask:var(--j)}",
            ':root{--j:url("data:2")}.a{mask:var(--j)}',
        ),
    ],
)
def test_a_rule_goes_only_if_it_needs_a_class_that_no_page_has(styles, kept):
    theme = ThemeStyles()
    theme.add_page('<p class="a">gone</p>')
    theme.add_page("<p id='gone' class='c b'>")
    assert theme.pruned(styles) == kept
