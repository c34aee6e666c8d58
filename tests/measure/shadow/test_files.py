import io

import openpyxl
import pandas as pd
import pytest

from harness_mini.measure.shadow import Layout, assess, load_cases

CLEAN = """\
id,kind,agent,human,truth
1,pay,flag,flag,
2,pay,pass,flag,flag
3,ship,flag,pass,pass
4,ship,pass,flag,
"""


@pytest.fixture
def save_csv(tmp_path):
    def save(text, encoding="utf-8"):
        (file := tmp_path / "cases.csv").write_bytes(text.encode(encoding))
        return file

    return save


@pytest.mark.parametrize(
    "text, encoding",
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN.replace("\n", "\r"), "utf-8"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "utf-8"),
        ("判定, 3月\n\n" + CLEAN + ",,,,\n\n", "cp932"),
        (CLEAN.replace(",", " , ").replace("flag", "FLAG").replace("id", "ID"), "utf-8"),
        (CLEAN.replace("1,pay", "1,\u3000Pay").replace("pass", "ｐａｓｓ"), "cp932"),
        (CLEAN.replace(",\n", "\n"), "utf-8"),
        (CLEAN.replace("2,pay", "2,pay."), "utf-8"),
        (CLEAN.replace("\n", ',"a, ""b""\nc"\n'), "utf-8"),
        (CLEAN.replace("\n", "," + "x" * 140_000 + "\n"), "utf-8"),
    ],
    ids=range(11),
)
def test_csv_dialects_and_encodings(save_csv, text, encoding):
    assert assess(save_csv(text, encoding)) == assess(save_csv(CLEAN))


@pytest.mark.parametrize(
    "kind, encoding",
    [(kind, "cp932") for kind in ["返金", "配送", "個人情報", "クレーム", "請求①", "○", "×", "A社"]]
    + [(kind, "cp1252") for kind in ["café", "Rückgabe", "sécurité", "£5", "it’s", "l’été"]]
    + [(kind, "utf-8") for kind in ["£5", "café ☕", "NA", "null"]],
)
def test_kind_keeps_its_name_in_any_encoding(save_csv, kind, encoding):
    assert kind.replace("①", "1") in assess(save_csv(CLEAN.replace("pay", kind), encoding)).kinds


def test_table_without_a_truth_column_has_no_rulings(save_csv):
    file = save_csv("id,kind,agent,human,note\n1,pay,flag,flag,ok\n2,pay,pass,flag,\n")
    for source in (file, pd.read_csv(file)):
        assert assess(source).kinds["pay"].unsettled == ["2"]
    with pytest.raises(ValueError, match="No column is named 'ruling'"):
        assess(file, layout=Layout({"truth": "ruling"}))


@pytest.mark.parametrize("cell", ["AZ1048576", "XFD5000"])
def test_distant_cell_is_rejected_before_the_sheet_is_loaded(tmp_path, cell):
    workbook = openpyxl.Workbook()
    for line in CLEAN.splitlines():
        workbook.active.append(line.split(","))
    workbook.create_sheet("Empty")
    workbook.active[cell].number_format = "0.00"  # formatting alone is harmless
    workbook.save(file := tmp_path / "cases.xlsx")
    assert assess(file).cases == 4
    workbook.active[cell] = "x"
    workbook.save(file)
    with pytest.raises(ValueError, match=f"extends to {cell}"):
        assess(file)


def test_custom_layout(save_csv):
    text = CLEAN.replace("agent", "판정").replace("flag", "NG").replace("pass", "○")
    layout = Layout({"agent": "판정"}, ["ng"], ["○"], encoding="cp949")
    assert assess(save_csv(text, "cp949"), layout=layout) == assess(save_csv(CLEAN))


def test_dataframe_gives_the_same_result_and_is_not_mutated(save_csv):
    frame = pd.read_csv(io.StringIO(CLEAN))
    before = frame.copy()
    for same in (frame, frame.convert_dtypes(), frame.astype("category"), frame.set_index("id")):
        assert assess(same) == assess(save_csv(CLEAN))
    pd.testing.assert_frame_equal(frame, before)


def test_workbook_is_searched_for_its_table(save_csv, tmp_path):
    book, file = openpyxl.Workbook(), tmp_path / "cases.xlsx"
    book.active.append(["Read me"])
    sheet = book.create_sheet("March")
    for row in [["Verdicts"], [], *(line.split(",") for line in CLEAN.splitlines())]:
        sheet.append([None, *(int(cell) if cell.isdigit() else cell or None for cell in row)])
    book.save(file)
    assert assess(file) == assess(save_csv(CLEAN))
    assert list(load_cases(file).index) == [4, 5, 6, 7]

    book.copy_worksheet(sheet)
    book.save(file)
    with pytest.raises(ValueError, match="Several sheets.*--sheet"):
        assess(file)
    assert assess(file, layout=Layout(sheet="March")) == assess(save_csv(CLEAN))

    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(ValueError, match="cannot be opened"):
        assess(file)


@pytest.mark.parametrize(
    "text, message",
    [
        (CLEAN + "5,pay,maybe,flag,\n", "'maybe' in the agent column, row 6"),
        (CLEAN + "5,pay,flag,flag,N/A\n", "'N/A' in the truth column, row 6"),
        (CLEAN + " 2,ship,pass,flag,flag\n", "'2' is repeated: see rows 3, 6"),
        (CLEAN + ",pay,flag,flag,\n", "no id in row 6"),
        (CLEAN + "Total,,,,\n", "no kind in row 6"),
        (CLEAN + "5,pay,pass,pass,,flag\n", "Row 6 has more cells"),
        (CLEAN.replace("2,pay", '2,"pay'), "Row 3 has a stray quotation mark"),
        (CLEAN.replace("truth", "ruling"), "No column is named 'truth'.*'ruling'"),
        (CLEAN.replace("human", "person"), "No column is named 'human'"),
        (CLEAN.replace("truth", "truth,Agent"), "Two columns are named 'agent'"),
        (CLEAN.splitlines()[0], "no cases"),
        ("", "Found: nothing"),
        ("March;;\n\nTicket;Queue;Bot\n1;a;OK\n", "Found: 'Ticket', 'Queue', 'Bot'"),
        (CLEAN + "".join(f"x{i},{i},pass,pass,\n" for i in range(1000)), "over 1,000 kinds"),
    ],
    ids=lambda value: value[-25:],
)
def test_ambiguous_table_is_rejected_with_the_cause(save_csv, text, message):
    with pytest.raises(ValueError, match=message):
        assess(save_csv(text))


@pytest.mark.parametrize(
    "layout, message",
    [
        (Layout(flag_words=["OK"], pass_words=["ok"]), "both flag and pass"),
        (Layout({"human": "agent"}), "two columns"),
        (Layout({"bot": "agent"}), "Cannot rename"),
        (Layout(encoding="klingon"), "cannot be read as klingon"),
    ],
)
def test_invalid_layout_is_rejected(save_csv, layout, message):
    with pytest.raises(ValueError, match=message):
        assess(save_csv(CLEAN), layout=layout)
