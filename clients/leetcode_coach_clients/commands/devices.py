"""`leetcode devices`."""

from typing import Literal

from cyclopts import App

from leetcode_coach.core.errors import BadInputError
from leetcode_coach_clients.commands.common.parameters import AsJson

app = App(name="devices")


@app.default
def devices(
    action: Literal["list", "revoke"] = "list", device: str | None = None, /, *, as_json: AsJson = False
) -> None:
    """
    Args:
        action: The default is `list`.
        device: The id or the name of the device to revoke.
    """
    if action == "revoke" and not device:
        raise BadInputError("Say which device to revoke: `leetcode devices revoke ID`.")
    from leetcode_coach_clients.commands.common import phones  # deferred, since it loads firebase-admin

    phones.show_devices(device if action == "revoke" else None, as_json=as_json)
