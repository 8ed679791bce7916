"""The folder that `firebase deploy` publishes: the rules for the learner's root, and the web app."""

import json
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from leetcode_coach.config import bundle
from leetcode_coach.integrations.firebase.project import Address

_TEMPLATE_ROOT = "coach"


def rules_for(root: str) -> dict[str, Any]:
    text = bundle.shipped("deploy", "database.rules.json").read_text("utf-8")
    rules: dict[str, Any] = json.loads(text.replace(f"'{_TEMPLATE_ROOT}/", f"'{root}/"))["rules"]
    nested = rules.pop(_TEMPLATE_ROOT)
    for key in reversed(root.split("/")):
        nested = {key: nested}
    return {"rules": rules | nested}


def write(folder: Path, address: Address) -> None:
    app = bundle.web_app()
    config = json.loads(bundle.shipped("deploy", "firebase.json").read_text("utf-8"))
    instance = address.emulator or str(urlsplit(address.origin).hostname).partition(".")[0]
    # In a list, since firebase-tools ignores the `instance` of a lone database, and takes the project's default.
    config["database"][0]["instance"] = instance
    shutil.rmtree(folder / "public", ignore_errors=True)
    shutil.copytree(app, folder / "public")
    (folder / "firebase.json").write_text(json.dumps(config, indent=2))
    (folder / "database.rules.json").write_text(json.dumps(rules_for(address.root), indent=2))
