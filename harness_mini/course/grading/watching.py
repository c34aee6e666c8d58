"""Keep the page of `grade --watch` up to date."""

import time
from collections.abc import Callable
from pathlib import Path

from harness_mini.course.grading.progress_page import GENERATOR_TAG, render_progress_page
from harness_mini.course.grading.roster import create_patterns, list_learners
from harness_mini.course.grading.saved_scores import ScoreReader
from harness_mini.course.grading.submissions import LabTemplate
from harness_mini.i18n import _
from harness_mini.rendering.html_report import save_page

POLL_SECONDS = 1


class ClassWatcher:
    """Writes the progress of the learners in `paths` to `page_path`."""

    def __init__(self, paths: list[Path], labs: list[LabTemplate], page_path: Path) -> None:
        if page_path.is_file() and GENERATOR_TAG.encode() not in page_path.read_bytes():
            raise ValueError(
                _(t"{page_path} exists and is not a page of this command. Give --html a new name.")
            )
        self.patterns = create_patterns(paths)
        self.reader = ScoreReader(labs)
        self.page_path = page_path

    def refresh_page(self, *, is_live: bool = True) -> None:
        learners = list_learners(self.patterns)
        progress = {name: self.reader.read_submissions(path) for name, path in learners.items()}
        page = render_progress_page(progress, self.reader.titles, is_live=is_live)
        save_page(self.page_path, page)

    def refresh_until_interrupted(self, on_error: Callable[[OSError], object]) -> None:
        """Retry a failed write, as when Windows locks a page that is being read. Report it once."""
        is_failing = False
        try:
            while True:
                time.sleep(POLL_SECONDS)
                try:
                    self.refresh_page()
                    is_failing = False
                except OSError as error:
                    if not is_failing:
                        on_error(error)
                    is_failing = True
        except KeyboardInterrupt:
            self.refresh_page(is_live=False)
