"""Each kind of file that users bring, saved in each way: the clean file's result, or a message with the cause."""

import codecs
import contextlib
import gzip
import io
import itertools
import json
import os
import shutil
import subprocess
import sys
import threading
from functools import cached_property

import pytest

from leetcode_coach import fetch_problem
from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.firebase.project import read_key
from leetcode_coach.oracle.batch import task_file
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lists import problem_lists
from leetcode_coach.problems.packs.catalog import BUILT_IN
from leetcode_coach_clients.cli import main
from support.daemon import CLI, Client, until
from support.lessons import DOCUMENT
from support.oracle import row
from support.site import question, sql_question

pytestmark = pytest.mark.confined
WORD = "café’s"
"""Every sample holds it, and every result shows whether it came through."""
SAVINGS = {
    "clean": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF, blank lines": lambda text: f"\n{text}\n\n".replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16, big end": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
}


def as_json(value, **how):
    return json.dumps(value, ensure_ascii=False, **how) + "\n"


def leetcode(*args):
    """In this process, for speed. A refusal is raised."""
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as err:
        status = main([*map(str, args), "--json"])
    if status and err.getvalue():
        raise CoachError(err.getvalue())
    return json.loads(out.getvalue())


class Kind:
    name = "My café.TXT"

    def __init__(self, home):
        self.home, self.count, self.relay = home, itertools.count(), Client(home / "relay")

    @cached_property
    def path(self):
        return self.home / self.name

    def saved(self, data):
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(data)
        try:
            return self.read(self.path)
        except CoachError as error:
            return f"Refused: {error}"


class Settings(Kind):
    text, right = f'Cluster = "{WORD}"\nrelay-port = 0\n', WORD
    name = "config/leetcode-coach/config.toml"

    def read(self, _):
        return settings.load().cluster


class Toolbox(Kind):
    text, right = f'[[Entries]]\nName = "{WORD} beam"\nproperties = ["nearest first", "two speeds"]\n', "café's beam"
    name = "data/leetcode-coach/toolbox.toml"

    def read(self, _):
        for fault in toolbox_file.faults():
            raise CoachError(fault)
        return leetcode("toolbox")[-1]["name"].replace("’", "'")


class Python(Kind):
    text = f'class Solution:\n    def missingNumber(self, nums):\n        return len("{WORD}")\n'
    name, right = "My café.PY", "6"

    def read(self, path):
        return leetcode("run", "missing-number", path, "--input", "nums = [0]")["examples"][0]["got"]


class JavaScript(Python):
    text, name = f'var missingNumber = function (nums) {{\n  // how long\n  return "{WORD}".length;\n}};\n', "A.JS"


class Sql(Kind):
    text = f"-- rain\nSELECT town, SUM(mm) + CHAR_LENGTH('{WORD}') - 6 AS total_mm\nFROM Rain GROUP BY town;\n"
    name, right = "A.SQL", "pass"

    def read(self, path):
        (self.home / "rain.json").write_text(as_json(sql_question()), "utf-8")
        leetcode("import", self.home / "rain.json")
        return leetcode("run", sql_question()["titleSlug"], path)["verdict"]


class Statement(Kind):
    text, right = f"# The {WORD} jar\n\nReturn the heaviest.\n\nInput: jars = [3]\nOutput: 3\n", f"The {WORD} jar"

    def read(self, path):
        return leetcode("session", "start", f"jar-{next(self.count)}", "--statement", path)["state"]["session"]["title"]


class Recordings(Kind):
    text, right = as_json(question("other-jar", 9002)) + as_json(question(title=WORD)), (2, WORD)

    def read(self, path):
        shutil.rmtree(self.home / "data", ignore_errors=True)
        return leetcode("import", path)["imported"], fetch_problem.fetch("heaviest-jar")["title"]


class List(Kind):
    text = f'Notes,Title\n"The {WORD};\ntwice",Two Sum\n,3Sum\n,{WORD}\n'
    right = (["two-sum", "3sum"], ["café's"])

    def read(self, path):
        made = leetcode("list", "import", path, "--name", "mine", "--replace")
        return made["problems"], [each["text"] for each in made["skipped"]]


class Tasks(Kind):
    text, right = as_json(row("a")) + as_json(row(WORD)), ["a", WORD]

    def read(self, path):
        return [task.id for task, _ in task_file.read(path, task_file.PublicRow)]


class Lesson(Kind):
    text, right = as_json(DOCUMENT | {"title": WORD}, indent=1), WORD

    def read(self, path):
        return leetcode("lesson", "show", leetcode("lesson", "new", path)["lesson"])["title"]


class Diff(Kind):
    text = f"--- a/m.py\n+++ b/m.py\n@@ -1,2 +1,2 @@\n # {WORD}\n-x = 1\n+x = 2\n"
    right = f"# {WORD}\nx = 1\n"

    def read(self, path):
        made = leetcode("lesson", "--diff", path, "--level", "beginner", "--guidance", "guided")
        return until(lambda: self.relay.get(f"/coach/lessons/{made['lesson']}")["step"])["starter_code"]


