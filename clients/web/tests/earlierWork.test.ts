import { expect, test } from "vitest";
import { Browser, type Tab } from "./support/browser";
import { calm } from "./support/mishaps";

const offered = ({ model, coach, state }: Tab) =>
  model.earlier.earlierWork(coach, state).map(({ text }) => text);

async function typingOffline() {
  const browser = new Browser();
  const old = browser.relay.begin();
  const tab = await browser.open();
  tab.disconnect();
  tab.type("on the bus");
  return { browser, relay: browser.relay, old, tab };
}

test.each([false, true])(
  "it is offered until it is discarded (the old draft has moved on: %s)",
  async (clash) => {
    const { browser, relay, old, tab } = await typingOffline();
    tab.notes.value = { fields: { 1: ["sent"], 2: ["half a list"] }, sent: { 1: ["sent"] }, message: "why?" };
    if (clash) relay.saveFromElsewhere(old, "at the desk");
    relay.end(old);
    relay.begin();
    await calm(browser);
    relay.views.delete(old);
    tab.queueNews();
    await browser.settle();
    tab.close();

    const later = await browser.open();
    expect(offered(later)).toEqual(["on the bus", "req: half a list", "why?"]);
    for (const each of later.model.earlier.earlierWork(later.coach, later.state)) each.discard();
    await browser.settle();
    expect(offered(await browser.open())).toEqual([]);
  },
);

test("it is offered when the new session begins only after the device is back", async () => {
  const { browser, relay, old, tab } = await typingOffline();
  relay.end(old);
  await calm(browser);
  relay.begin();
  await browser.settle();
  expect(offered(tab)).toEqual(["on the bus"]);
});

test("code that reached its session in time is not offered", async () => {
  const { browser, relay, old, tab } = await typingOffline();
  await calm(browser);
  relay.end(old);
  relay.begin();
  await browser.settle();
  expect(offered(tab)).toEqual([]);
});

test("it is not offered in another problem", async () => {
  const { browser, relay, old, tab } = await typingOffline();
  relay.end(old);
  const session = relay.begin({ slug: "two-sum" });
  await calm(browser);
  expect(tab.model.earlier.earlierWork(tab.coach, { ...tab.coach.sessionState("two-sum"), session })).toEqual(
    [],
  );
});

test("a session is taken for a re-test until its view says otherwise", async () => {
  const { relay, old, tab } = await typingOffline();
  relay.end(old);
  const session = relay.begin();
  tab.receiver.index(relay.index);
  expect(tab.model.earlier.wouldSpoilRetest(tab.coach, tab.state)).toBe(true);
  tab.receiver.view(session, relay.views.get(session) ?? null);
  expect(tab.model.earlier.wouldSpoilRetest(tab.coach, tab.state)).toBe(false);
});

test.each([
  ["pass", "old"],
  ["old", "old"],
  ["new\n", "new\n\nold"],
])("put in an editor that holds %j, it gives %j", async (present, wanted) => {
  const browser = new Browser();
  browser.relay.begin();
  const tab = await browser.open();
  tab.type(present);
  tab.model.earlier.putInEditor(tab.coach, tab.state, "old");
  expect(tab.draft.code).toBe(wanted);
});
