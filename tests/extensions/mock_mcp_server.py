"""An MCP server without the SDK: it starts quickly, and simulates defects on request."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

OBJECT = {"type": "object"}
NAMES = ["echo", "env", "hang", "die", "spawn", "a.b", "a_b", "x" * 130]
PAGES = {
    None: {"tools": [{"name": n, "inputSchema": OBJECT} for n in NAMES], "nextCursor": "2"},
    "2": {"tools": [{"name": "either", "inputSchema": OBJECT | {"anyOf": [OBJECT]}}]},
}
DEFECTS = {
    "unknown-type": {"name": "bad", "inputSchema": OBJECT | {"properties": {"a": {"type": "any"}}}},
    "draft-4": {"name": "bad", "inputSchema": OBJECT | {"properties": {"a": {"required": True}}}},
    "array": {"name": "bad", "inputSchema": {"type": "array"}},
    "no-name": {"inputSchema": OBJECT},
    "not-an-object": "bad",
    "no-type": {"name": "fixed", "inputSchema": {"properties": {"a": {"pattern": "\\p{L}"}}}},
    "no-schema": {"name": "fixed", "description": None, "outputSchema": {"type": "array"}},
}
ECHO = {"name": "echo", "inputSchema": OBJECT}
if sys.argv[1:2] == ["defect"]:
    PAGES = {None: {"tools": [DEFECTS[sys.argv[2]], ECHO]}}
elif sys.argv[1:] == ["cursor-cycle"]:
    PAGES = {
        cursor: {"tools": [ECHO], "nextCursor": "ab"[cursor == "a"]} for cursor in (None, *"ab")
    }


def call(name, arguments):
    if name == "die":
        sys.exit(f"out of ink {os.environ.get('SHOP_TOKEN', '')}")
    if name == "spawn":
        child = subprocess.Popen(["sleep", "60"], start_new_session=True)
        return {"content": [{"type": "text", "text": str(child.pid)}]}
    if name == "env":
        return {"content": [{"type": "text", "text": json.dumps(dict(os.environ))}]}
    return arguments


Path(f"{os.getpid()}.pid").touch()
if sys.argv[1:] == ["mute"]:
    time.sleep(60)
while sys.argv[1:] == ["wait-for-twin"] and len(list(Path().glob("*.pid"))) < 2:
    time.sleep(0.01)
print("a banner that is not JSON", flush=True)
for line in sys.stdin:
    request = json.loads(line)
    params = request.get("params") or {}
    if "id" not in request or params.get("name") == "hang":
        continue
    if request["method"] == "initialize":
        hello = {"capabilities": {"tools": {}}, "serverInfo": {"name": "odd", "version": "1"}}
        reply = {"result": hello | {"protocolVersion": params["protocolVersion"]}}
    elif request["method"] == "tools/list":
        reply = {"result": PAGES[params.get("cursor")]}
    elif request["method"] == "tools/call":
        reply = {"result": call(params["name"], params.get("arguments"))}
    else:
        reply = {"error": {"code": -32601, "message": "unknown method"}}
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
