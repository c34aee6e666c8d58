"""Limits of `@path`. The scenarios in tests/conformance cover the usual cases."""

import pytest

from harness_mini import connect
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.mentions import MAX_MENTIONS
from harness_mini.models.script import Recorder


@pytest.fixture
def get_request_text(tmp_path):
    def run(prompt, files):
        project, recorder = tmp_path / "project", Recorder(lambda request: "Done.")
        project.mkdir(exist_ok=True)
        for name, text in files.items():
            (project / name).parent.mkdir(parents=True, exist_ok=True)
            (project / name).write_text(text)
        setup = assemble(Folder(project, tmp_path / "home", trusted=True))
        assert setup.agent(connect(script=recorder)).run(prompt).status == "done"
        return recorder.requests[0].text

    return run


def test_file_outside_the_workspace_needs_approval(get_request_text):
    text = get_request_text("See @../key.txt", {"../key.txt": "SECRET"})
    assert "SECRET" not in text and "could not be attached" in text


def test_command_output_is_not_searched(get_request_text):
    files = {".claude/commands/show.md": "!`cat a.txt`", "a.txt": "see @b.txt", "b.txt": "SECRET"}
    text = get_request_text("/show", files)
    assert "see @b.txt" in text and "SECRET" not in text


def test_attachments_are_limited(get_request_text):
    files = {f"{index}.txt": "CONTENT" for index in range(MAX_MENTIONS + 5)}
    text = get_request_text(" ".join(f"@{name}" for name in files), files)
    assert text.count("CONTENT") == MAX_MENTIONS


@pytest.mark.parametrize("word", ["@property", "@", "@.", "@a\0b", "@~\0", "@~x", "@" + "a" * 5000])
def test_other_words_stay_text(get_request_text, word):
    assert "The result of" not in get_request_text(f"Explain {word}", {})