class Key(Kind):
    text, right = as_json({"type": "service_account", "project_id": WORD}, indent=2), WORD

    def read(self, path):
        return read_key(path)["project_id"]


PIPEABLE = [Python, Statement, Recordings, List, Tasks, Lesson, Key]
KINDS = [*PIPEABLE, Settings, Toolbox, JavaScript, Sql, Diff]


@pytest.mark.sampled(2)
@pytest.mark.parametrize("kind", KINDS)
def test_every_way_of_saving_gives_the_right_value(kind, home):
    file = kind(home)
    assert {way: file.saved(save(kind.text)) for way, save in SAVINGS.items()} == dict.fromkeys(SAVINGS, kind.right)


@pytest.mark.sampled(4)
@pytest.mark.parametrize("kind", KINDS)
def test_the_wrong_sort_of_file_is_named_with_its_cause(kind, home):
    file = kind(home)
    for data, cause in (
        (b"\x7fELF\2\1\1" + bytes(40), "is not text"),
        (gzip.compress(kind.text.encode()), "gzip"),
        (b"PK\3\4\x14\0\6\0", "spreadsheet"),
        (b"{\\rtf1\\ansi hello}", "rich text"),
    ):
        assert f"{file.path} is" in (said := file.saved(data))
        assert cause in said


LEGACY = {"cp1254": "ağaç", "cp1252": "café", "cp1250": "żółw", "cp1251": "дерево", "gbk": "树", "shift_jis": "木"}
ASCII_ONLY = [Python, JavaScript, Sql, List]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in ASCII_ONLY])
def test_a_legacy_encoding_is_refused_and_never_read_as_other_letters(kind, home):
    file = kind(home)
    for encoding, word in LEGACY.items():
        data = kind.text.replace(WORD, word).encode(encoding)
        assert f"{file.path} is not UTF-8 text. Save it as UTF-8" in file.saved(data)
        assert file.path.read_bytes() == data


@pytest.mark.parametrize("encoding", LEGACY)
def test_code_is_judged_whatever_the_encoding_of_its_comments(encoding, home):
    assert Python(home).saved(f"# {LEGACY[encoding]}\n{Python.text}".replace(WORD, "abcdef").encode(encoding)) == "6"


def test_a_list_in_a_legacy_encoding_is_imported_and_shows_what_could_not_be_read(home):
    text = "Two Sum – ağaç dolu bir bahçe\n“3Sum”\nHouse Robber\u00a0II\nağaç\nCoin Change\u00a0Deluxe\n"
    skipped = ["a\ufffda\ufffd", "Coin Change\ufffdDeluxe"]
    assert List(home).saved(text.encode("cp1254")) == (["two-sum", "3sum", "house-robber-ii"], skipped)


def test_a_saved_list_in_a_legacy_encoding_keeps_its_problems(home):
    (home / "lists").mkdir()
    (home / "lists" / "mine.txt").write_bytes("# café\ntwo-sum\n3sum\n".encode("cp1252"))
    assert problem_lists.own(home)["mine"].problems == ("two-sum", "3sum")


@pytest.mark.parametrize(
    ("kind", "command"),
    [
        (Settings, ["setup", "username", "--username", "bob"]),
        (Toolbox, ["toolbox", "add", "sweep beam", "nearest first", "two speeds", "--yes"]),
    ],
)
def test_a_file_in_a_legacy_encoding_is_not_written_over(kind, command, home, capsys):
    file, data = kind(home), kind.text.encode("cp1252")
    file.saved(data)
    assert main(command)
    assert "Save it as UTF-8" in capsys.readouterr().err
    assert file.path.read_bytes() == data


@pytest.mark.parametrize("kind", [*PIPEABLE, Settings, Toolbox])
def test_what_is_no_file_is_named_with_its_cause(kind, home):
    file = kind(home)
    file.path.parent.mkdir(parents=True, exist_ok=True)
    for make, remove, cause in (
        (file.path.mkdir, file.path.rmdir, "Is a directory"),
        (lambda: file.path.symlink_to(file.path), file.path.unlink, "symbolic links"),
        (lambda: file.path.symlink_to("/dev/zero"), file.path.unlink, "is over [0-9]+ MiB|is not text"),
        (file.path.with_name(f"{file.path.name.title()}.txt").touch, lambda: None, f"rename it {file.path.name}"),
    ):
        make()
        with pytest.raises(CoachError, match=cause):
            file.read(file.path)
        remove()


@pytest.mark.parametrize("kind", PIPEABLE)
def test_a_pipe_is_read_as_a_file_is(kind, home):
    os.mkfifo(home / "pipe")
    threading.Thread(target=(home / "pipe").write_text, args=(kind.text, "utf-16"), daemon=True).start()
    assert kind(home).read(home / "pipe") == kind.right


