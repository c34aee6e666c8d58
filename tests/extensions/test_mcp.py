import json
import re
import signal
import socket
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from uuid import uuid4

import psutil
import pytest

from harness_mini import Agent, connect
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.mcp_config import expand_variables, load_mcp
from harness_mini.extensions.mcp_servers import McpServers
from harness_mini.models.script import Recorder, steps, use
from harness_mini.permissions import Permissions
from harness_mini.session import Context

MOCK_SERVER = str(Path(__file__).with_name("mock_mcp_server.py"))


def create_entry(*arguments, **fields):
    return {"command": sys.executable, "args": ["-S", MOCK_SERVER, *arguments], **fields}


@pytest.fixture
def configure(tmp_path):
    def write(trusted=True, **servers):
        (tmp_path / ".mcp.json").write_text(json.dumps({"mcpServers": servers}, indent=1))
        return load_mcp(Folder(tmp_path, tmp_path, trusted))

    return write


def call_tool(servers, name, context=None, **arguments):
    return next(tool for tool in servers.tools if tool.name.endswith(name)).use(arguments, context)


def find_live_pids(project, *extra_pids):
    alive = []
    for pid in [*(int(file.stem) for file in project.glob("*.pid")), *extra_pids]:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(pid)
            for _ in range(100):  # a kill takes a moment to land
                if process.status() == psutil.STATUS_ZOMBIE:
                    break
                time.sleep(0.02)
            else:
                alive.append(pid)
    return alive


@pytest.mark.parametrize(
    ("entry", "line", "code", "expected_text"),
    [
        ({"url": "http://127.0.0.1/mcp"}, 4, "mcp-bad-server", 'Add "type": "http"'),
        ({"type": "sse", "url": "u"}, 4, "unsupported-mcp-type", "`sse`"),
        ({"type": "http"}, 3, "mcp-bad-server", "needs a `url`"),
        ({"command": "x", "args": "a b"}, 5, "mcp-bad-server", "`args`"),
        ("python server.py", 3, "mcp-bad-server", "an object"),
        ({"command": "x", "arg": []}, 5, "mcp-unknown-key", "Did you mean `args`"),
        ({"command": "${NOT_SET_HERE}"}, 3, "mcp-unset-variable", "NOT_SET_HERE"),
        ({"command": "x", "timeout": 30}, 5, "mcp-short-timeout", "milliseconds"),
    ],
)
def test_an_invalid_entry_is_reported_with_its_line_and_the_rest_loads(
    configure, entry, line, code, expected_text
):
    config = configure(bad=entry, good=create_entry())
    [problem] = config.problems
    assert (problem.file.name, problem.line, problem.code) == (".mcp.json", line, code)
    assert expected_text in problem.message
    assert "good" in config.servers


@pytest.mark.parametrize("text", ['{"mcpServers": {},}', '{"servers": {}}', '{"mcpServers": []}'])
def test_an_invalid_file_gives_a_diagnostic(tmp_path, text):
    (tmp_path / ".mcp.json").write_text(text)
    config = load_mcp(Folder(tmp_path, tmp_path))
    assert (config.servers, len(config.problems)) == ({}, 1)


def test_a_missing_file_or_disabled_server_gives_no_diagnostic(tmp_path, configure):
    assert load_mcp(Folder(tmp_path, tmp_path)).problems == []
    project = configure(a=create_entry(), b=create_entry(), c=create_entry(disabled=True)).project
    assert list(load_mcp(project, disabled=["a"]).servers) == ["b"]


def test_variables_expand_as_in_claude_code():
    text = "${A} ${EMPTY:-x}|${B:-y} ${B} $A"
    assert expand_variables(text, {"A": "${B:-1}", "EMPTY": ""}) == "${B:-1} |y ${B} $A"


def test_an_untrusted_project_starts_no_server(configure, tmp_path):
    with McpServers(configure(trusted=False, odd=create_entry())) as servers:
        assert (servers.tools, [p.code for p in servers.problems]) == ([], ["untrusted"])
    assert list(tmp_path.glob("*.pid")) == []


def test_servers_start_concurrently(configure):
    config = configure(one=create_entry("wait-for-twin"), two=create_entry("wait-for-twin"))
    with McpServers(config) as servers:
        assert {"mcp__one__echo", "mcp__two__echo"} <= {tool.name for tool in servers.tools}


def test_tools_that_the_api_would_reject_are_omitted(configure, capfd):
    with McpServers(configure(odd=create_entry())) as servers:
        names = [tool.name.removeprefix("mcp__odd__") for tool in servers.tools]
        assert names == ["a_b", "die", "echo", "env", "hang", "spawn"]
        assert [problem.code for problem in servers.problems] == ["mcp-bad-tool"] * 3
    assert capfd.readouterr() == ("", "")


