"""Bash, confined to its scratch folder."""

import socket
import subprocess

import pytest

from leetcode_coach.judge.languages.bash import BASH
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox

pytestmark = pytest.mark.confined


def run(script, *arguments, seconds=30):
    return NativeSandbox().run_command(BASH.command(script, arguments), {"in/words.txt": "b\na\nb\n"}, seconds)


def test_the_usual_tools_work():
    script = """
        mkdir out && cp in/words.txt out/ && touch out/new && mv out/new out/old && rm out/words.txt
        sort in/words.txt | uniq -c | awk '{print $2 $1}' | sed s/a/A/ | tr b B | xargs echo
        cat <<< "$1" | grep -c ' ' ; find out -type f; diff <(echo 1) <(echo 1) > /dev/null && ls
    """
    reply = run(script, "two words; $(echo not run)")
    assert (reply.value, reply.printed, reply.error) == ("A1 B2\n1\nout/old\nin\nout\n", "", None)


def test_it_reaches_no_other_file_socket_or_process(home):
    home.chmod(0o777)
    (kept := home / "kept").write_text("secret")
    kept.chmod(0o666)
    with socket.create_server(("127.0.0.1", 0)) as server, subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        for script in (
            f"cat {kept}",
            f"echo x >> {kept}",
            f"rm {kept}",
            f"chmod 0 {kept}",
            f"ln -s {kept} link && cat link",
            "cat /etc/passwd",
            "echo x > ../beside",
            f"echo x > /dev/tcp/127.0.0.1/{server.getsockname()[1]}",
            f"kill {other.pid}",
        ):
            reply = run(script)
            assert (reply.error, reply.value) == ("runtime", ""), script
        assert other.poll() is None
    assert kept.read_text() == "secret"


def test_a_runaway_costs_one_message_and_leaves_nothing_behind():
    assert run("yes").error == "output"
    assert run("setsid sleep 61.25 & sleep 61.25 & while :; do :; done", seconds=1).error == "timeout"
    assert subprocess.run(["pgrep", "-f", "^sleep 61.25"], check=False).returncode == 1
