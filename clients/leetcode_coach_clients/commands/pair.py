"""`leetcode pair`."""

from cyclopts import App

from leetcode_coach_clients.commands.common.parameters import AsJson

app = App(name="pair")


@app.default
def pair(name: str = "phone", /, *, as_json: AsJson = False) -> None:
    """
    Args:
        name: What `leetcode devices` will call the phone.
    """
    from leetcode_coach_clients.commands.common import phones  # deferred, since it loads firebase-admin

    phones.pair(name, as_json=as_json)
