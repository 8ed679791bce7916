"""`leetcode lesson` as an agent and a script use it, against the real relay."""

import codecs
import json
import re
import subprocess
from pathlib import Path

import pytest

from leetcode_coach_clients.commands.skill import SKILLS
from support.daemon import CLI, Client, cli
from support.lessons import DOCUMENT, RIGHT, STEP, repository

pytestmark = pytest.mark.confined
SKILL = SKILLS / "leetcode-lesson"
MANUAL = Path(__file__).parents[3] / "docs" / "lessons-for-agents.md"


def lesson(*args, given=None, status=0):
    done = cli("lesson", *args, "--json", stdin="" if given is None else json.dumps(given))
    assert done.returncode == status, done
    answer = json.loads(done.stdout)
    assert not status or answer["error"] in done.stderr
    return answer


def act(relay, lesson_id, action, **body):
    result = relay.send("lesson_act", lesson=lesson_id, action=action, **body)
    assert result["ok"], result


def test_an_agent_starts_the_relay_and_teaches_from_the_current_folder(home, monkeypatch):
    monkeypatch.chdir(repository(home / "repo", ("Start", {"double.py": STEP["starter_code"]})))
    made = lesson("new", "-", "--share", given=DOCUMENT | {"mode": "repo"})
    assert list(made) == ["lesson"]
    assert Client(home / "relay").get(f"/coach/lessons/{made['lesson']}")["shared"]
    assert lesson("patch", made["lesson"], "-", given={"title": "Renamed"})["ok"]
    for patch, code in (({"phase": "over"}, "bad_patch"), ({"feedback.md": f"```\n{RIGHT}```"}, "gives_answer")):
        assert lesson("patch", made["lesson"], "-", given=patch, status=1)["code"] == code
    shown = lesson("show", made["lesson"])
    assert (shown["title"], shown["steps"], shown["root"]) == ("Renamed", [STEP], str(home / "repo"))
    assert [each["id"] for each in lesson("list")["lessons"]] == [made["lesson"]]
    assert "no such lesson" in lesson("show", "../heartbeat", status=2)["error"]


@pytest.mark.long
def test_watch_outlasts_a_restart_and_returns_what_the_learner_did(relay):
    lesson_id = relay.send("lesson_new", document=DOCUMENT)["data"]["lesson"]
    with subprocess.Popen([*CLI, "lesson", "watch", lesson_id, "--json"], stdout=subprocess.PIPE) as watcher:
        try:
            quiet = lesson("watch", lesson_id, "--timeout", "1")
            assert (quiet["timed_out"], quiet["action"], watcher.poll()) == (True, None, None)
            relay.restart()
            act(relay, lesson_id, "submit", code=RIGHT)
            news = json.loads(watcher.communicate(timeout=60)[0])
        finally:
            watcher.kill()
    assert (news["action"], news["code"], news["results"]["verdict"]) == ("submit", RIGHT, "pass")
    assert (news["timed_out"], watcher.returncode) == (False, 0)


@pytest.mark.long
def test_json_as_people_save_it_gives_the_same_lesson(relay, home):
    text = json.dumps(DOCUMENT | {"title": "“Café” 🙂"}, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    (home / "a.json").write_bytes(codecs.BOM_UTF8 + text.encode())
    for name, data in ((home / "a.json", b""), ("-", text.encode("utf-16"))):
        done = subprocess.run([*CLI, "lesson", "new", name], input=data, capture_output=True, check=True)
        document = relay.get(f"/coach/lessons/{json.loads(done.stdout)['lesson']}/document")
        assert (document["title"], document["steps"]) == ("“Café” 🙂", [STEP])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{“title”: “x”}", "straight double quotes"),
        ('{"title": "x”,\n"goal": "y"}', "line 1, column 15"),
        (r'{"title": "\ud83d"}', "half of a surrogate"),
        ("[]", "holds a list"),
        (" \n", "is empty"),
        ('{"title": "x",}', "comma after the last"),
        ("```json\n{}\n```", "line 1, column 1"),
        ('{"title": NaN}', "NaN"),
        ('{"title": "a", "title": "b"}', "given twice"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(json.dumps({"title": "x" * 300_000}), "250 KiB", id="large"),
    ],
)
def test_a_bad_file_names_its_cause_and_starts_nothing(home, text, cause):
    (home / "a.json").write_text(text, "utf-8")
    assert cause in lesson("new", home / "a.json", status=2)["error"]
    assert not (home / "relay").exists()


