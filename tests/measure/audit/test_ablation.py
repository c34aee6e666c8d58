import pytest

from harness_mini import connect
from harness_mini.course.chapters.ch17.project import create_shipping_tasks
from harness_mini.course.chapters.ch17.scripts import quote_shipping
from harness_mini.measure.audit import audit, remove_each
from harness_mini.measure.audit.ablation import classify_effect, format_instructions_without
from harness_mini.measure.intervals import Estimate


@pytest.mark.parametrize(
    ("change", "solved", "expected"),
    [
        ((-0.2, -0.3, -0.1), 40, "needed"),
        ((0.2, 0.1, 0.3), 40, "harmful"),
        ((0, -0.09, 0.09), 36, "not needed here"),
        ((0, -0.15, 0.15), 400, "cannot tell"),
        ((0.1, 0, 0.3), 3, "cannot tell"),  # a few tasks can resample to no loss at all
        ((0, -0.01, 0.01), 0, "cannot tell"),  # everything fails, with it or without
    ],
)
def test_effect_classification(change, solved, expected):
    assert classify_effect(Estimate(*change), solved, tolerance=0.1) == expected


def test_exactly_one_instruction_is_removed(project):
    files = {"CLAUDE.md": "<!-- c -->\n# H\n- One\n  line\n- Two @b.md", "b.md": "Three"}
    result = audit(project(files))
    all_instructions = format_instructions_without(result, None)
    assert all_instructions == result.config.setup.memory.instructions
    assert format_instructions_without(result, result.items[0]) == all_instructions.replace(
        "- One\n  line\n", ""
    )


def test_offline_backend_requires_simulated(project):
    result, client = audit(project({"CLAUDE.md": "In cents."})), connect(script=quote_shipping)
    with pytest.raises(ValueError, match="needs a real model"):
        remove_each(result, create_shipping_tasks(1), client)
    with pytest.raises(ValueError, match="CLAUDE.md:9"):
        remove_each(result, create_shipping_tasks(1), client, only=["CLAUDE.md:9"], simulated=True)
    [effect] = remove_each(
        result, create_shipping_tasks(1), client, 1, progress=False, simulated=True
    )
    assert (effect.evidence, effect.change.value) == ("simulated", -1)
