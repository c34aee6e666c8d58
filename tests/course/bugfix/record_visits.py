"""Record what a learner without a browser is shown: python -m tests.course.bugfix.record_visits"""

import json
import shutil

from harness_mini import connect
from harness_mini.course.bugfix import recordings
from harness_mini.course.bugfix.flow import BugFix
from harness_mini.course.scripts.evaluator import team


def reject_first_result(gate):
    """Answer the gates as chapter 13 does: reject the result once, then approve."""
    if gate.name == "result" and "from $50" not in gate.visit.text:
        return 'Say why: "Free shipping from $50".'
    return True


class RecordingBugFix(BugFix):
    def use_browser(self, path: str, fill: dict[str, str], click: list[str]) -> str:
        text = super().use_browser(path, fill, click)
        file = recordings.get_recording_path(self.repository, path, fill, click)
        file.write_text(json.dumps({"version": 1, "text": text}) + "\n")
        file.with_suffix(".png").write_bytes(self.visits[-1].png)
        return text


if __name__ == "__main__":
    assert recordings.has_browser(), recordings.INSTALL_HINT
    shutil.rmtree(recordings.RECORDINGS_DIRECTORY, ignore_errors=True)
    recordings.RECORDINGS_DIRECTORY.mkdir()
    print(RecordingBugFix(connect(script=team()), reject_first_result).run(17).status)
