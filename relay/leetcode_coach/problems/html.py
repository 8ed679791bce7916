"""From the site's HTML to text."""

import re

from bs4 import BeautifulSoup

_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|opacity\s*:\s*0(?![.\d])", re.IGNORECASE)


def to_text(html: str) -> str:
    soup = BeautifulSoup(html, "html.parser")
    for hidden in [*soup.find_all(["style", "script"]), *soup.find_all(style=_HIDDEN)]:
        hidden.extract()
    for sup in soup.find_all("sup"):
        sup.insert_before("^")
    for block in soup.find_all(["p", "div", "pre", "li", "br", "tr"]):
        block.insert_after("\n")
    return soup.get_text().replace("\u00a0", " ").replace("\u200b", "").replace("\r", "")
