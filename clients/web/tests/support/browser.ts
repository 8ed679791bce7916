/**
 * One browser profile, in which the test decides when each storage event, message and timer arrives.
 * The model is bundled, and each tab runs a copy of it with globals of its own.
 */

import { join } from "node:path";
import { IDBFactory } from "fake-indexeddb";
import { build, type Rollup } from "vite";
import type { Receiver, Transport } from "../../src/link/transport";
import type { Coach } from "../../src/model/coach";
import type { StartedSession } from "../../src/model/sessionState";
import type { Request, Result } from "../../src/protocol";
import type * as Model from "./model";
import { Relay, SLUG } from "./relay";

const [bundle] = (await build({
  configFile: false,
  logLevel: "silent",
  build: {
    write: false,
    minify: false,
    lib: { entry: join(import.meta.dirname, "model.ts"), formats: ["iife"], name: "model" },
  },
})) as [Rollup.RollupOutput];
const load = new Function("globals", `with (globals) { ${bundle.output[0].code}; return model; }`);

interface Write {
  key: string;
  newValue: string | null;
  by: Tab;
}

/** Lets IndexedDB, which takes a few turns of the event loop for each transaction, finish its work. */
export async function idle(): Promise<void> {
  for (let turn = 0; turn < 40; turn++) await new Promise(setImmediate);
}

export class Browser {
  readonly tabs = new Set<Tab>();
  readonly disk = new Map<string, string>();
  readonly indexedDB = new IDBFactory();
  readonly relay = new Relay(() => {
    for (const tab of this.tabs) tab.queueNews();
  });
  isFull = false;
  now = Date.UTC(2026, 0, 1);

  async open({ online = true } = {}): Promise<Tab> {
    await idle();
    const tab = new Tab(this);
    this.tabs.add(tab);
    await tab.load();
    if (online) tab.connect();
    await idle();
    return tab;
  }

  /** Until nothing is on its way and no timer is set. */
  async settle(): Promise<void> {
    for (let round = 0; round < 50; round++) {
      await idle();
      if (![...this.tabs].some((tab) => tab.isBusy)) return;
      for (const tab of this.tabs) {
        tab.hearStorage();
        tab.deliverRequests();
        tab.hearRelay();
        tab.runTimers();
      }
    }
    throw new Error("The tabs never came to rest.");
  }
}

export class Tab {
  readonly model: typeof Model;
  coach!: Coach;
  receiver!: Receiver;
  private online = false;
  /** As in Chromium, a tab reads a copy of its own. Its writes reach the disk in turn, and come back to every tab. */
  private readonly copy: Record<string, string>;
  private readonly writes: Write[] = [];
  private readonly events = new EventTarget();
  private readonly timers = new Map<number, () => void>();
  private timersMade = 0;
  private readonly news: (() => void)[] = [];
  private readonly unsent: (() => void)[] = [];
  private readonly unanswered = new Set<() => void>();

  constructor(private readonly browser: Browser) {
    const methods = {
      getItem: (key: string) => this.copy[key] ?? null,
      setItem: (key: string, text: string) => {
        if (browser.isFull) throw new Error("QuotaExceededError");
        this.write(key, text);
      },
      removeItem: (key: string) => this.write(key, null),
    };
    this.copy = Object.assign(Object.create(methods), Object.fromEntries(browser.disk));
    const setTimeout = (work: () => void) => {
      this.timers.set(++this.timersMade, work);
      return this.timersMade;
    };
    this.model = load({
      localStorage: this.copy,
      indexedDB: browser.indexedDB,
      addEventListener: this.events.addEventListener.bind(this.events),
      setTimeout,
      clearTimeout: (id: number) => this.timers.delete(id),
      setInterval: () => 0,
      window: { setTimeout, crypto },
      document: { hidden: false },
      navigator: { onLine: true, serviceWorker: { getRegistration: () => new Promise(() => {}) } },
      isSecureContext: false,
      Date: class extends Date {
        static override now = () => browser.now++;
      },
    });
  }

  async load(): Promise<void> {
    const transport: Transport = {
      buffered: true,
      watch: () => () => {},
      watchLesson: () => () => {},
      send: (request) => this.send(request),
    };
    this.coach = await this.model.Coach.open((receiver) => {
      this.receiver = receiver;
      return transport;
    });
    this.coach.shown.value = SLUG;
  }

  get state(): StartedSession {
    return this.coach.sessionState(SLUG) as StartedSession;
  }

  get draft() {
    return this.coach.drafts.local.of(this.state.session).value;
  }

  get notes() {
    return this.coach.notes.of(this.state.session);
  }

  get isBusy(): boolean {
    return this.writes.length + this.news.length + this.unsent.length + this.timers.size > 0;
  }

  type(text: string): void {
    this.coach.drafts.edit(this.state.session, SLUG, (this.draft.code ?? "") + text);
  }

  fire(name: string, fields = {}): void {
    this.events.dispatchEvent(Object.assign(new Event(name), fields));
  }

  hearStorage(most = Number.POSITIVE_INFINITY): void {
    for (let n = 0; n < most && this.writes.length; n++) {
      const { key, newValue, by } = this.writes.shift() as Write;
      if (by === this) continue;
      if (!this.writes.some((later) => later.by === this && later.key === key)) this.put(key, newValue);
      this.fire("storage", { key, newValue });
    }
  }

  hearRelay(most = Number.POSITIVE_INFINITY): void {
    for (const hear of this.news.splice(0, most)) hear();
  }

  deliverRequests(): void {
    for (const deliver of this.unsent.splice(0)) deliver();
  }

  runTimers(): void {
    const due = [...this.timers.values()];
    this.timers.clear();
    for (const work of due) work();
  }

  connect(): void {
    if (this.online) return;
    this.online = true;
    this.queueNews();
    this.hearRelay();
    this.receiver.heartbeat(this.browser.now);
    this.receiver.link("up");
  }

  /** Requests, results and news that were on their way are lost. */
  disconnect(): void {
    this.online = false;
    this.news.length = this.unsent.length = 0;
    this.receiver.link("down");
    for (const fail of this.unanswered) fail();
  }

  close(): void {
    this.browser.tabs.delete(this);
  }

  queueNews(): void {
    if (!this.online) return;
    const { index, views, drafts } = this.browser.relay;
    const then = structuredClone({ index, views, drafts });
    this.news.push(() => {
      this.receiver.index(then.index);
      for (const [session, view] of then.views) this.receiver.view(session, view);
      for (const [session, draft] of then.drafts) this.receiver.draft(session, draft);
    });
  }

  private send(request: Request): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.unanswered.add(reject);
      this.unsent.push(() => {
        const result = this.browser.relay.handle(request);
        this.news.push(() => resolve(result));
      });
    });
  }

  private write(key: string, newValue: string | null): void {
    const { disk, tabs } = this.browser;
    if (!tabs.has(this) || (this.copy[key] ?? null) === newValue) return;
    this.put(key, newValue);
    if (newValue === null) disk.delete(key);
    else disk.set(key, newValue);
    for (const tab of tabs) tab.writes.push({ key, newValue, by: this });
  }

  private put(key: string, text: string | null): void {
    if (text === null) delete this.copy[key];
    else this.copy[key] = text;
  }
}
