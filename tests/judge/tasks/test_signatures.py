"""Signatures from the site's metaData."""

from leetcode_coach.judge.tasks.functions.signatures import from_meta


def test_a_constructor_does_not_take_the_lengths_that_only_c_needs():
    kinds = {"grid": "integer[][]", "gridRowSize": "integer", "gridColSize": "integer", "maxSize": "integer"}
    params = [{"name": name, "type": kind} for name, kind in kinds.items()]
    meta = {"classname": "Sums", "constructor": {"params": params}, "methods": [{"name": "total"}]}
    assert list(from_meta(meta).params) == ["grid", "maxSize"]
