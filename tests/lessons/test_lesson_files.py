"""Repo and diff lessons, on real git repositories."""

import pytest

from leetcode_coach.protocol.requests import Request
from support.daemon import DEV, new_rid
from support.lessons import DOCUMENT, RIGHT, STEP, School, git, repository

pytestmark = pytest.mark.confined
MINE = "# mine\ndef double_all(xs):\n    return xs\n"
IN_REPO = DOCUMENT | {"mode": "repo"}
OLD = "def mean(xs):\n    return sum(xs) / len(xs)\n\n\ndef a():\n    pass\n\n\ndef top(xs):\n    return xs[0]\n"
HALF = OLD.replace("    return sum", "    if not xs:\n        return 0\n    return sum")
NEW = HALF.replace("xs[0]", "max(xs, default=None)")


@pytest.fixture
def repo(home):
    return repository(home / "repo", ("Start", {"double.py": MINE, "stats.py": OLD, "a.lock": "1", "b.bin": b"\0"}))


@pytest.fixture
def school(repo):
    school = School()
    school.new(IN_REPO, folder=str(repo))
    return school


def test_the_editor_starts_from_the_real_file_and_saves_in_place(repo):
    (repo / "double.py").write_bytes(b"\xef\xbb\xbf" + MINE.replace("\n", "\r\n").encode())
    (repo / "double.py").chmod(0o750)
    school = School()
    school.new(IN_REPO, folder=str(repo))
    assert school.view["step"]["starter_code"] == MINE
    assert school.act("submit", code=RIGHT)["step"]["results"]["verdict"] == "pass"
    assert (repo / "double.py").read_bytes() == b"\xef\xbb\xbf" + RIGHT.replace("\n", "\r\n").encode()
    school.act("end")
    assert (repo / "double.py").stat().st_mode & 0o777 == 0o750
    assert (git(repo, "status", "--short"), git(repo, "rev-list", "--count", "--all")) == (" M double.py\n", "1\n")


def test_it_never_saves_over_a_change_made_meanwhile(school, repo):
    (repo / "double.py").write_text("# edited elsewhere\n")
    assert school.try_act("submit", code=RIGHT)["code"] == "file_changed"
    assert (repo / "double.py").read_text() == "# edited elsewhere\n"
    before = school.view["step"]["draft_id"]
    step = school.act("reload")["step"]
    assert (step["starter_code"], step["draft_id"] != before) == ("# edited elsewhere\n", True)
    school.act("submit", code=RIGHT)
    assert (repo / "double.py").read_text() == RIGHT


def test_it_writes_only_inside_the_repository(school, repo, home):
    (home / "outside.py").write_text("kept")
    (repo / "link.py").symlink_to(home / "outside.py")
    (repo / "hooks").symlink_to(repo / ".git" / "hooks")
    (repo / "latin.py").write_bytes(b"caf\xe9")
    for name in ("link.py", "hooks/pre-commit", ".git/config", "../outside.py", str(home / "outside.py"), "latin.py"):
        assert school.patch({"steps_append": STEP | {"file": name}})["code"] in ("bad_source", "bad_patch"), name
    (repo / "double.py").unlink()
    (repo / "double.py").symlink_to(home / "outside.py")
    assert school.try_act("submit", code=RIGHT)["code"] == "bad_source"
    assert (home / "outside.py").read_text() == "kept"


def test_it_offers_a_branch_only_on_main(school, repo):
    offered = school.view["branch"]
    assert git(repo, "branch", "--show-current") == "main\n"
    assert school.act("branch")["branch"] is None
    assert git(repo, "branch", "--show-current") == f"{offered}\n"


def test_the_phone_can_neither_start_one_nor_touch_it_without_consent(school, repo):
    def from_phone(kind, **body):
        return school.coach.handle(Request(new_rid(), kind, DEV, body, "phone")).get("code")

    assert from_phone("lesson_start", mode="diff", folder=str(repo), change="HEAD") == "desktop_only"
    assert from_phone("lesson_new", document=IN_REPO, folder=str(repo)) == "desktop_only"
    assert from_phone("lesson_act", lesson=school.id, action="share") == "not_live"
    assert from_phone("draft_save", session=school.view["step"]["draft_id"], code="x") == "not_live"
    school.act("share")
    assert from_phone("lesson_act", lesson=school.id, action="hint") is None


def change(repo, how):
    (repo / "stats.py").write_text(NEW)
    (repo / "double.py").write_text(MINE.replace("# mine", "# only a comment").replace("(xs)", "( xs )"))
    (repo / "a.lock").write_text("2")
    (repo / "b.bin").write_bytes(b"\0\1")
    if how == "uncommitted":
        return ""
    if "patch" in how:
        patch = git(repo, "diff")
        file = repo.parent / "change.patch"
        file.write_bytes(b"\xef\xbb\xbf" + patch.replace("\n", "\r\n").encode())
        if how == "patch to apply":
            git(repo, "checkout", ".")
        return str(file)
    git(repo, "commit", "-qam", "Cope with empty lists")
    return how


@pytest.mark.parametrize("how", ["uncommitted", "HEAD", "HEAD~1..HEAD", "HEAD~1...main", "patch", "patch to apply"])
def test_a_diff_gives_a_step_for_each_meaningful_hunk_in_a_copy(repo, how):
    school, named = School(), change(repo, how)
    untouched = git(repo, "diff", "HEAD")
    view = school.start(mode="diff", folder=str(repo), change=named)
    assert (view["progress"]["total"], view["step"]["starter_code"], view["step"]["line"]) == (2, OLD, 2)
    assert "not there yet" in school.act("submit", code=OLD)["chat"][-1]["text"]
    assert school.act("submit", code=HALF.replace("return 0", "return  0  # none"))["step"]["passed"]
    assert school.act("next")["step"]["starter_code"] == HALF
    while school.view["step"]["hints_left"]:
        assert "max(xs" not in school.act("hint")["step"]["hints"][-1]
    school.act("submit", code=NEW)
    assert (school.act("next")["phase"], git(repo, "diff", "HEAD")) == ("done", untouched)


def test_a_patch_from_elsewhere_and_a_new_long_file(repo, home):
    (repo / "many.py").write_text("\n\n".join(f"def f{n}(x):\n    y = x + {n}\n    return y\n" for n in range(5)))
    school = School()
    assert school.start(mode="diff", folder=str(repo))["progress"]["total"] == 5
    (repo / "many.py").unlink()
    file = change(repo, "patch")
    view = school.start(mode="diff", folder=str(home), change=file)
    assert view["step"]["starter_code"].startswith("def mean(xs):\n    return sum")


def test_what_is_no_change_is_named(repo, home):
    (home / "cut.patch").write_text("--- a/x\n+++ b/x\n@@ -1,3 +1,3 @@\n a\nwords\n")
    for folder, named, why in (
        (repo, "", "no change to learn from"),
        (repo, "nonsense", "is not a commit, range or patch file"),
        (repo, f"--output={home}/made", "is not a commit"),
        (home, "HEAD", "not in a git repository"),
        (home, "cut.patch", "cut short or damaged at line 5"),
    ):
        assert why in School().send("lesson_start", mode="diff", folder=str(folder), change=named)["error"]
    assert not (home / "made").exists()
