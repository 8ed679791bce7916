"""The backends and the chain, against scripted models at the wire."""

import json
import os
import signal
import time
from dataclasses import replace
from email.utils import formatdate

import pytest

from leetcode_coach.config.settings import load
from leetcode_coach.integrations.models import health, http_api, ollama
from support.daemon import RelayProcess, new_rid, until
from support.desk import Desk
from support.model_desk import FINE, desk_with
from support.models import Cut, Held, Raw, grade
from support.pack import RULE

TOO_LONG = Raw(400, {"error": {"code": "context_length_exceeded"}})


def test_no_model_is_used_until_one_is_chosen(model, local, claude):
    desk = desk_with()
    desk.do("hint")
    desk.do("grade_step", step=1, answer=RULE)
    assert "no model" in desk.chat("hello")
    assert model.requests + local.requests + claude.calls == []


def test_a_hand_over_keeps_the_history_and_leaves_a_spent_backend_alone(model, local):
    desk = desk_with("openai", "ollama")
    desk.chat("my first question")
    model.script = [Raw(429, headers={"Retry-After": "3600"})]
    for _ in range(2):
        assert desk.chat("another") == "Which numbers could be there?"
    assert len(model.requests) == 2
    assert "my first question" in local.told()
    assert FINE in local.told()
    assert desk.said("notice") == ["openai is limiting requests. ollama took over, with the whole chat."]


def test_a_busy_server_is_asked_again(model):
    model.script = [Raw(429, headers={"Retry-After": "0.05"}), Raw(503, headers={"Retry-After": "0.05"}), FINE]
    desk = desk_with("openai")
    assert (desk.chat("hello"), desk.said("notice")) == (FINE, [])


def test_retry_after_may_be_a_date_or_junk():
    assert 100 < http_api.failure(429, "", formatdate(time.time() + 200, usegmt=True)).retry_after <= 200
    assert http_api.failure(429, "", "soon").retry_after is None


@pytest.mark.long
def test_a_prompt_that_overflows_is_sent_again_smaller(model):
    desk = desk_with("openai")
    for n in range(40):
        desk.chat(f"question {n} " + "and so on " * 50)
    model.script = [TOO_LONG, TOO_LONG, FINE]
    assert desk.chat("the latest") == FINE
    assert len(model.told(-1)) < len(model.told(-2)) < len(model.told(-3)) < 20_000
    assert "the latest" in model.told()


def test_a_server_that_knows_no_schema_is_asked_without_one(model):
    model.script = [lambda body: Raw(400) if "response_format" in body else grade("pass")]
    assert desk_with("openai").do("grade_step", step=1, answer="anything")["via"] == "openai"


@pytest.mark.parametrize(
    ("unknown", "kept"),
    [
        ({"max_tokens"}, {"max_completion_tokens", "response_format"}),
        ({"max_completion_tokens"}, {"max_tokens", "response_format"}),
        ({"max_tokens", "max_completion_tokens"}, {"response_format"}),
        ({"response_format"}, {"max_tokens"}),
        ({"max_tokens", "response_format"}, {"max_completion_tokens"}),
        ({"max_tokens", "max_completion_tokens", "response_format"}, set()),
    ],
)
def test_a_server_loses_only_the_options_that_it_refuses(model, unknown, kept):
    model.script = [lambda body: Raw(400) if unknown & body.keys() else grade("pass")]
    assert desk_with("openai").do("grade_step", step=1, answer="anything")["via"] == "openai"
    assert model.requests[-1].keys() - {"model", "messages"} == kept


def test_a_reasoning_model_refuses_max_tokens_only_once(model):
    model.script = [lambda body: Raw(400) if "max_tokens" in body else FINE]
    desk = desk_with("openai")
    assert [desk.chat("hello"), desk.chat("again"), len(model.requests)] == [FINE, FINE, 3]


def test_an_allowance_that_is_too_large_is_not_taken_for_a_long_prompt(model):
    refusal = Raw(400, {"error": {"message": "max_tokens is too large: 2600. This model supports at most 2048."}})
    model.script = [lambda body: refusal if any(name.startswith("max_") for name in body) else FINE]
    assert desk_with("openai").chat("hello") == FINE


@pytest.mark.parametrize(("name", "think"), [("gpt-oss:20b", "low"), ("my-own-name", False)])
def test_a_model_that_always_thinks_has_room_to_answer(local, name, think):
    local.script = [lambda body: FINE if body["options"]["num_predict"] > 1500 else Cut("")]
    assert desk_with("ollama", ollama_model=name).chat("hello") == FINE
    assert [each["think"] for each in local.requests] == [think]


def test_ollamas_default_is_the_newest_model_that_can_chat(local):
    local.installed = ["bge-m3:latest", "old-embed:latest", "embedded-c-tutor:latest", "small:latest"]
    local.capabilities = {"bge-m3:latest": ["embedding"], "embedded-c-tutor:latest": ["completion", "tools"]}
    desk_with("ollama").chat("hello")
    assert local.requests[0]["model"] == "embedded-c-tutor:latest"
    assert health.look("ollama", load()) == (True, "It serves embedded-c-tutor:latest.")
    works, detail = health.look("ollama", replace(load(), ollama_model="bge-m3"))
    assert (works, "bge-m3 cannot chat" in detail) == (False, True)
    local.installed = ["bge-m3:latest"]
    assert health.look("ollama", load()) == (False, "It lacks a chat model. Run `ollama pull MODEL`.")


