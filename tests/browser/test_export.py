import pytest

from harness_mini.course.install.website.site import export_course

LIST_NARROW_CELLS = """[...document.querySelectorAll("td, th")]
    .filter(cell => cell.innerText.length > 30 && cell.checkVisibility() && cell.offsetWidth < 130)
    .map(cell => cell.innerText)"""
GET_SMALLEST_FIGURE_SCALE = """Math.min(1, ...[...document.querySelectorAll(".output > img")]
    .map(image => image.width / image.getAttribute("width")))"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    directory = tmp_path_factory.mktemp("site")
    export_course(directory)
    return directory


def test_the_exported_course_reads_with_no_network(jupyterlab, site):
    page, external_requests = jupyterlab.browser.new_page(offline=True), []
    page.on(
        "request", lambda sent: sent.url.startswith("file:") or external_requests.append(sent.url)
    )
    page.on(
        "console", lambda message: external_requests.append(message.text)
    )  # A blocked fetch is logged.
    page.goto((site / "index.html").as_uri())
    page.locator("a[href^='chapters/01']").click()
    page.get_by_role("link", name="Next →").click()
    page.wait_for_url("**/chapters/02_agent_loop.html")
    assert page.evaluate(
        "document.images.length && [...document.images].every(i => i.naturalWidth)"
    )
    page.locator("nav").get_by_role("link", name="Lab").click()
    page.get_by_text("Hint 1").first.click()
    assert page.locator("details[open] p").is_visible()
    page.close()
    assert external_requests == []


def test_exported_chapters_are_readable_at_390_pixels(jupyterlab, site):
    with jupyterlab.browser.new_page(viewport={"width": 390, "height": 800}) as page:
        for path in sorted(site.glob("chapters/*.html")):
            page.goto(path.as_uri())
            widths = page.locator(".output [style*='min-width:0']:visible").evaluate_all(
                "elements => elements.map(element => element.offsetWidth)"
            )
            assert min(widths, default=390) >= 240, path.name
            assert page.evaluate("document.documentElement.scrollWidth") <= 390, path.name
            assert page.evaluate(LIST_NARROW_CELLS) == [], path.name
            assert page.evaluate(GET_SMALLEST_FIGURE_SCALE) > 0.6, path.name
