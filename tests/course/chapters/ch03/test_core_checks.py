import pytest

from harness_mini.course.my_harness.checking import check_chapter
from harness_mini.loader.harness import read_core_source


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("include_extras=True", "include_extras=False", "minimum of quantity"),
        ("dict(model.model_validate(input))", "model.model_validate(input).model_dump()", "Osaka"),
        ("if is_read_only else 1", "", "only Read is read-only"),
        ("[prepare(call) for call", "[lambda call=call: prepare(call)() for call", "1 Read"),
    ],
)
def test_a_plausible_mistake_is_reported(tmp_path, old, new, expected):
    source = read_core_source("tools")
    assert old in source
    (tmp_path / "tools.py").write_text(source.replace(old, new))
    report = check_chapter(tmp_path, 3).format()
    assert "failed" in report and expected in report
