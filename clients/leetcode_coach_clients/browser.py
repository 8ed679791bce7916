"""`leetcode web`."""

import webbrowser

from leetcode_coach import bundle, settings
from leetcode_coach_clients.daemon import Daemon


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
        print(f"  {origin}/#login={daemon.wire.ticket()}{onward}", flush=True)
    if launch:
        webbrowser.open(f"{here}/#login={daemon.wire.ticket()}{onward}")
    return 0
