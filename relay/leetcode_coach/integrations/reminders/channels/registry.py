"""Every reminder channel, in the order of delivery."""

from leetcode_coach.integrations.reminders.channels import desktop, ntfy, push
from leetcode_coach.integrations.reminders.channels.base import Channel

CHANNELS: dict[str, Channel] = {
    "desktop": desktop,
    "ntfy": ntfy,
    "push": push,
}
