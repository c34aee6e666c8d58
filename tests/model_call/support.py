"""A loopback server with hand-built responses, for behaviour that the offline API lacks."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness_mini.model_call import ask_model
from harness_mini.models import connection_of

USAGE = {"input_tokens": 10, "output_tokens": 5}
SSE = "text/event-stream"


def build_text(text):
    return {"type": "text", "text": text}


def build_events(*blocks, stop_reason=None, **fields):
    stop_reason = stop_reason or ("tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn")
    message = {"id": "msg_1", "usage": USAGE} | fields
    return [
        {"type": "message_start", "message": message},
        *(
            {"type": "content_block_start", "index": index, "content_block": block}
            for index, block in enumerate(blocks)
        ),
        {"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": message["usage"]},
    ]


def encode_events(events):
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


def build_stream(*blocks, **fields):
    return 200, SSE, encode_events(build_events(*blocks, **fields))


def build_error(status, message):
    return status, "application/json", json.dumps({"error": {"message": message}})


DONE = build_stream(build_text("Done."))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server = self.server
        self.body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        response = server.responses[min(len(server.paths), len(server.responses) - 1)]
        server.paths.append(self.path)
        server.bodies.append(self.body)
        with suppress(OSError):
            if response := response(self) if callable(response) else response:
                status, content_type, body = response
                body = body.encode() if isinstance(body, str) else body
                self.send_headers(status, content_type, len(body))
                self.wfile.write(body)

    def send_headers(self, status=200, content_type=SSE, length=None):
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.send_header(*("connection", "close") if length is None else ("content-length", length))
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serve(*responses, tls_context=None):
    """Send `responses` in order, then repeat the last.

    Each is (status, content type, body), or a function of the handler that returns one or None.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls_context:
            server.socket = tls_context.wrap_socket(server.socket, server_side=True)
        server.responses, server.paths, server.bodies = responses, [], []
        server.url = f"http{'s' if tls_context else ''}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def call_model(client, prompt="Hi", stop=None, **fields):
    """Return the result of `ask_model` and the events that it emitted."""
    request = {
        "model": connection_of(client).model,
        "max_tokens": 16_000,
        "messages": [{"role": "user", "content": prompt}],
    }
    events = []
    return ask_model(client, request | fields, events.append, stop or threading.Event()), events


def get_charged_usd(events):
    return sum(getattr(event, "cost_usd", 0) for event in events)
