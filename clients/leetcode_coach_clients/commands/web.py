"""`leetcode web`."""

import webbrowser

from cyclopts import App

from leetcode_coach.config import bundle, settings
from leetcode_coach_clients.connection.daemon import connect

app = App(name="web")


@app.default
def web(*, no_browser: bool = False) -> None:
    """
    Args:
        no_browser: Only print the link.
    """
    open_app(launch=not no_browser)


def open_app(*, launch: bool, page: str = "") -> None:
    """`page` is where the app goes once it is signed in, such as `/lesson/ID`."""
    bundle.web_app()
    loaded = settings.load()
    daemon = connect()
    here = f"http://127.0.0.1:{(loaded.relay_dir / 'port').read_text()}"
    onward = f"&to={page}" * bool(page)
    print("Each link signs one browser in, within ten minutes:")
    for origin in (here, *(f"https://{host}" for host in loaded.allowed_hosts)):
        print(f"  {origin}/#login={daemon.api.ticket()}{onward}", flush=True)
    if launch:
        webbrowser.open(f"{here}/#login={daemon.api.ticket()}{onward}")
