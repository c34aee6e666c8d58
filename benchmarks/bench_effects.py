"""Time the ledger, undo and MCP, small and large: python benchmarks/bench_effects.py"""

import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from harness_mini.builtin_tools import Write
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.ledger import Ledger
from harness_mini.extensions.mcp_config import load_mcp
from harness_mini.extensions.mcp_servers import McpServers
from harness_mini.extensions.undo import Undo
from harness_mini.session import Context


def measure_median(title, operation, repeat_count=21):
    seconds = []
    for number in range(repeat_count):
        start = time.perf_counter()
        result = operation(number)
        seconds.append(time.perf_counter() - start)
    print(f"{title:48}{statistics.median(seconds) * 1000:9.1f} ms")
    return result


def measure_ledger(root, rows):
    ledger = Ledger(root / f"{rows}.db", monthly_cap_cents=10**9)
    ledger.store.query(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :rows) "
        "INSERT INTO entries SELECT 'old' || i, '{}', 1, 'done', 1, :now, 'null', '', 1 FROM n",
        rows=rows,
        now=ledger.now().isoformat(),
    )

    def make_paid_call(number):
        ledger.once(f"key{number}", lambda arguments, key: "ok", {}, cents=1)

    measure_median(f"New paid call, {rows:,} entries this month", make_paid_call)
    measure_median(f"Stored result, {rows:,} entries this month", make_paid_call)


def measure_undo(root, size):
    undo = Undo()
    [write] = undo.track([Write])
    (root / "file").write_text("a" * size)

    def write_and_undo(_):
        write.use({"file_path": "file", "content": "b" * size}, Context(root))
        undo.undo()

    measure_median(f"Write, then undo, {size:,} bytes", write_and_undo, 5)


def measure_mcp_servers(root, count):
    server_entry = {"command": sys.executable, "args": ["-m", "harness_mini.course.shop_server"]}
    entries = {f"shop{number}": server_entry for number in range(count)}
    (root / ".mcp.json").write_text(json.dumps({"mcpServers": entries}))
    config = load_mcp(Folder(root, root, trusted=True))
    servers = measure_median(f"Start {count} shop server(s)", lambda _: McpServers(config), 1)
    assert not servers.problems, servers.problems
    measure_median("  first call", lambda _: servers.tools[0].use({"number": 1042}), 1)
    measure_median("  later calls", lambda _: servers.tools[0].use({"number": 1042}))
    measure_median("  close", lambda _: servers.close(), 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        for rows in (10, 100_000):
            measure_ledger(Path(directory), rows)
        for size in (1000, 9_000_000):
            measure_undo(Path(directory), size)
        for count in (1, 1, 4):  # the first start also imports the SDK
            measure_mcp_servers(Path(directory), count)
