"""The real relay as a process, and a client that shares no code with ours."""

import contextlib
import http.client
import json
import os
import secrets
import signal
import subprocess
import sys
import time
import uuid

DEV = str(uuid.UUID(int=7))
RELAY = [sys.executable, "-P", "-m", "leetcode_coach.relay"]
CLI = [sys.executable, "-P", "-m", "leetcode_coach_clients"]


def new_rid():
    return "0" + "".join(secrets.choice("0123456789ABCDEFGHJKMNPQRSTVWXYZ") for _ in range(25))


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def cli(*args, stdin="", prefix=()):
    return subprocess.run([*prefix, *CLI, *map(str, args)], input=stdin, capture_output=True, text=True, timeout=90)


class Client:
    def __init__(self, folder):
        self.folder = folder

    @property
    def port(self):
        return int((self.folder / "port").read_text())

    @property
    def token(self):
        return (self.folder / "token").read_text()

    def open(self, method, route, body=None, **headers):
        given = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        given |= {name.replace("_", "-"): value for name, value in headers.items()}
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        link.request(method, route, data, {name: value for name, value in given.items() if value is not None})
        return link, link.getresponse()

    def http(self, method, route, body=None, **headers):
        link, response = self.open(method, route, body, **headers)
        with contextlib.closing(link):
            return response.status, json.load(response)

    def get(self, route):
        status, answer = self.http("GET", route)
        assert status == 200, answer
        return answer

    def post(self, kind, rid=None, wait=60, **body):
        request = {"rid": rid or new_rid(), "kind": kind, "dev": DEV, "body": body}
        return self.http("POST", f"/coach/requests?wait={wait}", request)

    def send(self, kind, rid=None, **body):
        status, result = self.post(kind, rid, **body)
        assert status == 200, result
        return result

    def begin(self, slug="missing-number"):
        return self.send("session_start", slug=slug)["data"]["session"]

    @contextlib.contextmanager
    def events(self, **headers):
        """Gives an iterator of (id, name, data)."""
        link, response = self.open("GET", "/coach/events", **headers)

        def read():
            fields = {}
            for line in response:
                name, _, value = line.decode().rstrip("\n").partition(": ")
                fields[name] = value
                if name == "data":
                    yield fields["id"], fields["event"], json.loads(value)

        with contextlib.closing(link):
            yield read()

    def is_up(self):
        with contextlib.suppress(OSError, http.client.HTTPException):
            return self.http("GET", "/coach/heartbeat")[0] == 200
        return False


class RelayProcess(Client):
    def __init__(self, folder, command=RELAY):
        super().__init__(folder)
        self._command = command
        self.output = folder.with_name(f"{folder.name}-output")

    def start(self):
        with self.output.open("ab") as output:
            self.process = subprocess.Popen(self._command, stdout=output, stderr=output)
        until(lambda: self.process.poll() is not None or self.is_up())
        assert self.process.poll() is None, self.output.read_text()
        return self

    def stop(self, signum=signal.SIGKILL):
        self.process.send_signal(signum)
        return self.process.wait(30)

    def restart(self):
        self.stop()
        self.start()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


def stop_any_relay(folder):
    """One that a REPL started outlives it."""
    if (client := Client(folder)).is_up():
        os.kill(client.get("/coach/heartbeat")["pid"], signal.SIGKILL)
