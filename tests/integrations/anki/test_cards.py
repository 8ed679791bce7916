"""Cards on their way into a real Anki collection, by file and through AnkiConnect."""

import itertools
import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from leetcode_coach import make_cards
from leetcode_coach.config import settings
from leetcode_coach.core.cards import Card, Learned
from leetcode_coach.integrations.anki import delivery, postmortem
from leetcode_coach.toolbox_cards import cards_for
from leetcode_coach_clients.cli import main
from support.anki import Anki
from support.pack import BOX, CATALOG, POSTMORTEM

DAY = 86_400_000


@pytest.fixture
def anki(home):
    anki = Anki(home)
    yield anki
    anki.close()


@pytest.fixture
def package(home):
    return settings.load().data_dir / "LeetCode.apkg"


def solve(slug="missing-number", entries=("XOR",), text=POSTMORTEM, *, days=-10, dry_run=False, **changes):
    """Anki stamps edits with the real time, so a post-mortem is so many days from now."""
    problem, now = CATALOG.problems[slug].problem, int(time.time() * 1000) + days * DAY
    chosen, learned = replace(settings.load(), **changes), Learned(tuple(entries), words=text)
    return postmortem.after_postmortem(problem, learned, box=BOX, settings=chosen, now=now, dry_run=dry_run)


def send(anki):
    return delivery.deliver([], box=BOX, settings=replace(settings.load(), anki_url=anki.url), now=0, dry_run=False)


def edit(anki, query, back):
    (note,) = anki.notes(query)
    note["Back"] = back
    anki.collection.update_note(note)


def backs(anki):
    return sorted(note["Back"].split("<br>")[-1].removeprefix("In your words: ") for note in anki.notes())


def test_importing_again_keeps_reviews_and_edits_and_makes_no_duplicates(anki, package):
    result = solve()
    assert (result["built"], result["deck"], result["error"]) == (2, "LeetCode", None)
    assert str(package) in result["note"]
    anki.import_file(package)
    collection = anki.collection
    collection.decks.select(collection.decks.id_for_name("LeetCode"))
    card = collection.sched.getCard()
    collection.sched.answerCard(card, 4)
    card.load()
    edit(anki, "tag:missing-number", "my own words")
    model = collection.models.by_name("LeetCode Coach") | {"css": "mine"}
    collection.models.update_dict(model)

    anki.import_file(package)
    solve(days=1)
    solve("single-number-iii", ["XOR", "bit mask"], "split by one bit", days=1)
    anki.import_file(package)

    assert len(anki.notes("deck:LeetCode")) == len(anki.notes()) == collection.card_count() == 4
    assert "my own words" in backs(anki)
    after = collection.get_card(card.id)
    assert (after.reps, after.due, after.ivl) == (1, card.due, card.ivl)
    assert collection.db.list("select cid from revlog") == [card.id]
    assert [each["css"] for each in collection.models.all() if "LeetCode" in each["name"]] == ["mine"]


@pytest.mark.parametrize(
    "roads", ["file file", "file direct", "direct direct", "direct file direct", "file direct file direct"]
)
def test_a_later_post_mortem_updates_the_one_note_whichever_road_each_takes(anki, package, roads):
    for number, road in enumerate(roads.split()):
        # The clock runs backwards, which must not matter.
        result = solve(text=f"reason {number}", days=-10 - number, **{"anki_url": anki.url} if road == "direct" else {})
        assert result["error"] is None
        if package.exists():
            anki.import_file(package)
    assert backs(anki) == ["Also called: exclusive or, bitwise xor", f"reason {number}"]
    assert len(anki.notes("deck:LeetCode")) == 2


def test_the_file_holds_only_what_anki_connect_has_not_taken(anki, package):
    solve("3sum", ["sorting"])
    assert "4 cards went" in solve(anki_url=anki.url)["note"]
    assert not package.exists()
    solve("single-number-iii", ["XOR"])
    anki.import_file(package)
    assert len(anki.notes()) == 5


