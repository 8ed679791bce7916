import fc from "fast-check";
import { type Browser, idle, type Tab } from "./browser";

/** `SEED=7 RUNS=5000 npm test` searches further. */
export const SEARCH = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 150) };
export const TABS = 3;

const MISHAPS = {
  "hears of one write": (tab: Tab) => tab.hearStorage(1),
  "hears of all writes": (tab: Tab) => tab.hearStorage(),
  "hears one message": (tab: Tab) => tab.hearRelay(1),
  "hears all messages": (tab: Tab) => tab.hearRelay(),
  "reaches the relay": (tab: Tab) => tab.deliverRequests(),
  pauses: (tab: Tab) => tab.runTimers(),
  "loses the link": (tab: Tab) => tab.disconnect(),
  "finds the link": (tab: Tab) => tab.connect(),
};

export type Mishap = keyof typeof MISHAPS | "reloads" | "saves";

/** Steps of a tab's number and what happens in it. A third are the learner's own moves. */
export function stories<Move extends string>(...moves: Move[]) {
  const mishap = fc.constantFrom(...(Object.keys(MISHAPS) as Mishap[]), "reloads", "saves", "saves");
  const what = fc.oneof(
    { arbitrary: fc.constantFrom(...moves), weight: 1 },
    { arbitrary: mishap, weight: 2 },
  );
  return fc.array(fc.tuple(fc.nat(TABS - 1), what), { maxLength: 60, size: "max" });
}

export async function befall(browser: Browser, tabs: Tab[], n: number, mishap: Mishap): Promise<void> {
  const tab = tabs[n] as Tab;
  if (mishap === "reloads") {
    // A reload takes far longer than a write takes to reach the other tabs.
    for (const each of [...tabs, ...tabs]) each.hearStorage();
    tab.close();
    tabs[n] = await browser.open({ online: false });
  } else if (mishap === "saves") {
    tab.runTimers();
    await idle();
    tab.deliverRequests();
  } else {
    MISHAPS[mishap](tab);
  }
  await idle();
}

export async function calm(browser: Browser): Promise<void> {
  for (const tab of browser.tabs) {
    tab.connect();
    tab.fire("focus");
  }
  await browser.settle();
}
