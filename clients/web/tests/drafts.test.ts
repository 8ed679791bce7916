import fc from "fast-check";
import { expect, test } from "vitest";
import { Browser, idle, type Tab } from "./support/browser";
import { befall, calm, SEARCH, stories, TABS } from "./support/mishaps";
import { SLUG } from "./support/relay";

async function twoTabs() {
  const browser = new Browser();
  const session = browser.relay.begin();
  const [a, b] = [await browser.open(), await browser.open()];
  await browser.settle();
  return { browser, session, a, b };
}

async function save(tab: Tab) {
  tab.runTimers();
  await idle();
  tab.deliverRequests();
}

test("a tab that hears of a save before it hears of the next keystroke does not undo that keystroke", async () => {
  const { browser, session, a, b } = await twoTabs();
  a.type("x");
  b.hearStorage();
  await save(a);
  a.type("y");
  b.hearRelay();
  a.hearStorage();
  expect(a.draft.code).toBe("xy");
  await browser.settle();
  expect([b.draft.code, browser.relay.drafts.get(session)?.code]).toEqual(["xy", "xy"]);
});

test("the keystroke also outlives the tab in which it was typed", async () => {
  const { browser, a, b } = await twoTabs();
  a.type("x");
  b.hearStorage();
  await save(a);
  a.type("y");
  a.close();
  b.hearRelay();
  b.hearStorage();
  b.close();
  expect((await browser.open({ online: false })).draft.code).toBe("xy");
});

test("a clock that is set back does not make new keystrokes look old", async () => {
  const { browser, a, b } = await twoTabs();
  a.type("x");
  b.hearStorage();
  browser.now -= 3_600_000;
  b.type("y");
  await browser.settle();
  expect([a.draft.code, b.draft.code]).toEqual(["xy", "xy"]);
});

test("with the storage full, code stays in the editor and still reaches the relay", async () => {
  const { browser, session, a } = await twoTabs();
  browser.isFull = true;
  a.type("x");
  await browser.settle();
  expect([a.model.storageFailed.value, a.draft.code]).toEqual([true, "x"]);
  expect(browser.relay.drafts.get(session)?.code).toBe("x");
});

test("another device's code is taken when nothing here is unsaved, and is a clash otherwise", async () => {
  const { browser, session, a, b } = await twoTabs();
  browser.relay.saveFromElsewhere(session, "one");
  await browser.settle();
  a.type(" mine");
  browser.relay.saveFromElsewhere(session, "two");
  await browser.settle();
  expect([b.draft.code, b.draft.theirs?.code]).toEqual(["one mine", "two"]);
  b.coach.drafts.resolve(session, "mine", "#");
  await browser.settle();
  expect([a.draft.theirs, browser.relay.drafts.get(session)?.code]).toEqual([null, "one mine"]);
});

test.each(["before the tabs open", "in a tab, offline"])(
  "no keystroke is lost in a session begun %s, whatever is late, lost or reloaded",
  (begun) =>
    fc.assert(
      fc.asyncProperty(stories("types", "types", "writes a message"), async (story) => {
        const browser = new Browser();
        const online = begun === "before the tabs open";
        if (online) browser.relay.begin();
        const tabs = [await browser.open({ online })];
        if (!online) await tabs[0]?.model.actions.start(tabs[0].coach, { slug: SLUG });
        while (tabs.length < TABS) tabs.push(await browser.open({ online }));
        let [code, message, inUse] = ["", "", tabs[0]];

        for (const [count, [n, what]] of story.entries()) {
          if (what !== "types" && what !== "writes a message") {
            await befall(browser, tabs, n, what);
          } else {
            const tab = tabs[n] as Tab;
            // Nobody changes tabs faster than a write travels.
            if (tab !== inUse) for (const each of [...tabs, ...tabs]) each.hearStorage();
            inUse = tab;
            // A tab that has lost the start and has not yet heard of the session shows no editor.
            if (!tab.state.session) continue;
            if (what === "types") tab.type(`${count} `);
            else tab.notes.value = { ...tab.notes.value, message: `${tab.notes.value.message}${count} ` };
            if (what === "types") code += `${count} `;
            else message += `${count} `;
          }
          if (inUse?.state.session && browser.tabs.has(inUse)) {
            expect([inUse.draft.code ?? "", inUse.notes.value.message]).toEqual([code, message]);
          }
        }

        await calm(browser);
        for (const tab of [...tabs, await browser.open()]) {
          expect([tab.draft.code ?? "", tab.draft.theirs, tab.notes.value.message]).toEqual([
            code,
            null,
            message,
          ]);
          expect(browser.relay.drafts.get(tab.state.session)?.code ?? "").toBe(code);
          expect(tab.model.earlier.earlierWork(tab.coach, tab.state)).toEqual([]);
        }
      }),
      SEARCH,
    ),
);

test("with another device typing too, keeping both at each clash loses no word of either", () =>
  fc.assert(
    fc.asyncProperty(stories("types", "types", "is overtaken"), async (story) => {
      const browser = new Browser();
      const { relay } = browser;
      const session = relay.begin();
      const tabs: Tab[] = [];
      while (tabs.length < TABS) tabs.push(await browser.open());
      const words: string[] = [];
      let inUse = tabs[0] as Tab;
      const onRelay = () => relay.drafts.get(session)?.code ?? "";

      for (const [count, [n, what]] of story.entries()) {
        if (what === "is overtaken") {
          relay.saveFromElsewhere(session, `${onRelay()} <${count}>`);
        } else if (what === "types") {
          if (tabs[n] !== inUse) for (const each of [...tabs, ...tabs]) each.hearStorage();
          inUse = tabs[n] as Tab;
          if (inUse.draft.theirs) inUse.coach.drafts.resolve(session, "both", "#");
          inUse.type(` <${count}>`);
        } else {
          await befall(browser, tabs, n, what);
          continue;
        }
        words.push(`<${count}>`);
      }

      await calm(browser);
      const last = tabs[0] as Tab;
      // The other device may have moved on from the version that is shown, and the learner is then asked again.
      for (let asked = 0; asked < 2 && last.draft.theirs; asked++) {
        last.coach.drafts.resolve(session, "both", "#");
        await browser.settle();
      }
      expect(words.filter((word) => !onRelay().includes(word))).toEqual([]);
      for (const tab of tabs) expect(tab.draft.code ?? "").toBe(onRelay());
    }),
    SEARCH,
  ));
