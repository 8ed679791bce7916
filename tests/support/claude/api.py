"""A scripted stand-in for Anthropic's Messages API, as far as Claude Code uses it."""

import contextlib
import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.models import Cut, Raw


@dataclass
class Use:
    """A reply that calls a tool."""

    tool: str
    input: dict


class Api:
    """Gives the replies of `script` in turn, and the last one for ever. A callable gets the request's body."""

    def __init__(self, listener):
        self.script, self.requests = [], []
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self._listener = listener

    def __enter__(self):
        reply = self._reply

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                raw = reply(body) if self.path.partition("?")[0] == "/v1/messages" else Raw(404)
                data = (raw.body if isinstance(raw.body, str) else json.dumps(raw.body)).encode()
                with contextlib.suppress(ConnectionError):
                    self.send_response(raw.status)
                    for name, value in {"Content-Type": "application/json", **raw.headers}.items():
                        self.send_header(name, value)
                    self.send_header("Content-Length", str(len(data)))
                    self.end_headers()
                    self.wfile.write(data)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(self._listener.getsockname(), Handler, bind_and_activate=False)
        self._server.socket.close()
        self._server.socket = self._listener
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def told(self):
        """All that the program has sent."""
        return json.dumps(self.requests)

    def _reply(self, body):
        self.requests.append(body)
        step = self.script.pop(0) if self.script[1:] else self.script[0]
        step = step(body) if callable(step) else step
        if isinstance(step, Raw):
            return step
        events = _events(step, body["model"], len(self.requests))
        stream = "".join(f"event: {name}\ndata: {json.dumps({'type': name} | data)}\n\n" for name, data in events)
        return Raw(body=stream, headers={"Content-Type": "text/event-stream"})


def _events(step, model, number):
    if isinstance(step, Use):
        block = {"type": "tool_use", "id": f"toolu_{number}", "name": step.tool, "input": {}}
        delta, reason = {"type": "input_json_delta", "partial_json": json.dumps(step.input)}, "tool_use"
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": getattr(step, "text", step)}
        reason = "max_tokens" if isinstance(step, Cut) else "end_turn"
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{number}", "type": "message", "role": "assistant", "model": model, "content": []}
    return [
        ("message_start", {"message": message | {"usage": usage}}),
        ("content_block_start", {"index": 0, "content_block": block}),
        ("content_block_delta", {"index": 0, "delta": delta}),
        ("content_block_stop", {"index": 0}),
        ("message_delta", {"delta": {"stop_reason": reason}, "usage": usage}),
        ("message_stop", {}),
    ]


def tool_result(body):
    """The text of the latest tool result in a request."""
    blocks = [block for each in body["messages"] if isinstance(each["content"], list) for block in each["content"]]
    content = [block for block in blocks if block["type"] == "tool_result"][-1]["content"]
    return content if isinstance(content, str) else "".join(part["text"] for part in content)
