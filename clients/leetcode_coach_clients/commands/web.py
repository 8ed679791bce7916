"""`leetcode web`."""

import argparse
import webbrowser
from collections.abc import Sequence

from leetcode_coach.config import bundle, settings
from leetcode_coach_clients.connection.daemon import Daemon


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode web", description="Open the web app, signed in.")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    return open_app(launch=not parser.parse_args(argv).no_browser)


def open_app(*, launch: bool, page: str = "") -> int:
    """`page` is where the app goes once it is signed in, such as `/lesson/ID`."""
    bundle.folder()
    loaded = settings.load()
    daemon = Daemon(loaded)
    daemon.ensure()
    here = f"http://127.0.0.1:{(loaded.relay_dir / 'port').read_text()}"
    onward = f"&to={page}" * bool(page)
    print("Each link signs one browser in, within ten minutes:")
    for origin in (here, *(f"https://{host}" for host in loaded.allowed_hosts)):
        print(f"  {origin}/#login={daemon.api.ticket()}{onward}", flush=True)
    if launch:
        webbrowser.open(f"{here}/#login={daemon.api.ticket()}{onward}")
    return 0
