"""What must hold on every screen of the web app: safe text, accessibility, fit and size."""

import gzip
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, Device, only
from support.browser import browser as browser
from support.browser import world as world
from support.cloud import WEB_DIST, Cloud
from support.pack import POSTMORTEM, REQ, RIGHT, RULE, SQL_RULE, WRONG

pytestmark = pytest.mark.browser

HOSTILE = f"""Return a **bold** `vector<int>`. [A fair link](https://example.invalid/)

<script>reportFault("a script ran")</script>

<img src="x" onerror="reportFault('a handler ran')"> <code><svg onload="reportFault('an image ran')">

<style>body {{ display: none }}</style><p style="position: fixed">over</p><iframe src="/"></iframe>

<form action="/"><input name="token"></form>

[script](javascript:reportFault('link')) [data](data:text/html,x) [local](/#pair=x) ![<b>pixel</b>](/pixel.png)
![a chart](https://example.invalid/chart.png)

| {"wide | " * 30}
|{"---|" * 30}

{"x" * 300}
"""


def test_hostile_markdown_is_harmless_and_learner_text_stays_text(world):
    world.relay.send("session_start", slug="pasted-problem", statement=HOSTILE)
    phone = world.device()
    phone.open("Step 1 of 5")
    mine = "is **this** <b>bold</b>, or [a link](https://example.invalid/)"
    phone.say(mine)
    expect(phone.page.get_by_role("log").locator(".verbatim")).to_have_text(mine)
    expect(phone.page.locator(".verbatim *")).to_have_count(0)

    phone.tab("Problem")
    statement = phone.page.locator(".statement .prose")
    expect(statement.locator("strong")).to_have_text("bold")
    expect(statement).to_contain_text("<script>")
    expect(statement.locator("script, img, svg, style, iframe, form, input, b, [style]")).to_have_count(0)
    links = statement.locator('[href][rel="noopener noreferrer"]')
    expect(statement.locator("[href]")).to_have_count(2)
    expect(links).to_have_text(["A fair link", "Image (a chart): https://example.invalid/chart.png"])
    assert phone.flaws() == []


@pytest.mark.confined
@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_screen_has_a_serious_finding_or_scrolls_sideways(world, size):
    device = world.device(size)

    def check(text):
        device.sees(text)
        assert device.flaws() == [], text

    check("Work it out yourself")
    device.open("Missing Number")
    check("Tickets numbered")
    device.press("Start")
    expect(device.pending).to_have_count(0)
    check("Step 1 of 5")
    session = world.live_session()
    device.press("More")
    check("Stuck?")
    device.press("Reveal the solution")
    check("Reveal the solution?")
    device.press("Keep working")

    for text in ("brute force is n^2", RULE):
        world.relay.send("grade_step", session=session, step=1, answer=text)
    world.relay.send("hint", session=session)
    device.sees("Hint 1 of 4")
    check("Step 2 of 5")
    world.relay.send("chat", session=session, text=REQ)
    device.page.get_by_role("checkbox", name="XOR").check()
    device.page.locator("summary", has_text="self-inverse").click()
    check("Step 3 of 5")
    device.press("Submit")
    if size is PHONE:
        device.press("Write code")
    device.write(f"{WRONG}  # {'long ' * 40}")
    device.press("Run")
    check("Wrong answer")
    world.relay.send("run_code", session=session, code=RIGHT)
    if size is PHONE:
        device.press("Go on to step 5")
    device.press("Chat")
    check("Step 5 of 5")
    world.relay.send("grade_step", session=session, step=5, answer=POSTMORTEM)
    check("Choose one")
    world.choose(device, right=False)
    check("Not that one")
    world.pass_checks(device)
    check("Done: all five steps")

    world.relay.send("grade_step", session=world.relay.begin("duplicate-emails"), step=1, answer=SQL_RULE)
    device.open("All problems")
    check("Continue")
    device.open("Duplicate Emails")
    check("Give the shape")


def test_under_250_kb_is_loaded_before_the_editor(world, record_property):
    # The service worker would fetch the editor too, but in the background and for later.
    phone = world.stranger(service_workers="block")
    loaded = set()
    phone.page.on("request", lambda request: loaded.add(urlsplit(request.url).path[1:] or "index.html"))
    phone.page.goto(world.link())
    phone.is_live()
    phone.start("Missing Number")
    files = [WEB_DIST / name for name in loaded if (WEB_DIST / name).is_file()]
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    record_property("gzipped_bytes", size)
    assert size < 250_000
    chunks = {file.name.partition("-")[0] for file in files if file.suffix == ".js"}
    assert chunks == ({"app", "firebase"} if world.cloud else {"app"})


@only("http")
def test_the_manifest_is_sound_and_its_icons_load(world):
    page = world.device().page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    widths = page.evaluate(
        """(text) => Promise.all(JSON.parse(text).icons.filter(({type}) => type === "image/png").map(
            async ({src}) => (await createImageBitmap(await (await fetch(src)).blob())).width))""",
        manifest["data"],
    )
    assert widths == [192, 512, 512]


def test_a_new_build_waits_until_it_is_asked_for(browser, tmp_path):
    public = shutil.copytree(WEB_DIST, tmp_path / "public")
    faults = []
    with Cloud(public=public) as cloud, browser.new_context(**PHONE) as context:
        phone = Device(context, faults)
        phone.page.goto(cloud.pairing())
        phone.sees("Problems")
        phone.is_installed()
        for name, old, new in (("sw.js", '"version":"', '"version":"2'), ("index.html", '"en"', '"en-GB"')):
            (public / name).write_text((public / name).read_text().replace(old, new))
        phone.page.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")
        phone.sees("A new version is ready")
        phone.page.reload()
        expect(phone.page.locator("html")).to_have_attribute("lang", "en")
        phone.press("Update")
        expect(phone.page.locator("html")).to_have_attribute("lang", "en-GB")
    assert faults == []