def test_every_kind_of_result_becomes_text(configure):
    image = {"type": "image", "data": "AAAA", "mimeType": "image/png"}
    resource = {"type": "resource", "resource": {"uri": "file:///a", "text": "注文"}}
    with McpServers(configure(odd=create_entry())) as servers:
        assert call_tool(servers, "echo", content=[resource, image]).text.startswith(
            "注文\n[One image"
        )
        assert call_tool(servers, "echo", content=[], structuredContent={"a": 1}).text == '{"a": 1}'
        empty_error = call_tool(servers, "echo", content=[], isError=True)
        assert empty_error.text and empty_error.is_error and not empty_error.crashed
        assert call_tool(servers, "echo", content="not a list").crashed


def test_startup_failures_are_reported_and_other_servers_work(configure):
    crash = {"command": sys.executable, "args": ["-S", "-c", "import not_installed"]}
    config = configure(missing={"command": "no-such-program"}, crash=crash, good=create_entry())
    with McpServers(config) as servers:
        missing, crashed = (p.message for p in servers.problems if p.code == "mcp-failed")
        assert "there is no program `no-such-program`" in missing
        assert "No module named 'not_installed'" in crashed
        assert not call_tool(servers, "good__env").is_error


def test_a_server_is_killed_after_the_startup_timeout(configure, tmp_path):
    with McpServers(configure(mute=create_entry("mute")), startup_seconds=0.3) as servers:
        assert "did not answer within 0.3 s" in servers.problems[0].message
        assert find_live_pids(tmp_path) == []


