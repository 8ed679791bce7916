import pytest

from leetcode_coach.relay.mirror.stream import events

STREAM = ': a comment\n\nevent: put\r\ndata: {"a":\r\ndata: "é"}\r\n\r\nevent:cancel\ndata:no\n\nevent: cut\ndata: x\n'


@pytest.mark.parametrize("size", [1, 2, 7, 999])
async def test_events_are_whole_however_the_bytes_arrive(size):
    async def chunks(data):
        for start in range(0, len(data), size):
            yield data[start : start + size]

    heard = [event async for event in events(chunks(STREAM.encode()))]
    assert heard == [("put", '{"a":\n"é"}'.encode()), ("cancel", b"no")]
