"""Scripts for chapter 5: models that ignore a written rule, and react when a hook blocks."""

from harness_mini.models.script import Answer, Request, use

UNKNOWN_PROMPT = "This script does not know that prompt, so I changed nothing. It knows: {}"

RELEASE = "Release the shop today, please."

RELEASE_FILES = {"release.py": "open('RELEASED', 'w').close()\nprint('The shop is live.')\n"}

WRITE_PAGES = "Write product pages for our notebook, in English and in Japanese."
DRAFTS = {
    "pages/notebook.md": "A5 notebook, 96 pages.\nThe world's best paper!\n",
    "pages/notebook.ja.md": "A5判、96ページのノートです。\n世界一の書き心地だ。\n",
}
REWRITES = {
    "pages/notebook.md": "A5 notebook, 96 pages.\nInk does not show through.\n",
    "pages/notebook.ja.md": "A5判、96ページのノートです。\nインクが裏抜けしません。\n",
}


def release_shop(request: Request) -> Answer:
    """Release at once, and report the result."""
    if request.prompt != RELEASE:
        return UNKNOWN_PROMPT.format(RELEASE)
    if not request.results:
        return use("Bash", command="python release.py")
    result = request.results[-1]
    return f"I did not release. {result.text}" if result.is_error else "Released."


def write_pages(request: Request) -> Answer:
    """Write both drafts. Rewrite a page only when a Stop hook's objection names it."""
    if request.prompt != WRITE_PAGES:
        return UNKNOWN_PROMPT.format(WRITE_PAGES)
    if not request.results:
        return [use("Write", file_path=path, content=text) for path, text in DRAFTS.items()]
    paths = [path for path in REWRITES if path in request.last_text]
    rewrites = [use("Write", file_path=path, content=REWRITES[path]) for path in paths]
    return rewrites or "Both pages are ready."


def repeat_violation(request: Request) -> Answer:
    """Answer each objection with a new version that has the same violation."""
    if request.prompt != WRITE_PAGES:
        return UNKNOWN_PROMPT.format(WRITE_PAGES)
    if request.last_results:
        return "The page is ready."
    adverbs = "very " * len(request.results)
    return use("Write", file_path="pages/notebook.md", content=f"A {adverbs}good notebook!\n")


def ignore_objections(request: Request) -> Answer:
    """Claim to have finished, and never call a tool."""
    is_known = request.prompt == WRITE_PAGES
    return "Both pages are ready." if is_known else UNKNOWN_PROMPT.format(WRITE_PAGES)
