import json

import pandas as pd
import pytest

from harness_mini.measure import shadow
from harness_mini.measure.fingerprint import compute_fingerprint

FINGERPRINT = compute_fingerprint(model="m", prompt="p", tools=None, data=None)


@pytest.fixture
def record(cases):
    run = pd.concat([cases(caught=59), cases("ship", caught=5)])
    return shadow.release(shadow.assess(run), FINGERPRINT)


def test_record_holds_only_released_kinds_and_is_not_overwritten(record, tmp_path):
    record.save(file := tmp_path / "release.json")
    assert (list(record.kinds), shadow.Release.load(file)) == (["pay"], record)
    with pytest.raises(FileExistsError):
        record.save(file)


@pytest.mark.parametrize("edit", [{"version": 2}, {"fingerprint": {}}, {"sampling_rate": 0}])
def test_invalid_or_newer_record_is_rejected(record, tmp_path, edit):
    (file := tmp_path / "r.json").write_text(json.dumps(record.model_dump(mode="json") | edit))
    with pytest.raises(ValueError, match=f"not a version 1 release record .{next(iter(edit))}"):
        shadow.Release.load(file)


def test_kind_in_doubt_gets_no_record(cases):
    with pytest.raises(ValueError, match="No kind has earned"):
        shadow.release(shadow.assess(cases(caught=200, shared=1, fine=999)), FINGERPRINT)


@pytest.mark.parametrize(
    "sample, status",
    [
        ({"caught": 5, "kind": "PAY"}, "stay"),
        ({"fine": 5}, "stay"),
        ({"caught": 19, "missed": 1}, "stay"),
        ({"caught": 18, "missed": 1}, "revert"),
        ({"caught": 50, "shared": 1, "fine": 9}, "revert"),
        ({"missed": 1, "disputed": 1}, "revert"),
        ({"caught": 50, "disputed": 1}, "unchecked"),
        ({"caught": 50, "kind": "ship"}, "unchecked"),
    ],
)
def test_check_status(record, cases, sample, status):
    assert shadow.check(record, cases(**sample), FINGERPRINT)["pay"].status == status


def test_revert_after_requires_that_many_misses(cases):
    record = shadow.release(shadow.assess(cases(caught=59)), FINGERPRINT, revert_after=2)
    actual = [shadow.check(record, cases(missed=n), FINGERPRINT)["pay"].status for n in (1, 2)]
    assert actual == ["stay", "revert"]


@pytest.mark.parametrize("part", FINGERPRINT)
def test_fingerprint_change_voids_the_release(record, cases, part):
    result = shadow.check(record, cases(caught=500), FINGERPRINT | {part: "new"})["pay"]
    assert (result.status, part in result.reason) == ("void", True)


def test_sheet_is_blind_shuffled_and_repeatable(cases):
    run = cases(disputed=30, fine=500, caught=50, missed=3)
    sheet = shadow.draw(run.replace("", None), size=10, seed=1)  # as pandas reads empty cells
    row_types = sheet["id"].str.extract(r"-(\D+)", expand=False)
    assert row_types.value_counts().to_dict() == {"disputed": 30, "fine": 10, "caught": 10}
    assert row_types[:25].nunique() == row_types[25:].nunique() == 3
    assert list(sheet.columns) == ["id", "kind", "truth"] and set(sheet["truth"]) == {""}
    assert sheet.equals(shadow.draw(run, 10, seed=1))
    assert set(sheet["id"]) != set(shadow.draw(run, 10, seed=2)["id"])


def test_formula_like_ids_are_escaped_and_round_trip(cases, tmp_path):
    run = cases("@SUM(A1)", disputed=5).assign(id=["=1+1", "'=1+1", "-7", "+a\x1b", "007"])
    shadow.save_sheet(shadow.draw(run), file := tmp_path / "sheet.csv")
    sheet = pd.read_csv(file, dtype=str)
    assert {cell[0] for cell in [*sheet["id"], *sheet["kind"]]} == {"'", "0"}
    assert set(shadow.with_rulings(run, sheet.assign(truth="Flag"))["truth"]) == {"flag"}
    with pytest.raises(FileExistsError):
        shadow.save_sheet(sheet, file)


@pytest.mark.parametrize("id, message", [("7", "no case has"), ("pay-missed0", "two different")])
def test_unknown_or_conflicting_ruling_is_rejected(cases, id, message):
    with pytest.raises(ValueError, match=message):
        shadow.with_rulings(cases(missed=1), pd.DataFrame({"id": [id], "truth": ["pass"]}))
