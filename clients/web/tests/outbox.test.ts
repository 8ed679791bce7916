import fc from "fast-check";
import { expect, test } from "vitest";
import { Browser, idle, type Tab } from "./support/browser";
import { befall, calm, SEARCH, stories, TABS } from "./support/mishaps";
import { SLUG, textOf } from "./support/relay";

function say(tab: Tab, text: string): Promise<void> {
  return tab.coach.outbox.add(SLUG, { kind: "chat", body: { session: tab.state.session, text } });
}

function inSession(): Browser {
  const browser = new Browser();
  browser.relay.begin();
  return browser;
}

test("what a closed tab had queued is sent by one that is still open", async () => {
  const browser = inSession();
  const [a, b] = [await browser.open(), await browser.open()];
  for (const tab of [a, b]) tab.disconnect();
  await say(a, "on the bus");
  a.close();
  b.connect();
  await browser.settle();
  expect(browser.relay.taken.map(textOf)).toEqual(["on the bus"]);
});

test("requests keep their order across a reload, though the clock is set back", async () => {
  const browser = inSession();
  const first = await browser.open();
  first.disconnect();
  await say(first, "one");
  first.close();
  browser.now -= 3_600_000;
  await say(await browser.open({ online: false }), "two");
  await calm(browser);
  expect(browser.relay.taken.map(textOf)).toEqual(["one", "two"]);
});

test("a refusal that was dismissed in one tab is not brought back by another", async () => {
  const browser = inSession();
  const a = await browser.open();
  a.disconnect();
  await say(a, "too late");
  const b = await browser.open({ online: false });
  const rid = a.coach.outbox.entries.value[0]?.request.rid ?? "";
  const result = { ok: false as const, code: "not_live", error: "", retry: false };
  a.coach.outbox.update(rid, { result });
  a.coach.outbox.remove(rid);
  b.coach.outbox.update(rid, { result });
  expect(b.state.refused).toHaveLength(1);
  b.fire("focus");
  await idle();
  expect([b.state.refused, (await browser.open()).state.refused]).toEqual([[], []]);
});

test("each request takes effect once, and its id sorts in the order of sending, whatever is late, lost or reloaded", () =>
  fc.assert(
    fc.asyncProperty(stories("sends"), async (story) => {
      const browser = inSession();
      const tabs: Tab[] = [];
      while (tabs.length < TABS) tabs.push(await browser.open());
      const sent: string[] = [];
      for (const [count, [n, what]] of story.entries()) {
        if (what === "sends") {
          sent.push(`${n}: ${count}`);
          await say(tabs[n] as Tab, `${n}: ${count}`);
        } else await befall(browser, tabs, n, what);
      }
      await calm(browser);
      const taken = browser.relay.taken.toSorted((a, b) => (a.rid < b.rid ? -1 : 1)).map(textOf);
      expect(taken).toEqual(sent);
      for (const tab of [...tabs, await browser.open({ online: false })]) {
        expect(tab.coach.outbox.entries.value).toEqual([]);
      }
    }),
    SEARCH,
  ));
