"""Whatever happens to the files or to the cache, a cached run equals an uncached one."""

import os
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from harness_mini.measure import cost
from harness_mini.measure.profile import cache, history, profile
from harness_mini.models.catalog import DEFAULT_MODEL, MODELS
from tests.measure.profile.lines import create_prompt, create_read_turn, create_reply

SECRET = "the-password-is-swordfish"
LINES = [
    create_prompt(0, SECRET),
    *create_read_turn(1, "a.py", SECRET, name="Bash", command=SECRET),
    *create_read_turn(2, "b.py", SECRET),
    create_reply("end", 9, {"type": "text", "text": SECRET}),
]


@pytest.fixture
def root(save, tmp_path, monkeypatch):
    """A cached history: a conversation, a resumed copy of it, and an unrelated one."""
    monkeypatch.setattr(history, "get_cache_path", lambda: tmp_path / "cache" / "profile.sqlite3")
    monkeypatch.setattr(cache, "MIN_AGE_SECONDS", -1)
    save(*LINES, "", name="root/first.jsonl")
    save(*LINES, create_reply("more", 20), "", name="root/resumed.jsonl")
    save(create_reply("other", 30), "", name="root/other.jsonl")
    assert profile(tmp_path / "root").replies == 5
    return tmp_path / "root"


@pytest.fixture
def cache_path(root):
    return history.get_cache_path()


def assert_equals_uncached(root):
    expected = profile(root, use_cache=False).to_json("day")
    assert [profile(root).to_json("day") for _ in range(2)] == [expected, expected]
    return expected


def list_read_files(root, monkeypatch):
    names, summarize = [], history.summarize

    def record_call(transcript, *arguments):
        names.append(transcript.path.name)
        return summarize(transcript, *arguments)

    monkeypatch.setattr(history, "summarize", record_call)
    profile(root)
    return names


def test_only_the_file_that_grew_is_read_again(root, monkeypatch):
    with (root / "other.jsonl").open("a") as file:
        file.write('{"type": "assistant", "mess')
    assert list_read_files(root, monkeypatch) == ["other.jsonl"]
    assert assert_equals_uncached(root)["skipped_lines"] == 1
    with (root / "other.jsonl").open("a") as file:
        file.write('age": {"id": "late"}}\n')
    actual = assert_equals_uncached(root)
    assert (actual["replies"], actual["skipped_lines"]) == (6, 0)


def rewrite_keeping_size_and_mtime(path):
    status, data = path.stat(), path.read_bytes()
    while path.stat().st_ctime_ns == status.st_ctime_ns:  # the fixture turns off MIN_AGE_SECONDS
        path.write_bytes(data.replace(b'"output_tokens": 5', b'"output_tokens": 7'))
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def add_subagent(path):
    (directory := path.with_suffix("") / "subagents").mkdir(parents=True)
    text = path.with_name("other.jsonl").read_text().replace('"other"', '"child"')
    (directory / "agent-1.jsonl").write_text(text)


@pytest.mark.parametrize(
    ("change", "output_tokens"),
    [
        (os.remove, 20),
        (lambda path: os.truncate(path, 500), 20),
        (lambda path: shutil.copy(path, path.with_name("copy.jsonl")), 25),
        (lambda path: path.rename(path.with_name("renamed.jsonl")), 25),
        (rewrite_keeping_size_and_mtime, 33),
        (add_subagent, 30),
    ],
)
def test_changed_file(root, change, output_tokens):
    change(root / "resumed.jsonl")
    assert assert_equals_uncached(root)["output_tokens"] == output_tokens


def test_recently_changed_file_is_not_cached(root, monkeypatch):
    monkeypatch.setattr(cache, "MIN_AGE_SECONDS", 3600)
    assert len(list_read_files(root, monkeypatch)) == 3


def test_changed_price(root, monkeypatch):
    before = profile(root).cost_usd
    monkeypatch.setitem(MODELS, DEFAULT_MODEL, replace(MODELS[DEFAULT_MODEL], output_price=99))
    cost.compute_price_tiers.cache_clear()
    try:
        assert assert_equals_uncached(root)["cost_usd"] > before
    finally:
        cost.compute_price_tiers.cache_clear()


def test_rows_written_by_outdated_code_are_not_reused(root, cache_path, monkeypatch):
    cache_path.unlink()
    with monkeypatch.context() as patch:
        patch.setattr(cache, "IMPORTED_AT", 0.0)  # every source file changed after the import
        profile(root)
    assert len(list_read_files(root, monkeypatch)) == 3


def test_new_copy_of_a_reply_that_one_file_has_twice(root, save):
    def create_copy(output_tokens):
        return create_reply(None, 40, usage={"output_tokens": output_tokens}, uuid="same")

    save(create_copy(100), create_copy(200), name="root/twice.jsonl")
    assert assert_equals_uncached(root)["output_tokens"] == 25 + 200
    save(create_copy(300), name="root/complete.jsonl")
    assert assert_equals_uncached(root)["output_tokens"] == 25 + 300


def test_changed_code(root, monkeypatch):
    monkeypatch.setattr(cache, "SOURCE_PATTERNS", cache.SOURCE_PATTERNS[1:])
    assert len(list_read_files(root, monkeypatch)) == 3


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda data: b"not a database",
        lambda data: data[:5000],
        lambda data: data.replace(b"output_tokens\x14", b"output_tokens\x01"),
        lambda data: data.replace(b"CREATE TABLE", b"CREATE \xff\xfeBLE"),
        lambda data: data.replace(b"checksum", b"checksun"),
    ],
)
def test_corrupt_cache_is_rebuilt(root, cache_path, monkeypatch, corrupt):
    assert (data := corrupt(cache_path.read_bytes())) != cache_path.read_bytes()
    cache_path.write_bytes(data)
    assert_equals_uncached(root)
    assert list_read_files(root, monkeypatch) == []


def test_locked_or_unwritable_cache_is_ignored(root, cache_path, monkeypatch):
    monkeypatch.setattr(cache, "LOCK_TIMEOUT_SECONDS", 0)
    with closing(sqlite3.connect(cache_path)) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert_equals_uncached(root)
    shutil.rmtree(cache_path.parent)
    cache_path.parent.touch()
    assert_equals_uncached(root)


def test_concurrent_runs(root, cache_path):
    cache_path.unlink()
    with ThreadPoolExecutor() as pool:
        actual = list(pool.map(lambda _: profile(root).to_json("day"), range(3)))
    assert actual == [assert_equals_uncached(root)] * 3


def test_cache_is_private_and_has_no_text_and_no_deleted_conversation(root, cache_path):
    assert stat.S_IMODE(cache_path.stat().st_mode) == 0o600
    assert SECRET.encode() not in cache_path.read_bytes()
    assert b"other.jsonl" in cache_path.read_bytes()
    (root / "other.jsonl").unlink()
    profile(root)
    assert b"other.jsonl" not in cache_path.read_bytes()


def test_cache_is_not_written_inside_the_directory_being_read(root, cache_path):
    cache_path.unlink()
    assert profile(root.parent).replies == 5 and not cache_path.exists()
