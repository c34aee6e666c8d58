"""Chapter 14's simulated clock."""

import pytest

from harness_mini.course.chapters.ch14.daily_notes import generate_notes
from harness_mini.course.chapters.ch14.report_skill import run_skill


def test_a_model_without_a_latency_entry_is_refused_by_name():
    with pytest.raises(ValueError, match="Use: opus, sonnet, haiku"):
        run_skill("1. Say that you are done.", generate_notes(days=1), model="fable")
