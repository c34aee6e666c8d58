import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from harness_mini.text_files import decode_text, open_text

JAPANESE = "# 注文の合計を計算します。税率は十パーセントです。\r\npath = 'C:\\shop~1'\r\n"
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(text, "cp932") for text in ["name,city\n1,大阪\n", "id,agent\n1,○\n2,×\n", "①髙橋"]],
        *[(text, "cp1252") for text in ["café", "it’s fine", "Größe;Prüfung", "£5", "25°C"]],
        *[(JAPANESE, encoding) for encoding in ["cp932", "euc_jp", *UNICODE]],
        *[("\ufeff" + JAPANESE, encoding) for encoding in UNICODE],
        ("name,city\n1,大阪\n", "euc_jp"),
        ("这是一个测试文件，用于检查编码。", "gbk"),
        pytest.param("x = 1\n" * 50_000 + JAPANESE, "cp932", id="long-ascii-prefix"),
    ],
)
def test_text_decodes_and_round_trips(text, encoding):
    decoded = decode_text(text.encode(encoding))
    assert decoded.text == text.removeprefix("\ufeff")
    assert decoded.encode(decoded.text + "!") == (text + "!").encode(encoding)


@settings(derandomize=True)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example("# coding: latin-1\ncafé")
@example("%PDF-1.4 is the header")
@example("+ZeVnLIqe- ~{<:Ky2;S{#,~} \x1b$B$3$s\x1b(B")
def test_valid_utf8_is_always_utf8(text):
    decoded = decode_text(text.encode())
    assert (decoded.text, decoded.encoding) == (text, "utf-8")


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", b"\xff\xfea"])
def test_undecodable_data_raises(data):
    with pytest.raises(UnicodeDecodeError):
        decode_text(data)


def test_unicode_only_rejects_a_legacy_encoding():
    with pytest.raises(UnicodeDecodeError):
        decode_text(JAPANESE.encode("cp932"), unicode_only=True)


@pytest.mark.parametrize(
    ("data", "addition"),
    [
        (JAPANESE.encode("cp932"), "☕"),  # not in cp932
        (JAPANESE.encode("cp932") + b"\x87\x90", "x"),  # a duplicate code for ≒
        ("café menu\n".encode() + b"\xff", "ü"),  # damaged UTF-8, detected as cp1252
    ],
)
def test_encode_refuses_to_corrupt(data, addition):
    decoded = decode_text(data)
    with pytest.raises(UnicodeError, match=decoded.encoding):
        decoded.encode(decoded.text + addition)


def test_a_confident_detection_accepts_new_characters():
    decoded = decode_text(JAPANESE.encode("cp932"))
    assert decoded.encode("京都") == "京都".encode("cp932")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_open_text_streams_unicode(tmp_path, encoding):
    lines = ['{"text": "注文"}\n'] * 1000
    (tmp_path / "a").write_text("".join(lines), encoding, newline="\r\n")
    with open_text(tmp_path / "a") as file:
        assert list(file) == lines