@pytest.mark.long
def test_the_profile_needs_no_relay_and_is_brief_unless_asked(relay):
    lesson_id = relay.send("lesson_new", document=DOCUMENT | {"gaps": ["slices"]})["data"]["lesson"]
    act(relay, lesson_id, "submit", code=RIGHT)
    relay.stop()
    assert lesson("profile") == {
        "level": "beginner",
        "guidance": "balanced",
        "languages": ["python3"],
        "streak": 1,
        "due_gaps": [],
    }
    assert [gap["topic"] for gap in lesson("profile", "--full")["gaps"]] == ["slices"]
    assert re.search(r"slices +due \d{4}-", cli("lesson", "profile", "--full").stdout)
    assert not relay.is_up()


def test_a_detour_is_offered_twice_at_most_and_never_once_declined():
    assert [lesson("detour", "offer")["offers_left"] for _ in range(2)] == [1, 0]
    assert lesson("detour", "offer", status=1)["code"] == "offered_twice"
    assert lesson("detour", "reset")["offers_left"] == 2
    lesson("detour", "decline")
    assert lesson("detour", "offer", status=1)["code"] == "declined"


@pytest.mark.long
def test_the_learners_flags_start_each_mode_or_say_why_not(relay, home, monkeypatch):
    monkeypatch.chdir(repository(home / "repo", ("Start", {"a.py": "x = 1\n"}), ("Raise x", {"a.py": "x = 2\n"})))
    assert lesson() == {"lesson": None}
    view = relay.get(f"/coach/lessons/{lesson('--diff', 'HEAD', 'a goal', '--level', 'Advanced')['lesson']}")
    assert (view["mode"], view["title"], view["level"], view["shared"]) == ("diff", "Raise x", "advanced", False)
    assert lesson("--share") == {"lesson": view["id"]}
    assert relay.get(f"/coach/lessons/{view['id']}")["shared"]
    for flags, code in (
        (["--diff"], "bad_source"),
        (["--repo", "a.py"], "no_teacher"),
        (["--drill"], "nothing_due"),
        (["list comprehensions"], "no_teacher"),
    ):
        assert lesson(*flags, status=1)["code"] == code


def examples(page):
    return [
        json.loads(each) for each in re.findall(r"(?s)<<(?:'JSON'|< ')\n(.*?)\n(?:JSON|')\n", page.read_text("utf-8"))
    ]


@pytest.mark.long
def test_the_skills_examples_teach_a_whole_lesson(relay):
    document, *patches = examples(SKILL / "SKILL.md")
    lesson_id = lesson("new", "-", given=document)["lesson"]
    doings = [("submit", {"code": document["steps"][0]["solution"]}), ("explain", {"text": "It has no order."})]
    doings += [("next", {}), ("submit", {"code": "Counting votes."})]
    for (action, body), patch in zip(doings, patches, strict=True):
        act(relay, lesson_id, action, **body)
        assert [each["action"] for each in lesson("watch", lesson_id)["inbox"]] == [action]
        lesson("patch", lesson_id, "-", given=patch)
    page = cli("lesson", "open", lesson_id).stdout
    assert page.startswith("# Sets\n")
    assert patches[-1]["summary_md"] in page


def test_the_manuals_examples_are_taken(relay):
    document, patch = examples(MANUAL)
    lesson_id = lesson("new", "-", given=document)["lesson"]
    act(relay, lesson_id, "submit", code=document["steps"][0]["starter_code"])
    lesson("patch", lesson_id, "-", given=patch)
    assert lesson("show", lesson_id)["feedback"] == patch["feedback"]


def test_the_permissions_cover_the_skills_commands_and_no_others():
    listed = (SKILL / "permissions.json").read_text()
    assert listed in MANUAL.read_text("utf-8")
    rules = [re.fullmatch(r"Bash\((.*)\)", each)[1] for each in json.loads(listed)["permissions"]["allow"]]
    patterns = [re.escape(rule).replace(r":\*", " .*") for rule in rules]
    commands = re.findall(r"(?m)^`?(leetcode lesson [^`\n]*--json)", (SKILL / "SKILL.md").read_text("utf-8"))
    used = [[each for each in patterns if re.fullmatch(each, command)] for command in commands]
    assert all(used)
    assert {each for found in used for each in found} == set(patterns)
