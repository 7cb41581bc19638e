"""A server on this machine that speaks the protocol of chat completions, and follows a script."""

import contextlib
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def instructions(self):
        return self.body["messages"][0]["content"]

    @property
    def content(self):
        return self.body["messages"][-1]["content"]

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]


@dataclass(frozen=True)
class Response:
    body: bytes = b"{}"
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0  # seconds of silence before it
    drip: float = 0  # seconds between its bytes


def says(content, finish_reason="stop", **options):
    """The model's reply: a text as it is, and anything else as JSON."""
    text = content if isinstance(content, str) else json.dumps(content)
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 100, "completion_tokens": 20}
    return Response(json.dumps({"choices": [choice], "usage": usage}).encode(), **options)


def fails(status, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Response(b'{"error": {"message": "the words of the server"}}', status, named)


class ScriptedServer(ThreadingHTTPServer):
    """It gives what is in `script`, in turn, and after that `usual`.

    Each is a `Response`, something for `says`, or a function from the `Request` to one of these.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.usual, self.requests = [], fails(404), []
        self.open, self.most_open = 0, 0
        self.lock, self.stopped = threading.Lock(), threading.Event()

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
        with server.lock:
            server.requests.append(request)
            step = server.script.pop(0) if server.script else server.usual
            server.open += 1
            server.most_open = max(server.most_open, server.open)
        step = step(request) if callable(step) else step
        response = step if isinstance(step, Response) else says(step)
        server.stopped.wait(response.delay)
        with server.lock:
            server.open -= 1
        with contextlib.suppress(ConnectionError):  # the client has given up
            self._send(response)

    def _send(self, response):
        self.send_response(response.status)
        usual = {"Content-Type": "application/json", "Content-Length": len(response.body)}
        for name, value in (usual | response.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        size = 1 if response.drip else len(response.body) or 1
        for start in range(0, len(response.body), size):
            self.wfile.write(response.body[start : start + size])
            self.server.stopped.wait(response.drip)

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def running():
    server = ScriptedServer()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield server
    finally:
        server.stop()
