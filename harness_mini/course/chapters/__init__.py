"""One subpackage for each chapter: its scripts, fixtures, figures and lab checks."""

import sys

from harness_mini.i18n.language import SOURCE_LANGUAGE, get_language
lazy from harness_mini.course.display.cell_text import enable_cell_translation

if "IPython" in sys.modules and get_language() != SOURCE_LANGUAGE:
    enable_cell_translation()