@pytest.mark.parametrize("kind", [Python, Statement, Lesson])
def test_standard_input_is_read_as_a_file_is(kind, home, monkeypatch):
    file = kind(home)
    for encoding in ("utf-16", "utf-8-sig"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(kind.text.encode(encoding))))
        assert file.read("-") == kind.right


@pytest.mark.sampled(2)
@pytest.mark.parametrize("kind", [Python, Statement, Recordings, List, Lesson, Diff])
def test_a_tilde_is_the_home_folder_or_else_part_of_the_name(kind, home, monkeypatch):
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(home)
    file = kind(home)
    (home / "~$copy").write_text(kind.text, "utf-8")
    assert [file.read(typed) for typed in ("~/~$copy", "~$copy")] == [kind.right] * 2


@pytest.mark.parametrize(
    ("kind", "data", "cause"),
    [
        (Python, b" \r\n", "is empty"),
        (Statement, codecs.BOM_UTF8, "is empty"),
        (Statement, b"jar " * 17_000, "64 KiB"),
        (Statement, codecs.BOM_UTF8 + b"caf\xe9", "Save it as UTF-8"),
        (Statement, "A jar".encode("utf-16")[:-1], "Save it as UTF-8"),
        (Lesson, b'{\n"title": "a",\n// why\n}', "line 3, column 1"),
        (Tasks, as_json([row()]).encode(), "one task a line"),
        (Tasks, as_json(row(), indent=1).encode(), "one task a line"),
        (Recordings, b'{\n"titleSlug": "a",\n}', "comma after the last"),
        (List, b'[{"slug": "3sum"},\n]', "comma after the last"),
        (List, b'Title,Notes\n3Sum,"never closed\nTwo Sum,', "Line 2 of"),
        (Diff, b"1c1\n< a\n---\n> b\n", "no unified diff"),
        (Toolbox, b'[[entries]]\nname = "a"\nName = "b"', "given twice"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_slip_is_named(kind, data, cause, home):
    assert cause in kind(home).saved(data)


def test_a_saved_web_page_is_read_as_html(home):
    page = "<!DOCTYPE html>\n<HTML><HEAD><STYLE>p {}</STYLE></HEAD><BODY><P>At most 10<SUP>5</SUP> jars.</P></BODY>"
    (home / "page.HTM").write_text(page)
    said = leetcode("session", "start", "jar", "--statement", home / "page.HTM")["messages"][0]["text"]
    assert ("At most 10^5 jars." in said, "<" in said, "{}" in said) == (True, False, False)


def test_every_file_of_an_own_problem_may_be_saved_any_way(home):
    folder = home / "data" / "leetcode-coach" / "pack" / "mine"
    shutil.copytree(BUILT_IN / "missing-number", folder, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "statement.md").write_text(f"The {WORD} tickets.\n", "utf-8")
    texts = {path: path.read_text("utf-8") for path in folder.rglob("*.*")}
    (folder / "wrong" / "._a.py").write_bytes(b"\0\5\26\7")  # macOS leaves these on other disks
    clean = leetcode("show", "mine")
    assert clean["statement"].startswith(f"The {WORD} tickets.")
    for way, save in SAVINGS.items():
        for path, text in texts.items():
            path.write_bytes(save(text))
        assert leetcode("show", "mine") == clean, way
    for (path, text), save in zip(texts.items(), itertools.cycle(reversed(SAVINGS.values()))):
        path.write_bytes(save(text))
    assert leetcode("pack", "check", "mine")[0]["faults"] == []


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("solution.py", lambda path: path.with_name("Solution.PY").touch(), "If you mean Solution.PY, rename it"),
        ("statement.md", lambda path: path.touch(), "statement.md is empty"),
        ("key.toml", os.mkfifo, "key.toml is a pipe"),
        (
            "problem.toml",
            lambda path: path.write_text("title = Mine"),
            "problem.toml is not valid TOML.*line 1, column 9",
        ),
        ("problem.toml", lambda path: path.write_text("a = " + "[" * 5000), "nested too deeply"),
        ("cases.py", lambda path: path.write_text("a = " + "-" * 20_000 + "1"), "nested too deeply"),
    ],
)
def test_a_spoilt_file_of_an_own_problem_is_named(home, name, spoil, cause):
    folder = shutil.copytree(BUILT_IN / "missing-number", home / "data" / "leetcode-coach" / "pack" / "mine")
    (folder / name).unlink()
    spoil(folder / name)
    with pytest.raises(CoachError, match=cause):
        leetcode("show", "mine")


def test_the_locale_changes_nothing(home):
    file = Python(home)
    file.path.write_text(Python.text, "utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [*CLI, "run", "missing-number", file.path, "--input", "nums = [0]", "--json"]
    done = subprocess.run(command, env=ascii_only, capture_output=True, timeout=90)
    assert json.loads(done.stdout)["examples"][0]["got"] == Python.right
