"""The folder that `firebase deploy` publishes: the rules for the learner's root, and the web app."""

import json
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from leetcode_coach.config import bundle
from leetcode_coach.integrations.firebase.project import Address

_TEMPLATE_ROOT = "coach"


def _template(name: str) -> str:
    """A wheel has the file beside this module, and a checkout in `deploy/`."""
    here = Path(__file__).resolve()
    beside = here.with_name(name)
    return (beside if beside.exists() else here.parents[4] / "deploy" / name).read_text("utf-8")


def rules_for(root: str) -> dict[str, Any]:
    text = _template("database.rules.json").replace(f"'{_TEMPLATE_ROOT}/", f"'{root}/")
    rules: dict[str, Any] = json.loads(text)["rules"]
    nested = rules.pop(_TEMPLATE_ROOT)
    for key in reversed(root.split("/")):
        nested = {key: nested}
    return {"rules": rules | nested}


def write(folder: Path, address: Address) -> None:
    app = bundle.web_app()
    config = json.loads(_template("firebase.json"))
    instance = address.emulator or str(urlsplit(address.origin).hostname).partition(".")[0]
    # In a list, since firebase-tools ignores the `instance` of a lone database, and takes the project's default.
    config["database"][0]["instance"] = instance
    shutil.rmtree(folder / "public", ignore_errors=True)
    shutil.copytree(app, folder / "public")
    (folder / "firebase.json").write_text(json.dumps(config, indent=2))
    (folder / "database.rules.json").write_text(json.dumps(rules_for(address.root), indent=2))
