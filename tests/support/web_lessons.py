"""The moves that a learner makes in a lesson in the web app."""

from support.lessons import DOCUMENT

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
MINE = "# a private remark\ndef double_all(xs):\n    return xs\n"
IN_REPO = DOCUMENT | {"mode": "repo", "title": "Secret project"}


def look(device, name):
    device.shot(f"lesson-{name}")
    assert device.flaws() == []


def copied(device, button):
    device.press(button)
    device.sees("Copied")
    return device.page.evaluate("navigator.clipboard.readText()")


def more(device, choice):
    device.press("More")
    device.press(choice)


def ticks(device):
    return device.page.get_by_role("list", name="Cases").get_by_role("listitem")


def visit(world, device, lesson):
    device.page.goto(f"{world.url}/#/lesson/{lesson}")


def started(world, kind, **body):
    return world.relay.send(kind, **body)["data"]["lesson"]