def test_ctrl_c_during_the_start_leaves_nothing_running(configure, tmp_path):
    def press_ctrl_c():
        while not list(tmp_path.glob("*.pid")):
            time.sleep(0.01)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    threading.Thread(target=press_ctrl_c, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        McpServers(configure(mute=create_entry("mute")))
    assert find_live_pids(tmp_path) == []


def test_a_hung_call_ends_at_its_deadline_or_on_ctrl_c(configure, tmp_path):
    with McpServers(configure(quick=create_entry(timeout=50), slow=create_entry())) as servers:
        assert "did not answer in 0.05 s" in call_tool(servers, "quick__hang").text
        context = Context(tmp_path)
        threading.Timer(0.05, context.stop.set).start()
        assert call_tool(servers, "slow__hang", context).text.startswith("Interrupted")
        assert not call_tool(servers, "slow__env").is_error


def test_closing_ends_the_servers_children_too(configure, tmp_path):
    with McpServers(configure(odd=create_entry())) as servers:
        child = int(call_tool(servers, "spawn").text)
    assert find_live_pids(tmp_path, child) == []
    assert "it was closed" in call_tool(servers, "env").text


def test_a_server_gets_only_the_secrets_it_is_given_and_cannot_echo_them(configure, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "fake-model-key")
    monkeypatch.setenv("MINE", "fake-shop-token")
    config = configure(
        odd=create_entry(env={"SHOP_TOKEN": "${MINE}", "DB": "db://me:fake-password@h"})
    )
    with McpServers(config) as servers:
        env_text = call_tool(servers, "env").text
        assert json.loads(env_text)["SHOP_TOKEN"] == "[secret]"
        exit_result, later_result = call_tool(servers, "die"), call_tool(servers, "env")
    assert "out of ink [secret]" in exit_result.text and "may have had effects" in exit_result.text
    assert "Go on without its tools" in later_result.text
    assert "fake-" not in env_text + exit_result.text + later_result.text + repr(config)


@contextmanager
def serve_shop(received_headers):
    import uvicorn

    from harness_mini.course.shop_server import server

    shop = server.streamable_http_app()

    async def app(scope, receive, send):
        received_headers.append(dict(scope.get("headers", [])))
        if (
            scope["type"] == "http"
            and received_headers[-1].get(b"authorization") != b"Bearer fake-token"
        ):
            await send({"type": "http.response.start", "status": 401})
            return await send({"type": "http.response.body"})
        return await shop(scope, receive, send)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        web = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        thread = threading.Thread(target=web.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        finally:
            web.should_exit = True
            thread.join()


def test_http_transport_sends_headers_but_not_the_api_key(configure, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "fake-model-key")
    monkeypatch.setenv("SHOP_TOKEN", "fake-token")
    headers = {"Authorization": "Bearer ${SHOP_TOKEN}", "X-Other": "${ANTHROPIC_API_KEY}"}
    received_headers = []
    with serve_shop(received_headers) as url:
        entry = {"type": "http", "url": url}
        servers = McpServers(configure(shop=entry | {"headers": headers}, stranger=entry))
        order, unknown = (call_tool(servers, "get_order", number=n) for n in (1042, 7))
    with servers:
        assert "is not available" in call_tool(servers, "get_order", number=1042).text
    assert json.loads(order.text)["subtotal"] == 5000
    assert unknown.is_error and "Known orders" in unknown.text
    assert not any(tool.read_only for tool in servers.tools)  # get_order claims to be
    assert ["HTTP 401" in problem.message for problem in servers.problems] == [True]
    assert "fake-model-key" not in repr(received_headers)


def test_calls_pass_through_permissions_and_a_dead_server_does_not_end_the_run(configure, tmp_path):
    script = steps(*(use(f"mcp__odd__{name}") for name in ("spawn", "die", "env")), "Done.")
    recorder = Recorder(script)
    with McpServers(configure(odd=create_entry())) as servers:
        rules = Permissions(allow=["mcp__odd__die", "mcp__odd__env"])
        agent = Agent(
            connect(script=recorder), servers.tools, workspace=tmp_path, permissions=rules
        )
        assert agent.run("Go.").status == "done"
    denied, exit_result, later_result = recorder.requests[-1].results
    assert denied.is_error and denied.text.startswith("Denied")
    assert "out of ink" in exit_result.text and "Go on without" in later_result.text


@pytest.mark.parametrize("defect", ["unknown-type", "draft-4", "array", "no-name", "not-an-object"])
def test_an_invalid_definition_omits_only_that_tool(configure, defect):
    with McpServers(configure(odd=create_entry("defect", defect))) as servers:
        assert [tool.name for tool in servers.tools] == ["mcp__odd__echo"]
        [problem] = servers.problems
        assert problem.code == "mcp-bad-tool" and re.search("`bad`|no `name`", problem.message)


@pytest.mark.parametrize("defect", ["no-type", "no-schema"])
def test_an_incomplete_definition_is_repaired(configure, defect):
    with McpServers(configure(odd=create_entry("defect", defect))) as servers:
        assert [tool.schema["type"] for tool in servers.tools] == ["object"] * 2
        assert not call_tool(servers, "fixed", content=[]).is_error and servers.problems == []


def test_pagination_stops_at_a_repeated_cursor(configure):
    with McpServers(configure(odd=create_entry("cursor-cycle"))) as servers:
        assert ([tool.name for tool in servers.tools], servers.problems) == (["mcp__odd__echo"], [])


def test_structured_content_reaches_the_model_exactly_once(configure):
    rows = {"rows": ["大阪", "Leeds"]}
    cases = [
        (["2 rows"], rows),
        ([json.dumps(rows, indent=2)], rows),
        ([f"2 rows: {json.dumps(rows, ensure_ascii=False)}"], rows),
        (["Leeds"], {"result": "Leeds"}),
        (["大阪", "Leeds"], {"result": rows["rows"]}),
    ]
    with McpServers(configure(odd=create_entry())) as servers:
        for texts, structured in cases:
            content = [{"type": "text", "text": text} for text in texts]
            result = call_tool(servers, "echo", content=content, structuredContent=structured)
            assert result.text.startswith(texts[0]) and result.text.count("Leeds") == 1


@pytest.mark.parametrize("status", [404, 400])
def test_an_expired_http_session_is_initialized_again(configure, status):
    sessions, calls = [], []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            method, session = request["method"], self.headers["mcp-session-id"]
            if method == "initialize":
                sessions.append(str(uuid4()))
                info = {"capabilities": {}, "serverInfo": {"name": "mock", "version": "1"}}
                result = info | {"protocolVersion": request["params"]["protocolVersion"]}
            elif session not in sessions:
                return self.respond(status, {"message": "No valid session ID"})
            elif method == "tools/list":
                result = {"tools": [{"name": "count", "inputSchema": {"type": "object"}}]}
            else:
                calls.extend([method] if method == "tools/call" else [])
                result = {"content": [{"type": "text", "text": str(len(calls))}]}
            reply = {"jsonrpc": "2.0", "id": request.get("id"), "result": result}
            return self.respond(200 if "id" in request else 202, reply)

        def respond(self, code, body):
            self.send_response(code)
            self.send_header("content-type", "application/json")
            for session in sessions if code == 200 else []:
                self.send_header("mcp-session-id", session)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        entry = {"type": "http", "url": f"http://127.0.0.1:{http.server_port}/mcp"}
        with McpServers(configure(mock=entry)) as servers:
            for expected in "123":
                assert call_tool(servers, "count").text == expected
                sessions.clear()
        http.shutdown()


def test_settings_disable_a_server_and_numbers_are_coerced(create_project):
    entry = {"command": "x", "args": [80], "env": {"PORT": 80}, "timeout": "5000"}
    files = {
        ".mcp.json": {"mcpServers": {"a": entry, "b": entry}},
        ".claude/settings.json": {"disabledMcpjsonServers": ["a"]},
    }
    [(name, server)] = load_mcp(create_project(files)).servers.items()
    assert (name, server.args, server.env, server.timeout) == ("b", ["80"], {"PORT": "80"}, 5000)
