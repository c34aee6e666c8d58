import pandas as pd
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from harness_mini.course.authoring import notebooks as build
from harness_mini.course.authoring.isolation import NetworkAccessError, reject_remote_connections
from harness_mini.course.authoring.outputs import WIDGET_TYPE, mask_outputs, normalize_outputs
from harness_mini.course.authoring.sync import get_source
from harness_mini.course.display.nondeterminism import mark_nondeterministic

SAMPLE = """
LIMIT = 3

# Why it is a class.
@dataclass
class Counter:
    @property
    def full(self):
        return True  # always
"""
PROBE = """
import os, random, sys, warnings
from harness_mini.course.display.nondeterminism import mark_nondeterministic
print("took", mark_nondeterministic(random.random()), os.environ.get("HARNESS_MINI_BACKEND"))
print(os.environ.get("ANTHROPIC_API_KEY"), os.path.exists(os.path.expanduser("~/.claude")))
for attempt in (
    lambda: sys.audit("socket.getaddrinfo", "elsewhere.invalid", 443),  # announces, sends nothing
    lambda: warnings.warn("Glyph 26085 (日) missing from font(s) DejaVu Sans."),
):
    try:
        attempt()
    except BaseException as error:
        print(type(error).__name__)
"""


@pytest.fixture
def sample(tmp_path, monkeypatch):
    (tmp_path / "sync_sample.py").write_text(SAMPLE)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path / "sync_sample.py"


def mask_stream_output(text):
    return mask_outputs([new_output("stream", name="stdout", text=text)])


def mask_table_output(*values):
    frame = pd.DataFrame([values])
    data = {"text/plain": repr(frame), "text/html": frame._repr_html_()}
    return mask_outputs([new_output("display_data", data)])


def test_only_nondeterministic_values_are_masked():
    assert mask_stream_output(
        f"{mark_nondeterministic(1.5):8.1f} s, 3 calls"
    ) == mask_stream_output(f"{mark_nondeterministic(120.0)} s, 3 calls")
    assert mask_stream_output(f"{mark_nondeterministic(1.5)} s, 3 calls") != mask_stream_output(
        f"{mark_nondeterministic(1.5)} s, 4 calls"
    )
    assert mask_stream_output(repr([mark_nondeterministic("a\nb")])) == mask_stream_output(
        repr([mark_nondeterministic("c")])
    )
    assert (
        mask_table_output(mark_nondeterministic(1.5), 3)
        == mask_table_output(mark_nondeterministic(123456.0), 3)
        != mask_table_output(mark_nondeterministic(1.5), 4)
    )


def test_a_widgets_random_id_is_not_stored():
    [stored] = normalize_outputs(
        [new_output("display_data", {WIDGET_TYPE: {"model_id": "1"}, "text/plain": ""})]
    )
    assert (
        list(stored["data"]) == ["text/plain"] and "run this cell" in stored["data"]["text/plain"]
    )


def test_sync_takes_constants_classes_and_methods(sample):
    assert get_source("sync_sample:LIMIT, Counter") == SAMPLE.strip().replace("3\n", "3\n\n")
    assert get_source("sync_sample:Counter.full").startswith("@property\ndef full(self):")


@pytest.mark.parametrize("names", ["sync_sample:Counter.empty", "no_such_module:f", "sync_sample"])
def test_sync_names_what_it_cannot_find(sample, names):
    with pytest.raises(ValueError, match="A cell syncs"):
        get_source(names)


def test_a_change_in_the_package_makes_a_synced_cell_stale(sample):
    cells = [new_code_cell("x=1"), new_code_cell(metadata={"sync": "sync_sample:LIMIT"})]
    fresh = build.normalize_notebook(new_notebook(cells=cells))
    assert [cell.source for cell in fresh.cells] == [build.KERNEL_HINT + "x = 1", "LIMIT = 3"]
    assert build.normalize_notebook(fresh) == fresh
    sample.write_text("LIMIT = 4")
    assert build.normalize_notebook(fresh) != fresh


def test_a_build_is_isolated_repeatable_and_writes_the_lab(tmp_path, monkeypatch):
    (tmp_path / ".claude").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("HARNESS_MINI_BACKEND", "live")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "not-a-key")
    answer = new_markdown_cell("The answer.", metadata={"tags": ["solution"]})
    path = tmp_path / "solutions" / "00_probe.ipynb"
    build.write_notebook(new_notebook(cells=[new_code_cell(PROBE), answer]), path)

    build.build_notebook(path)
    first = path.read_bytes()
    build.build_notebook(path)

    assert path.read_bytes() == first
    [output] = build.read_notebook(path).cells[0].outputs
    assert output.text.split()[2:] == ["None", "None", "False", "NetworkAccessError", "UserWarning"]
    [only_cell] = build.read_notebook(tmp_path / "labs" / path.name).cells
    assert only_cell.outputs == []


def test_the_network_guard_allows_only_loopback():
    for address in [("127.0.0.1", 80), ("::1", 80, 0, 0), ("localhost", 80), "a-unix-socket"]:
        reject_remote_connections("socket.connect", (None, address))
    for host in ["192.0.2.1", "localhost.invalid"]:
        with pytest.raises(NetworkAccessError):
            reject_remote_connections("socket.connect", (None, (host, 80)))
