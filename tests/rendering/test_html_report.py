import pytest

from harness_mini.rendering import html_report as html

HOSTILE = '<script>alert("x")</script>\x1b[2J\u202e'


def test_text_stays_text_in_every_part():
    page = html.render_page(
        HOSTILE,
        html.render_element("p", HOSTILE, html.render_badge(HOSTILE, "bad")),
        html.render_list([HOSTILE]),
        html.render_tiles({HOSTILE: HOSTILE}),
        html.render_table([HOSTILE], [[HOSTILE]]),
    )
    assert page.count("&lt;script&gt;") == 9
    assert not any(raw in page for raw in ("<script", "\x1b", "\u202e"))
    assert '<span class="badge bad">' in page


def test_a_page_never_replaces_another_kind_of_file(tmp_path):
    (file := tmp_path / "cases.csv").write_text("id")
    with pytest.raises(ValueError, match=r"End it with \.html"):
        html.save_page(file, "<p>")
    assert file.read_text() == "id"
