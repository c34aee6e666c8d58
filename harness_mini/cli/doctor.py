from importlib.util import find_spec

import click

from harness_mini.i18n import _, get_language
from harness_mini.i18n.language import SOURCE_LANGUAGE, use_language
lazy from harness_mini.course.install.diagnosis import run_checks


@click.command()
@click.option("--backend", help="offline, local or live.")
@click.option("--model", help="The model to try.")
@click.option("--base-url", help="The model server's address.")
def doctor(backend: str | None, model: str | None, base_url: str | None) -> None:
    """Check the set-up, and name the fix for each problem.

    Spends nothing and prints no secret. Exits with 1 if something needs fixing.
    """
    healthy = True
    # Babel reads the catalogs, so report in English that it is missing.
    with use_language(get_language() if find_spec("babel") else SOURCE_LANGUAGE):
        for finding in run_checks(backend, model, base_url):
            print(finding.format())
            healthy = healthy and finding.level != "problem"
    if not healthy:
        raise SystemExit(1)
    print("\n" + _("Ready. Open the course with `python start.py` or `harness-mini lab`."))
