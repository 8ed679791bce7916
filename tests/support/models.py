"""Scripted models at the wire: an HTTP server that speaks as Ollama and in OpenAI's style, and a `claude` program."""

import contextlib
import json
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Raw:
    """A reply exactly as given. A dict is sent as JSON."""

    status: int = 200
    body: object = ""
    headers: dict = field(default_factory=dict)


@dataclass
class Cut:
    text: str


@dataclass
class Held:
    """A reply that waits until it is released."""

    text: str = "What did you try?"
    release: threading.Event = field(default_factory=threading.Event)


def grade(mark, feedback="What must it do?", missing=()):
    return json.dumps({"grade": mark, "missing": list(missing), "feedback": feedback})


class FakeModel:
    """Gives the replies of `script` in turn, and the last one for ever. A callable gets the request's body."""

    def __init__(self, *script):
        self.script = list(script)
        self.requests = []
        self.headers = []
        self.installed = ["small:latest"]
        self.capabilities = {}
        """By model, as Ollama's /api/show tells them. Of any other model it tells none, like an old Ollama."""
        self._held = []

    def __enter__(self):
        model = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                names = model.installed
                self._send(Raw(body={"models": [{"name": n} for n in names], "data": [{"id": n} for n in names]}))

            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                if self.path == "/api/show":
                    name = body["model"] if ":" in body["model"] else f"{body['model']}:latest"
                    return self._send(Raw(body={"capabilities": model.capabilities.get(name)}))
                model.headers.append(self.headers)
                return self._send(model._reply(self.path, body))

            def _send(self, raw):
                data = (raw.body if isinstance(raw.body, str) else json.dumps(raw.body)).encode()
                with contextlib.suppress(ConnectionError):
                    self.send_response(raw.status)
                    for name, value in {"Content-Length": len(data), **raw.headers}.items():
                        self.send_header(name, str(value))
                    self.end_headers()
                    self.wfile.write(data)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        for held in self._held:
            held.release.set()
        self._server.shutdown()
        self._server.server_close()

    def _reply(self, path, body):
        step = self.script.pop(0) if self.script[1:] else self.script[0]
        self.requests.append(body)
        step = step(body) if callable(step) else step
        if isinstance(step, Raw):
            return step
        if isinstance(step, Held):
            self._held.append(step)
            step.release.wait(60)
        message = {"role": "assistant", "content": getattr(step, "text", step)}
        reason = "length" if isinstance(step, Cut) else "stop"
        if path == "/api/chat":
            return Raw(body={"message": message, "done": True, "done_reason": reason})
        if path == "/v1/chat/completions":
            return Raw(body={"choices": [{"message": message, "finish_reason": reason}]})
        return Raw(404)

    def told(self, n=-1):
        """All the text of a request."""
        return "\n".join(message["content"] for message in self.requests[n]["messages"])


_CLAUDE = """\
import json, os, pathlib, sys, time
here = pathlib.Path(sys.argv[0]).parent
call = {"argv": sys.argv[1:], "stdin": sys.stdin.read(), "files": os.listdir(), "pid": os.getpid()}
with (here / "calls").open("a") as calls:
    print(json.dumps(call), file=calls)
reply = json.loads((here / "reply").read_text())
time.sleep(reply["sleep"])
print(reply["out"])
sys.exit(reply["status"])
"""


class FakeClaude:
    def __init__(self, folder):
        self._folder = folder / "fake-claude"
        self._folder.mkdir()
        self.program = self._folder / "claude"
        self.program.write_text(f"#!{sys.executable} -S\n{_CLAUDE}")
        self.program.chmod(0o755)
        (self._folder / "calls").touch()

    def says(self, out=None, *, status=0, sleep=0, **fields):
        out = out or json.dumps({"type": "result", "subtype": "success", "is_error": False} | fields)
        (self._folder / "reply").write_text(json.dumps({"out": out, "status": status, "sleep": sleep}))

    @property
    def calls(self):
        return [json.loads(line) for line in (self._folder / "calls").read_text().splitlines()]
