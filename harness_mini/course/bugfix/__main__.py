"""Keep a copy of the sample repository: python -m harness_mini.course.bugfix DIR"""

import shutil
import sys
from pathlib import Path

from harness_mini.course.bugfix.repository import create_repository

if len(sys.argv) != 2 or sys.argv[1].startswith("-") or Path(sys.argv[1]).exists():
    sys.exit("Name one directory that does not exist yet: python -m harness_mini.course.bugfix DIR")
shutil.copytree(create_repository(), sys.argv[1])
print(f"Start Claude Code in {sys.argv[1]}, and type /fix-issue 17")
