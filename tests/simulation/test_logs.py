"""The simulation's own reader of logs, on which its verdicts rest."""

import json

from simulation.logs import Logs

COMMITS = [
    {"event": "rung", "rung": rung, "sid": "s", "rid": f"r{rung}", "part": [1, 1], "result": {"ok": True}}
    for rung in (1, 2)
]


def test_a_line_that_is_finished_during_a_read_is_taken_once(tmp_path, monkeypatch):
    whole = "".join(json.dumps(each) + "\n" for each in COMMITS).encode()
    log, loads = tmp_path / "s.jsonl", json.loads

    def loads_while_the_relay_writes(text):
        with log.open("ab") as file:
            file.write(whole[file.tell() :])
        return loads(text)

    monkeypatch.setattr(json, "loads", loads_while_the_relay_writes)
    for written in range(1, len(whole)):
        log.write_bytes(whole[:written])
        logs = Logs(tmp_path).read_all().read_all()
        assert {rid: len(each) for rid, each in logs.commits.items()} == {"r1": 1, "r2": 1}, written
        assert logs.sessions["s"].hints == {"idea hint 1", "idea hint 2"}, written
