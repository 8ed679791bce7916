"""What the learner is told when a push service refuses a reminder."""

import pytest

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.commands import Subscribe
from leetcode_coach.integrations.reminders import vapid_key
from leetcode_coach.integrations.reminders.channels import push
from leetcode_coach.integrations.reminders.channels.base import DeliveryError, Setup
from leetcode_coach.integrations.reminders.digest import Digest
from support.push import PushService


@pytest.mark.parametrize(
    ("status", "body", "shown"),
    [
        (403, '{"reason":"BadJwtToken"}', "answered 403 (BadJwtToken). Check this computer's clock"),
        (401, '{"code":401,"errno":109,"error":"Unauthorized","message":"Key mismatch"}', "401 (Key mismatch)."),
        (400, '{"error":{"code":400,"message":"Invalid TTL"}}', "answered 400 (Invalid TTL)."),
        (403, "the VAPID credentials\ndo not correspond.\n", "403 (the VAPID credentials do not correspond)."),
        (502, "<html><style>p {}</style><h1>Bad Gateway</h1></html>", "answered 502 (Bad Gateway)."),
        (400, "No good: ENDPOINT \x1b[2J" + " and on" * 900, "400 (No good: http://127.0.0.1"),
        (500, "", "answered 500."),
    ],
    ids=["Apple", "Mozilla", "nested", "Google", "a page", "hostile", "silent"],
)
def test_the_services_reason_is_shown_as_one_short_line_without_the_endpoint(home, status, body, shown):
    with PushService() as service:
        phone = service.subscriber()
        endpoint = phone.subscription["endpoint"]
        phone.answers = [(status, body.replace("ENDPOINT", endpoint).encode())]
        setup = Setup(Settings(), (), lambda: vapid_key.create(home / "vapid.json"))
        with pytest.raises(DeliveryError) as refusal:
            push.send(setup, Subscribe(**phone.subscription), Digest("Due", "One re-test", "tag", "two-sum"))
    said = str(refusal.value)
    assert shown in said
    assert (said.isprintable(), len(said) < 400, endpoint.rpartition("/")[2] in said) == (True, True, False)