def test_a_model_that_misses_its_deadline_is_passed_over(model, local):
    model.script = [Held()]
    desk = desk_with("openai", "ollama", model_seconds=1)
    assert desk.chat("hello") == "Which numbers could be there?"
    assert "no answer in 1 seconds" in desk.said("notice")[0]


def test_ollama_is_kept_from_cutting_the_prompt_and_its_errors_are_seen(local):
    desk = desk_with("ollama")
    local.script = [Raw(body='{"message":{"content":"Half"},"done":false}\n{"error":"runner died"}'), Cut("Half"), FINE]
    assert desk.chat("hello") == FINE
    sent = local.requests[0]
    assert (sent["model"], sent["stream"], sent["truncate"], sent["think"]) == ("small:latest", False, False, False)
    assert sent["options"]["num_ctx"] > 4096


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":9000", "http://127.0.0.1:9000"),
        ("[::1]:9000", "http://[::1]:9000"),
        ("https://box.example/ollama/", "https://box.example:443/ollama"),
    ],
)
def test_ollama_host_as_people_set_it(host, url):
    assert ollama.address(host) == url


@pytest.mark.parametrize("resumed", [False, True])
def test_local_keeps_a_session_to_ollama_even_when_that_fails(model, local, resumed):
    desk = Desk(models=("openai",))
    desk.begin(local=not resumed)
    assert desk.send("session_start", slug="missing-number", local=resumed)["code"] == "session_live"
    desk.restart()
    assert desk.chat("hello") == "Which numbers could be there?"
    local.script = [Raw(404)]
    assert "No model answered" in desk.chat("hello")
    assert model.requests == []


def test_claude_grades_with_the_small_model_and_coaches_with_the_larger(claude):
    desk = desk_with("claude")
    claude.says(result=FINE)
    assert desk.chat("$(touch x) --help") == FINE
    claude.says(result="", structured_output=json.loads(grade("pass")))
    assert desk.do("grade_step", step=1, answer="linear")["via"] == "claude"
    chat, grading = claude.calls
    assert [call["argv"][call["argv"].index("--model") + 1] for call in (chat, grading)] == ["sonnet", "haiku"]
    assert {"--safe-mode", "--no-session-persistence", "--json-schema"} <= set(grading["argv"])
    assert ("$(touch x)" in chat["stdin"], "touch" in str(chat["argv"]), chat["files"]) == (True, False, [])


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        ({"is_error": True, "api_error_status": 429, "result": "Slow down"}, "usage limit"),
        ({"is_error": True, "result": "You've hit your limit"}, "usage limit"),
        ({"is_error": True, "api_error_status": 529, "result": "Overloaded"}, "failed"),
        ({"out": "Not logged in. Please run /login", "status": 1}, "not logged in"),
        ({"out": "not JSON"}, "cannot read"),
        ({"out": '[{"type": "system", "subtype": "init"}]'}, "cannot read"),
        ({"out": '[{"type": "result", "is_error": true, "result": "Not logged in"}, {"type": "x"}]'}, "not logged in"),
    ],
)
def test_a_failure_of_claude_is_never_shown_as_its_reply(claude, reply, told):
    claude.says(**reply)
    desk = desk_with("claude")
    assert "No model answered" in desk.chat("hello")
    assert told in desk.said("notice")[0]


def test_functions_can_stand_in_for_models():
    desk = Desk({"ask": lambda prompt: None, "local_chat": lambda messages: f"You sent {len(messages)}. Why?"})
    desk.begin()
    assert desk.chat("hello") == "You sent 2. Why?"


def test_a_slow_model_shows_as_thinking_and_blocks_no_other_session(model, home, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_MODELS", "openai")
    model.script = [slow := Held(), FINE]
    with RelayProcess(home / "relay") as relay:
        one, other = relay.begin(), relay.begin("3sum")
        with relay.events() as events:
            changes = (data["state"] for _, name, data in events if name == "change" and data["session"] == one)
            next(events)
            assert relay.post("chat", wait=0, session=one, text="hello")[0] == 202
            assert next(changes)["thinking"]
            until(lambda: model.requests)
            assert relay.send("chat", session=other, text="hello")["ok"]
            assert relay.get(f"/coach/state?session={one}")["thinking"]
            slow.release.set()
            assert next(state for state in changes if not state["thinking"])["chat_count"] == 3


@pytest.mark.long
def test_stopping_the_relay_ends_claude_and_the_request_can_be_sent_again(claude, home, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_MODELS", "claude")
    claude.says(result=FINE, sleep=600)
    with RelayProcess(home / "relay") as relay:
        sid, rid = relay.begin(), new_rid()
        relay.post("chat", rid, wait=0, session=sid, text="hello")
        pid = until(lambda: claude.calls)[0]["pid"]
        assert relay.stop(signal.SIGTERM) == 0
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
        claude.says(result=FINE)
        relay.start()
        assert relay.send("chat", rid, session=sid, text="hello")["data"] == {"msg": "m0003"}