def test_sending_keeps_an_edit_until_a_later_post_mortem(anki, package, monkeypatch, capsys):
    solve(text="first")
    solve(text="second")
    anki.import_file(package)
    edit(anki, "tag:missing-number", "mine")
    assert main(["cards", "--send"]) == 1
    assert "Anki is not open" in capsys.readouterr().out
    monkeypatch.setenv("LEETCODE_COACH_ANKI_URL", anki.url)
    assert main(["cards", "--send"]) == 0
    assert "mine" in backs(anki)
    solve(text="third", days=1)
    assert backs(anki) == ["Also called: exclusive or, bitwise xor", "third"]


def test_a_repeat_asks_nothing_of_anki(anki):
    solve(anki_url=anki.url)
    anki.actions.clear()
    assert solve(anki_url=anki.url, days=0)["note"] == "Anki has every card."
    assert anki.actions == []


@pytest.mark.sampled(4)
@pytest.mark.parametrize(
    "order", list(itertools.permutations(["send", "import old", "rewrite", "import new"])), ids=str
)
def test_no_file_of_any_age_doubles_a_card(anki, package, home, order):
    solve(text="first")
    old = home / "old.apkg"
    old.write_bytes(package.read_bytes())
    steps = {
        "send": lambda: send(anki),
        "import old": lambda: anki.import_file(old),
        "rewrite": lambda: solve(text="second", days=-5),
        "import new": lambda: package.exists() and anki.import_file(package),
    }
    for step in (*order, "send", "import old"):
        steps[step]()
        assert len({note["CoachKey"] for note in anki.notes()}) == len(anki.notes())
    assert backs(anki) == ["Also called: exclusive or, bitwise xor", "second"]
    assert len(anki.notes("deck:LeetCode")) == anki.collection.card_count() == 2
    assert [each.name for each in anki.collection.models.all_names_and_ids()].count("LeetCode Coach") == 1
    assert not list(Path(anki.collection.media.dir()).iterdir())


def test_a_file_from_another_computer_doubles_nothing(anki, home):
    solve(data_dir=home / "laptop")
    solve(anki_url=anki.url)
    anki.import_file(home / "laptop" / "LeetCode.apkg")
    assert len(anki.notes()) == 2


@pytest.mark.parametrize("touched", ["neither", "reviewed", "edited", "both edited"])
def test_doubles_of_notes_that_were_added_one_by_one_are_taken_out(anki, package, home, touched):
    anki.unsupported = ["getMediaDirPath"]
    solve(entries=[], text="first")
    old = package.rename(home / "old.apkg")
    solve(entries=[], text="second", anki_url=anki.url)
    (added,) = anki.notes()
    if touched == "reviewed":
        anki.collection.decks.select(anki.collection.decks.id_for_name("LeetCode"))
        anki.collection.sched.answerCard(anki.collection.sched.getCard(), 4)
    elif "edited" in touched:
        edit(anki, "", "mine")
    anki.import_file(old)
    if touched == "both edited":
        edit(anki, f"-nid:{added.id}", "mine too")
    assert len(anki.notes()) == 2
    assert send(anki).error is None
    assert backs(anki) == {"edited": ["mine"], "both edited": ["mine", "mine too"]}.get(touched, ["second"])
    assert bool(anki.notes(f"nid:{added.id}")) == (touched != "neither")


@pytest.mark.parametrize("action", ["importPackage", "addNote"])
def test_a_card_whose_answer_was_lost_is_not_duplicated_by_the_file(anki, package, action):
    anki.hang_up_after, anki.unsupported = action, ["importPackage"] * (action == "addNote")
    assert "did not answer" in solve(anki_url=anki.url)["error"]
    anki.import_file(package)
    anki.hang_up_after = None
    assert solve(anki_url=anki.url)["error"] is None
    assert len(anki.notes()) == 2


