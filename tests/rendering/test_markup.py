from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from harness_mini.rendering.markup import Html, join_html, render_html


@given(st.text(alphabet="<>&\"'/= ab;#"))
def test_a_value_stays_text_in_content_and_in_attributes(value):
    parser, tags, texts = HTMLParser(), [], []
    parser.handle_starttag, parser.handle_data = lambda *tag: tags.append(tag), texts.append
    parser.feed(render_html(t"<a href=\"{value}\" title='{value}'>{value}</a>"))
    assert tags == [("a", [("href", value), ("title", value)])]
    assert "".join(texts) == value


def test_markup_is_not_escaped_twice():
    item = t"<b>{'&'}</b>"
    assert join_html([item, render_html(item), "<"], Html("<br>")) == (
        "<b>&amp;</b><br><b>&amp;</b><br>&lt;"
    )


def test_conversions_and_format_specs_apply_before_escaping():
    assert render_html(t"{0.5:.0%} {'<'!r} {'\x1b'}") == "50% '&lt;' \\x1b"
