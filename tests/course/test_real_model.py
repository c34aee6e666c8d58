import re
import socket

import pytest

from harness_mini.course import real_model
from harness_mini.course.install.copying import list_course_files


def test_the_offline_instructions_link_to_pages_in_the_copy():
    links = re.findall(r"\]\(\.\./(.*?)\)", real_model.format_offline_instructions())
    assert links and set(links) <= set(list_course_files())


def test_a_missing_server_gives_one_sentence(monkeypatch, capsys):
    with socket.socket() as bound:  # It does not listen, so a connection is refused.
        bound.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HARNESS_MINI_BACKEND", "local")
        monkeypatch.setenv("HARNESS_MINI_BASE_URL", f"http://127.0.0.1:{bound.getsockname()[1]}")
        assert real_model.run_with_real_model("Hello") is None
    [line] = capsys.readouterr().out.splitlines()
    assert line.startswith("Skipped: No local model answered") and "harness-mini ollama" in line


@pytest.mark.parametrize(
    ("backend", "expected"), [("live", "ANTHROPIC_API_KEY"), ("lcoal", "Unknown backend")]
)
def test_a_missing_key_or_unknown_backend_gives_one_line(monkeypatch, capsys, backend, expected):
    monkeypatch.setenv("HARNESS_MINI_BACKEND", backend)
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    assert real_model.get_configured_client() is None
    [line] = capsys.readouterr().out.splitlines()
    assert expected in line
