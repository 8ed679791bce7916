"""Uses an installed coach as a newcomer would. check.py runs it with that Python, and names the programs' folder."""

import contextlib
import importlib
import json
import os
import re
import runpy
import socket
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from support import pack
from support.daemon import Client, stop_any_relay
from support.systemd import Systemd

HOME = Path.cwd() / "learner"
GUARD = Path(pack.__file__).parent / "guard"
RELAY = Client(HOME / ".local/share/leetcode-coach/relay")
RIGHT_JS = "var missingNumber = function (nums) {\n  return nums.reduce((sum, x, i) => sum + i + 1 - x, %d);\n};"


def run(line, *more, stdin=""):
    done = subprocess.run([*line.split(), *more], input=stdin, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, f"{line}: {done.stdout}{done.stderr}"
    assert not re.search("Warning|Traceback", done.stderr), done.stderr
    return done.stdout


def page(path):
    link, response = RELAY.open("GET", path)
    with contextlib.closing(link):
        assert response.status == 200, path
        return response.read().decode()


def both_names():
    assert run("leetcode --version") == run("leetcode-coach -V") == f"leetcode-coach {version('leetcode-coach')}\n"
    tab = 'eval "$(leetcode completion bash)"; COMP_WORDS=(leetcode missing-n) COMP_CWORD=1; _leetcode'
    assert run("bash -c", f"{tab}; echo $COMPREPLY") == "missing-number\n"


def every_module_imports():
    """So no dependency is missing from the metadata, even one that is imported late."""
    for package in map(importlib.import_module, ("leetcode_coach", "leetcode_coach_clients")):
        folder = Path(package.__file__).parent
        assert folder.is_relative_to(HOME.parent), f"{folder} is not the install's"
        for parts in (file.relative_to(folder).with_suffix("").parts for file in folder.rglob("*.py")):
            if not {"pack", "worker"} & set(parts[:-1]):  # those run in the judge's own processes
                importlib.import_module(".".join((package.__name__, *parts)).removesuffix(".__init__"))


def whole_sessions():
    opening = (pack.RULE, pack.REQ, "XOR")
    sql = (pack.SQL_RULE, pack.SHAPE, "GROUP BY, HAVING", "select email from Person;", pack.SQL_RIGHT)
    for command, lines in {
        "leetcode missing-number": (*opening, pack.WRONG, pack.RIGHT, pack.POSTMORTEM),
        "leetcode-coach 268 --lang js": (*opening, RIGHT_JS % 1, RIGHT_JS % 0, pack.POSTMORTEM),
        "leetcode duplicate-emails": (*sql, pack.SQL_POSTMORTEM),
    }.items():
        shown = run(command, stdin="\n\n".join((*lines, *"ABCD")))  # guesses, and four checks at most
        assert (shown.count("Wrong answer"), "Done: all five steps." in shown) == (1, True), shown
    assert run("leetcode due --ics").count("BEGIN:VEVENT") == 4
    assert list(HOME.rglob("*.apkg")), "no cards were made"


def the_web_app():
    assert f"http://127.0.0.1:{RELAY.port}/#login=" in run("leetcode web --no-browser")
    assert len(page("/" + re.search(r'src="\./(assets/[^"]+\.js)"', page("/"))[1])) > 10_000
    assert "const BUILD" in page("/sw.js")
    assert all(name in page("/licences.txt") for name in ("## preact", "SIL Open Font License", "Apache License"))


def a_bundled_lesson():
    assert len(RELAY.get("/coach/lessons")["bundled"]) >= 4
    lesson = json.loads(run("leetcode lesson python-recursion --level beginner --guidance guided --json"))["lesson"]
    assert RELAY.get(f"/coach/lessons/{lesson}")["title"] in run("leetcode lesson open", lesson, stdin="/hint\n")


def the_skills():
    shown = json.loads(run("leetcode skill install --hook --json"))
    assert {each["status"] for each in shown["skills"]} == {"installed"} and len(shown["skills"]) >= 3, shown
    hook = json.loads((HOME / ".claude/settings.json").read_text())["hooks"]["Stop"][0]["hooks"][0]["command"]
    done = subprocess.run(hook, shell=True, input="{}", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done


def the_service():
    systemd = Systemd(HOME, SimpleNamespace(setenv=os.environ.__setitem__))
    with contextlib.closing(systemd):
        run("leetcode service install")
        run("systemd-analyze --user verify --recursive-errors=no", systemd.unit)
        assert RELAY.get("/coach/heartbeat")["pid"] == systemd.state["pid"]
        found = {each["name"]: each["state"] for each in json.loads(run("leetcode doctor --json"))}
        assert [found[name] for name in ("sandbox", "service", "web app")] == ["ok"] * 3, found
        run("leetcode service uninstall")
        assert not (RELAY.is_up() or systemd.unit.exists())


def the_firebase_files():
    pem = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    nobody = os.environ["OLLAMA_HOST"]
    key = {"type": "service_account", "project_id": "demo-coach", "client_email": "coach@example.test"}
    Path("key.json").write_text(json.dumps(key | {"private_key": pem.decode(), "token_uri": nobody}))
    run(f"leetcode setup phone --no-deploy --key key.json --database-url {nobody}?ns=demo --api-key AIza{'x' * 35}")
    site = RELAY.folder / "firebase"
    assert "coach" in json.loads((site / "database.rules.json").read_text())["rules"]
    assert (site / json.loads((site / "firebase.json").read_text())["hosting"]["public"] / "index.html").exists()


def move_in(programs, nobody):
    """A home of its own, where every outside service is a port that refuses."""
    HOME.mkdir()
    os.chdir(HOME)
    for name in [name for name in os.environ if name.startswith(("LEETCODE_", "XDG_", "CLAUDE_"))]:
        del os.environ[name]
    settings = {
        "HOME": HOME,
        "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
        "XDG_CONFIG_HOME": HOME / "config",
        "XDG_RUNTIME_DIR": HOME,
        "LEETCODE_COACH_RELAY_PORT": 0,
        "LEETCODE_COACH_LEETCODE_URL": f"{nobody}/graphql",
        "LEETCODE_COACH_ANKI_URL": nobody,
        "LEETCODE_COACH_DESKTOP_REMINDERS": "false",
        "LEETCODE_CLAUDE_BIN": HOME / "no-claude",
        "OLLAMA_HOST": nobody,
        "PYTHONPATH": GUARD,
        "TEST_STRAY_CONNECTIONS": HOME / "stray-connections",
        # Only a checkout fetches anything once it is set up: the web app's packages, on `leetcode web`.
        "npm_config_userconfig": os.environ.get("npm_config_userconfig", Path.home() / ".npmrc"),  # noqa: SIM112
    }
    os.environ.update({name: str(value) for name, value in settings.items()})
    runpy.run_path(str(GUARD / "sitecustomize.py"))


def main():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        move_in(sys.argv[1], f"http://127.0.0.1:{held.getsockname()[1]}")
        try:
            both_names()
            every_module_imports()
            whole_sessions()
            the_web_app()
            a_bundled_lesson()
            the_skills()
            the_service()
            the_firebase_files()
        finally:
            stop_any_relay(RELAY.folder)
    assert not (HOME / "stray-connections").exists(), "something reached beyond loopback"
    said = (RELAY.folder / "relay.log").read_text()
    assert not re.search("Warning|Traceback", said), said


if __name__ == "__main__":
    main()
