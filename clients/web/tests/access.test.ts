import { expect, test } from "vitest";
import { Browser, idle } from "./support/browser";
import { calm } from "./support/mishaps";
import { textOf } from "./support/relay";

async function revoked() {
  const browser = new Browser();
  const session = browser.relay.begin();
  const [a, b] = [await browser.open(), await browser.open()];
  a.type("synced code");
  a.notes.value = { fields: { 1: ["graded"], 2: ["half a list"] }, sent: { 1: ["graded"] }, message: "" };
  await browser.settle();
  browser.relay.taken.length = 0;
  for (const tab of [a, b]) tab.disconnect();
  await a.model.actions.ask(a.coach, a.state, "reveal");
  await a.model.actions.queue(a.coach, a.state.slug, { kind: "chat", body: { session, text: "queued" } });
  a.receiver.link("denied");
  await idle();
  return { browser, session, a, b };
}

test("only work that exists nowhere else stays, though news is still on its way", async () => {
  const { browser, session, a } = await revoked();
  a.receiver.index(browser.relay.index);
  a.receiver.draft(session, { code: "synced code", version: 9, dev: "elsewhere", at: 0 });
  const { coach } = await browser.open({ online: false });
  expect([coach.isLockedOut.value, coach.cache.index.value.sessions, coach.cache.sessions.value]).toEqual([
    true,
    [],
    {},
  ]);
  expect([...browser.disk.values()].join()).not.toMatch(/synced code|graded/);
  expect(coach.notes.of(session).value.fields).toEqual({ 2: ["half a list"] });
  expect(coach.outbox.entries.value.map(({ request }) => textOf(request))).toEqual(["queued"]);
});

test("another tab is shut out too, with no network of its own", async () => {
  const { b } = await revoked();
  b.hearStorage();
  expect([b.coach.isLockedOut.value, b.coach.cache.sessions.value]).toEqual([true, {}]);
});

test("once the other end lets it in again, it opens, and sends nothing that it had queued", async () => {
  const { browser, a, b } = await revoked();
  for (const tab of [a, b]) tab.close();
  const { coach } = await browser.open({ online: false });
  await calm(browser);
  expect([coach.isLockedOut.value, browser.relay.taken]).toEqual([false, []]);
});
