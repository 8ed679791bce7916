/** What version 0.1.0 left in a browser: bare JSON in localStorage, and entries in IndexedDB. */

import { expect, test } from "vitest";
import { Browser } from "./support/browser";
import { calm } from "./support/mishaps";
import { SLUG, textOf } from "./support/relay";

const [START, ANSWER] = ["01JFZ3V7Q8K2M4N6P8R0S2T4V6", "01JFZ3V7Q8K2M4N6P8R0S2T4V7"];
const NOTES = {
  fields: { 1: ["a rule"], 2: ["half", ""] },
  sent: { 1: ["a rule"] },
  message: "why?",
  input: "[0]",
};
const DRAFT = { slug: SLUG, code: "total = 0", base: 0, baseCode: null, theirs: null };

function leave(browser: Browser, session: string, entries: { request: { rid: string } }[]): void {
  const values = {
    dev: "old-dev",
    [`notes:${session}`]: NOTES,
    [`draft:${session}`]: DRAFT,
    "statement:x": "Given",
  };
  for (const [name, value] of Object.entries(values))
    browser.disk.set(`coach:${name}`, JSON.stringify(value));
  const opening = browser.indexedDB.open("coach-outbox");
  opening.onupgradeneeded = () => {
    const requests = opening.result.createObjectStore("requests");
    for (const entry of entries) requests.put(entry, entry.request.rid);
  };
}

test("a session begun offline opens with its code, notes and requests, and all of it is delivered", async () => {
  const browser = new Browser();
  const session = `start:${START}`;
  const request = (rid: string, kind: string, body: object) => ({
    kind,
    body,
    rid,
    dev: "old-dev",
    created: 1,
  });
  const entries = [
    { request: request(START, "session_start", { slug: SLUG }), slug: SLUG, session },
    {
      request: request(ANSWER, "grade_step", { session, step: 1, answer: "a rule" }),
      slug: SLUG,
      session,
      step: 1,
    },
  ];
  leave(browser, session, entries);

  const tab = await browser.open({ online: false });
  expect([tab.draft, tab.state.pending, tab.coach.statements.of("x").value]).toEqual([
    DRAFT,
    entries,
    "Given",
  ]);
  expect(tab.notes.value).toMatchObject(NOTES);
  await calm(browser);
  expect(browser.relay.taken.map((each) => [each.dev, textOf(each)])).toEqual([
    ["old-dev", undefined],
    ["old-dev", "a rule"],
    ["old-dev", "total = 0"],
  ]);
  const reloaded = await browser.open();
  expect([reloaded.draft.code, reloaded.notes.value.message]).toEqual(["total = 0", "why?"]);
});

test("unsent work of a session that has since been replaced is offered back", async () => {
  const browser = new Browser();
  const old = browser.relay.begin();
  leave(browser, old, []);
  browser.relay.end(old);
  browser.relay.begin();
  const { model, coach, state } = await browser.open();
  expect(model.earlier.earlierWork(coach, state).map(({ text }) => text)).toEqual([
    "total = 0",
    "req: half",
    "why?",
  ]);
});

test("progress and a toolbox that were cached with no queue and no spellings still serve offline", async () => {
  const { model, coach } = await new Browser().open({ online: false });
  const next = [{ slug: "3sum", title: "3Sum", why: "new", retest: false }];
  coach.cache.takeProgress(JSON.parse(JSON.stringify({ retests: [], clusters: [], next })));
  expect(model.nextUp(coach)).toEqual(next[0]);
  const entries = ["monotonic stack", "heap", "stack"].map((name) => ({ name, aliases: [], properties: [] }));
  const found = model.searchToolbox(JSON.parse(JSON.stringify(entries)), {}, "Stack");
  expect(found.map(({ name }) => name)).toEqual(["stack", "monotonic stack"]);
});
