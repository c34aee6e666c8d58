import io
import json
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness_mini.cli import app, main
from harness_mini.measure.intervals import upper_bound

FINGERPRINT_OPTIONS = "--model m --prompt prompt.md"


@pytest.fixture(autouse=True)
def directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_cases(
        "run.csv", ["pay,flag,flag,"] * 59 + ["pay,pass,pass,"] * 40 + ["ship,pass,flag,flag"]
    )
    Path("prompt.md").write_text("Sort it.\n")


def write_cases(name, rows, header="id,kind,agent,human,truth"):
    lines = [header, *(f"c{number},{row}" for number, row in enumerate(rows))]
    Path(name).write_text("\n".join(lines))


def run_shadow(arguments):
    return CliRunner().invoke(app, ["shadow", *arguments.split()])


def fill_cells(name, verdict):
    sheet = Path(name)
    sheet.write_text(sheet.read_text().replace(",\n", f",{verdict}\n"))


def test_json_has_the_documented_keys():
    actual = json.loads(run_shadow("run.csv --json").stdout)
    pay = actual["kinds"]["pay"]
    assert (actual["agreement"], actual["always_pass_agreement"]) == (0.99, 0.4)
    assert (pay["problems"], pay["missed"], pay["verdict"]) == (59, 0, "release")
    assert pay["upper"] == pytest.approx(1 - 0.05 ** (1 / 59))
    assert actual["kinds"]["ship"]["verdict"] == "keep"


@pytest.mark.parametrize("option", ["--max-miss-rate 0.01", "--max-miss-rate pay=1%", "--looks 2"])
def test_stricter_options_prevent_the_release(option):
    result = run_shadow(f"run.csv {option}")
    assert "0 of 2 kinds" in result.stdout and "more problems" in result.stdout


def test_unsettled_passes_are_shown_as_possible_misses():
    write_cases("open.csv", ["pay,flag,flag"] * 60 + ["pay,pass,flag"] * 10, "id,kind,agent,human")
    output = run_shadow("open.csv").stdout
    assert "0 to 10" in output and f"{upper_bound(10, 70):.2%}" in output


@pytest.mark.parametrize("option", ["--draw out.csv", "--release out.json", "--html out.html"])
def test_failed_write_leaves_no_file_and_a_retry_succeeds(option):
    resource = pytest.importorskip("resource")
    limits, files = resource.getrlimit(resource.RLIMIT_FSIZE), set(Path().iterdir())
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        result = run_shadow(f"run.csv {option} {FINGERPRINT_OPTIONS}")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (result.exit_code, set(Path().iterdir())) == (1, files)
    assert run_shadow(f"run.csv {option} {FINGERPRINT_OPTIONS}").exit_code == 0


def test_custom_columns_and_verdict_words():
    write_cases("own.csv", ["pay,NG,NG,", "pay,OK,OK,"], header="id,kind,AI,human,truth")
    result = run_shadow("own.csv --column agent=AI --flag-word NG --pass-word OK --json")
    assert json.loads(result.stdout)["kinds"]["pay"]["problems"] == 1


def test_markup_and_control_characters_are_escaped():
    write_cases("odd.csv", ["[/b]<script>\x1b[2J,pass,flag,"])
    result = run_shadow("odd.csv --html page.html")
    page = Path("page.html").read_text()
    assert r"[/b]<script>\x1b[2J" in result.stdout and "'c0'" in result.stdout
    assert "&lt;script&gt;" in page
    assert not any(raw in page for raw in ("<script", "\x1b", "src=", "href="))


def test_ascii_terminal_gets_backslash_escapes(monkeypatch):
    write_cases("jp.csv", ["返金,pass,pass,"])
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii", "surrogateescape")  # as under LC_ALL=C
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(sys, "argv", ["harness-mini", "shadow", "jp.csv"])
    with pytest.raises(SystemExit, match="0"):
        main()
    assert rb"\u8fd4\u91d1" in terminal.buffer.getvalue()


def test_planning_needs_no_file():
    result = run_shadow("--plan --expected-miss-rate 1% --problem-rate 2%")
    assert "124 problems (about 6,200 cases) and allow 2 misses" in result.stdout


def test_rulings_on_a_drawn_sheet_reveal_shared_misses():
    assert "Wrote 10 cases" in run_shadow("run.csv --draw sheet.csv --draw-size 5").stdout
    fill_cells("sheet.csv", "flag")
    pay = json.loads(run_shadow("run.csv --rulings sheet.csv --json").stdout)["kinds"]["pay"]
    assert (pay["shared_misses"], pay["hidden_misses"], pay["verdict"]) == (5, 35, "keep")


def test_release_draw_and_check_workflow():
    assert run_shadow(f"run.csv --release r.json {FINGERPRINT_OPTIONS}").exit_code == 0
    write_cases("log.csv", ["pay,pass"] * 30 + ["ship,pass"] * 30, header="id,kind,agent")
    for name in ("good.csv", "bad.csv"):
        assert "Wrote 3 cases" in run_shadow(f"log.csv --check r.json --draw {name}").stdout

    def check(sheet):
        result = run_shadow(
            f"log.csv --check r.json --rulings {sheet} {FINGERPRINT_OPTIONS} --json"
        )
        return result.exit_code, json.loads(result.stdout)["kinds"]["pay"]["status"]

    assert check("good.csv") == (3, "unchecked")
    fill_cells("good.csv", "pass")
    fill_cells("bad.csv", "flag")
    Path("prompt.md").write_bytes(b"Sort it.\r\n")  # the same prompt, checked out on Windows
    assert (check("good.csv"), check("bad.csv")) == ((0, "stay"), (3, "revert"))
    Path("prompt.md").write_text("Sort it quickly.\n")
    assert check("good.csv") == (3, "void")


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("", "Give a FILE"),
        ("absent.csv", "absent.csv"),
        ("run.csv --max-miss-rate 5", "as 0.05 is for 5%"),
        ("run.csv --max-miss-rate low", "not a rate"),
        ("run.csv --column agent", "agent=AI"),
        ("run.csv --release r.json", "--model ID and --prompt FILE"),
        (f"run.csv --release run.csv {FINGERPRINT_OPTIONS}", "exists"),
        ("run.csv --draw run.csv", "exists"),
        ("run.csv --html run.csv", ".html"),
        ("run.csv --check r.json --max-miss-rate 0.5", "do not go together"),
    ],
)
def test_invalid_arguments_are_reported_and_the_input_is_unmodified(arguments, message):
    before = Path("run.csv").read_bytes()
    result = run_shadow(arguments)
    assert (result.exit_code, message in result.stderr) == (1, True)
    assert Path("run.csv").read_bytes() == before
