"""Extract the course's text, and build its translated editions. See docs/authoring.md.

markdown      the translatable segments of Markdown
python_code   those of the package's modules and of code cells
catalogs      update the .po files, and validate a translation
digest        tell when a translated notebook's outputs are stale
editions      write editions/LANGUAGE/
"""
