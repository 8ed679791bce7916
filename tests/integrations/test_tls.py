"""Each kind of outgoing connection, through real TLS to a server on loopback whose certificate we made."""

import datetime
import ipaddress
import os
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

CALLERS = {"anki", "leetcode", "model", "ntfy", "push", "stream"}
PEM = serialization.Encoding.PEM


def certificate(path):
    """Self-signed, so it is its own root. Its key goes beside it."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string(f"CN={path.stem}"), datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), now - day, now + day)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    path.write_bytes(builder.add_extension(loopback, critical=False).sign(key, hashes.SHA256()).public_bytes(PEM))
    private = key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.with_suffix(".key").write_bytes(private)
    return path


@pytest.fixture
def server(home):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"] or 0))
            server.agents[self.path.split("/")[1]] = self.headers["User-Agent"]
            self.send_error(418)

        do_GET = do_POST

        def log_message(self, *_):
            pass

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate(home / "ours.pem"), home / "ours.key")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.agents = {}
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def call_all(server, home, *, in_certifi, in_system):
    """No real root can sign for loopback, so a certifi of our own comes first on the path."""
    certificate(home / "other.pem")
    (home / "certifi.py").write_text(f"def where():\n    return {str(home / in_certifi)!r}\n")
    env = {name: value for name, value in os.environ.items() if not name.upper().endswith(("_CA_BUNDLE", "_PROXY"))}
    env |= {"SSL_CERT_FILE": str(home / in_system), "SSL_CERT_DIR": str(home / "none")}
    env["PYTHONPATH"] = os.pathsep.join([str(home), env["PYTHONPATH"], str(Path(__file__).parents[1])])
    command = [sys.executable, "-m", "support.outgoing", f"https://127.0.0.1:{server.server_port}"]
    return subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, check=True).stdout


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("in_certifi", "in_system"), [("ours.pem", "none"), ("other.pem", "ours.pem")], ids=["no system roots", "own root"]
)
def test_a_root_in_either_place_is_trusted_and_each_call_says_who_makes_it(server, home, in_certifi, in_system):
    call_all(server, home, in_certifi=in_certifi, in_system=in_system)
    assert server.agents == dict.fromkeys(CALLERS, "leetcode-coach")


@pytest.mark.long
def test_a_root_in_neither_is_refused_and_the_certificate_is_blamed(server, home):
    said = call_all(server, home, in_certifi="other.pem", in_system="other.pem")
    assert server.agents == {}
    assert {line.partition(":")[0] for line in said.splitlines() if "certificate" in line} >= CALLERS - {"anki"}