def test_one_refused_card_goes_to_the_file_and_holds_up_no_other(anki, package):
    anki.unsupported = ["importPackage"]
    anki.refuse = lambda action, params: action == "addNote" and "toolbox" in params["note"]["tags"]
    assert "Anki refused" in solve(anki_url=anki.url)["error"]
    assert len(anki.notes()) == 1
    anki.import_file(package)
    assert len(anki.notes()) == 2


def test_the_api_key(anki, package):
    anki.key = "sesame"
    chosen = replace(settings.load(), anki_url=anki.url)
    assert "`anki_key`" in solve(anki_url=anki.url)["error"]
    assert package.exists()
    assert delivery.check(chosen)[0] == "fail"
    state, detail = delivery.check(replace(chosen, anki_key="sesame"))
    assert (state, "2 cards not sent" in detail) == ("ok", True)
    assert solve(anki_url=anki.url, anki_key="sesame")["error"] is None
    assert len(anki.notes()) == 2
    assert delivery.check(settings.load())[0] == "off"


@pytest.mark.parametrize("reply", [b"<html>", b"[]", b'{"result": 3, "error": null}', b"\xff"])
def test_another_program_on_the_port(anki, package, reply):
    anki.raw_reply = reply
    assert "not AnkiConnect" in solve(anki_url=anki.url)["error"]
    assert package.exists()


@pytest.mark.parametrize("url", ["ftp://127.0.0.1", "http://", "http://127.0.0.1:port"])
def test_a_bad_address(package, url):
    assert "`anki_url`" in solve(anki_url=url)["error"]
    assert package.exists()


def test_an_anki_that_hangs_is_given_up_on(package):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        result = solve(anki_url=f"http://127.0.0.1:{silent.getsockname()[1]}")
    assert (result["built"], "did not answer" in result["error"], package.exists()) == (2, True, True)


def test_a_dry_run_leaves_no_trace(anki, package):
    assert solve(dry_run=True, anki_url=anki.url)["built"] == 2
    assert not anki.actions
    assert not package.parent.exists()


def test_a_failure_is_reported_and_loses_nothing(home, package):
    (home / "taken").write_text("")
    assert "taken" in solve(data_dir=home / "taken")["error"]
    solve()
    before = package.read_bytes()
    package.with_name("cards.json").write_text("{")
    result = solve("3sum")
    assert (result["built"], "cards.json is damaged" in result["error"]) == (0, True)
    assert package.read_bytes() == before


def test_text_stays_text_and_code_stays_off(anki, package):
    result = solve(text="a List<int> & <script>x</script> [sound:a.mp3] é\x1f\n```\nacc ^= n\n```")
    assert "code in your post-mortem was left out" in result["note"]
    anki.import_file(package)
    (card,) = anki.notes("tag:problem")[0].cards()
    assert "a List&lt;int&gt; &amp; &lt;script&gt;" in card.answer()
    assert "acc" not in card.answer()
    assert not card.answer_av_tags()


def test_deliveries_at_once_lose_no_card(anki, package):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(solve, list(CATALOG.problems)[:4]))
    anki.import_file(package)
    assert len(anki.notes()) == 5


def test_the_library_leaves_out_a_card_that_breaks_the_rules(package):
    done = make_cards.deliver([*cards_for(["heap"]), Card("mine", "How?", "def f(x):\n    return x")])
    assert (done.built, done.file, done.error) == (1, str(package), "The card mine was left out: it holds code.")


def test_the_command(capsys, package):
    assert main(["cards"]) == main(["cards", "heap", "--dry-run"]) == 0
    said = capsys.readouterr().out
    assert "No cards yet" in said
    assert "smallest on demand" in said
    assert not package.exists()
    assert main(["cards", "nonsense"]) == 2
    subprocess.run([sys.executable, "-m", "leetcode_coach.make_cards", "priority queue"], check=True)
    assert main(["cards", "--json"]) == 0
    assert [(each["id"], each["place"]) for each in json.loads(capsys.readouterr().out)] == [("toolbox/heap", "file")]
