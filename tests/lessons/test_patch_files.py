"""Patch files as git, diff, mail and editors really leave them."""

import re
import subprocess

import pytest

from leetcode_coach.core.errors import Refusal
from leetcode_coach.files.textfile import read_text
from leetcode_coach.lessons import diffs
from leetcode_coach.lessons import repository as files
from support.lessons import git, repository

NAME = "src/café list.py"
OLD = "# first\n\n" + "".join(f"v{n} = {n}\n" for n in range(20))
HALF = OLD.replace("v3 = 3\n", "v3 = 3\nextra = 1\n").replace("v9 = 9\n", "")
NEW = HALF.replace("extra = 1", "extra = 2").replace("v17 = 17", "v17 = 0")
SUBJECT = "Make the café's list longer, with a subject so long that git has to fold it over more lines"


@pytest.fixture
def repo(home):
    return repository(home / "repo", ("Start", {NAME: OLD}), (SUBJECT, {NAME: HALF}), ("More", {NAME: NEW}))


def learnt(repo, patch):
    (repo.parent / "a.patch").write_text(patch, "utf-8")
    material, title = diffs.material_of(repo, str(repo.parent / "a.patch"))
    return {name: (was, diffs.file_at(material, name, 99)) for name, was in material.before.items()}, title


def by_diff(repo):
    for side, text in (("old", OLD), ("new", NEW)):
        (repo.parent / side / NAME).parent.mkdir(parents=True)
        (repo.parent / side / NAME).write_text(text)
    return subprocess.run(["diff", "-ru", "old", "new"], cwd=repo.parent, capture_output=True, encoding="utf-8").stdout


MADE = {
    "plain": lambda repo: git(repo, "diff", "HEAD~2"),
    "colour": lambda repo: git(repo, "diff", "--color", "HEAD~2"),
    "no context": lambda repo: git(repo, "diff", "-U0", "HEAD~2"),
    "no prefix": lambda repo: git(repo, "diff", "--no-prefix", "HEAD~2"),
    "other prefix": lambda repo: git(repo, "-c", "diff.mnemonicPrefix=true", "diff", "HEAD~2"),
    "two commits": lambda repo: git(repo, "format-patch", "--stdout", "HEAD~2"),
    "diff -r": by_diff,
    "trimmed": lambda repo: re.sub(r"(?m) +$", "", git(repo, "diff", "HEAD~2")),
    "padded": lambda repo: re.sub(r"(?m)^( .*)", r"\1 ", git(repo, "diff", "HEAD~2")),
    "from a web page": lambda repo: "```diff\n" + git(repo, "diff", "HEAD~2").replace(" ", "\u00a0") + "```\n",
}


@pytest.mark.parametrize("how", MADE)
def test_a_patch_gives_the_whole_file_whether_or_not_it_is_applied(repo, how):
    patch = MADE[how](repo)
    for on_disk in (NEW, OLD):
        (repo / NAME).write_text(on_disk)
        assert learnt(repo, patch)[0] == {NAME: (OLD, NEW)}


@pytest.mark.parametrize("flags", [[], ["--no-prefix"], ["--binary"]])
def test_a_patch_may_also_add_rename_and_delete_files_with_spaces_in_their_names(home, flags):
    repo = repository(home / "repo", ("Start", {"a b/old name.py": OLD, "gone.py": "x = 1\n", "z z.py": "y = 1"}))
    git(repo, "mv", "a b/old name.py", "a b/new name.py")
    git(repo, "rm", "gone.py")
    more = {"a b/new name.py": HALF, "an image": b"\0\1", "empty": "", "my new.py": "z = 3\n", "z z.py": "y = 2"}
    repository(repo, ("More", more))
    assert learnt(repo, git(repo, "format-patch", "--stdout", *flags, "HEAD~1"))[0] == {
        "a b/new name.py": (OLD, HALF),
        "my new.py": ("", "z = 3\n"),
        "z z.py": ("y = 1", "y = 2"),
    }


def test_a_mailed_patch_has_its_whole_subject(repo):
    assert learnt(repo, MADE["two commits"](repo))[1] == SUBJECT


def test_a_patch_to_a_file_from_windows(home):
    old, new = (text.replace("\n", "\r\n").encode("utf-8-sig") for text in (OLD, HALF))
    repo = repository(home / "repo", ("Start", {"a.py": old}), ("More", {"a.py": new}))
    assert learnt(repo, git(repo, "show", "-U5"))[0] == {"a.py": (OLD, HALF)}


@pytest.mark.parametrize(
    ("hunks", "cause"),
    [
        ("@@ -1 +1 @@\n-a = 1\n+a = 2\n+b = 3\n", "line 6 (hunk is longer than expected)"),
        ("@@ -1 +1,2 @@\n-a = 1\n+a = 2\n b = 3\n", "line 6 (hunk is longer than expected)"),
        ("@@\n-a = 1\n+a = 2\n", "has no line numbers"),
        ("@@@ -1 -1 +1 @@@\n--a = 1\n++a = 2\n", "is of a merge"),
        ("@@ -1 +1 @@\n-a = 1\n+a = 2\n--- a/x.py\n+++ b/x.py\n@@ -9 +9 @@\n-b = 1\n+b = 2\n", "more than once"),
        pytest.param("@@ -1 +1 @@\n-a = 1\n+a = 2\n" * 401, "more than 400 hunks", id="many"),
    ],
)
def test_a_patch_that_cannot_be_read_whole_is_refused(home, hunks, cause):
    with pytest.raises(Refusal) as refusal:
        learnt(repository(home / "repo"), f"--- a/x.py\n+++ b/x.py\n{hunks}")
    assert cause in refusal.value.error


@pytest.mark.parametrize("name", ["gone.PATCH", "/dev/null"])
def test_a_patch_that_is_no_file_is_not_taken_for_a_commit(home, name):
    with pytest.raises(Refusal) as refusal:
        diffs.material_of(home, name)
    assert f"no file at {name}" in refusal.value.error


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_repositorys_file_keeps_its_line_ends(home, end):
    (home / "a.py").write_bytes(OLD.replace("\n", end).encode())
    text, digest = files.read(home, "a.py")
    files.save(home, "a.py", NEW, digest)
    assert (text, (home / "a.py").read_bytes()) == (OLD, NEW.replace("\n", end).encode())


@pytest.mark.parametrize(("name", "cause"), [("loop", "loop"), ("a" * 300, "too long"), ("wide", "not UTF-8")])
def test_a_repositorys_file_that_cannot_be_edited_is_named(home, name, cause):
    (home / "loop").symlink_to("loop")
    (home / "wide").write_text(OLD, "utf-16")
    with pytest.raises(Refusal) as refusal:
        files.read(home, name)
    assert cause in refusal.value.error


def test_a_repositorys_file_keeps_its_byte_order_mark(home):
    (home / "a.py").write_text("# ağaç\n", "utf-8-sig")
    text, digest = files.read(home, "a.py")
    files.save(home, "a.py", f"{text}x = 1\n", digest)
    assert (text, (home / "a.py").read_bytes()) == ("# ağaç\n", "# ağaç\nx = 1\n".encode("utf-8-sig"))


def test_letters_lost_in_reading_a_copy_are_never_written_to_the_repository(home):
    (home / "a.py").write_text("# ağaç\n", "utf-8")
    (home / "copy.py").write_text("# ağaç\nx = 1\n", "cp1254")
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        files.save(home, "a.py", read_text(home / "copy.py", "replace"), files.read(home, "a.py")[1])
    assert (home / "a.py").read_text("utf-8") == "# ağaç\n"
