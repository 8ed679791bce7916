import { batch, signal } from "@preact/signals";
import { createStore, del, promisifyRequest, set, values } from "idb-keyval";
import { decodeTime, monotonicFactory } from "ulid";
import { type Command, type Request, type Result, startRef } from "../protocol";
import { storageFailed } from "./stored";

export interface Entry {
  request: Request;
  /** The problem's slug, or the URL, number or title that was typed. Empty for reminders. See also `lessonQueueKey`. */
  slug: string;
  /** The session's id once it is known. The request itself is never rewritten. */
  session: string;
  /** The step that it answers, if it is an answer. */
  step?: number;
  /** Why the relay asked for it to be sent again. */
  setback?: string;
  /** The final result. A refusal stays until it is dismissed, and a success until the view shows its effect. */
  result?: Result;
  settledAt?: number;
}

const store = createStore("coach-outbox", "requests");
const nextRid = monotonicFactory();

/** Every request, from before it is sent until the learner has seen what came of it. In `rid` order. */
export class Outbox {
  readonly entries = signal<Entry[]>([]);
  /** The removed requests, remembered so that a read of the store that began earlier does not bring them back. */
  private readonly removed = new Set<string>();

  private constructor(private readonly dev: string) {}

  static async open(dev: string): Promise<Outbox> {
    const outbox = new Outbox(dev);
    await outbox.catchUp();
    return outbox;
  }

  /**
   * Takes up what other tabs have queued, since they may have closed. A request that another tab has finished with
   * stays until its result comes here too, which is how this tab learns what came of it.
   */
  async catchUp(): Promise<void> {
    const refused = this.entries.peek().filter(({ result }) => result?.ok === false);
    const kept = new Map((await values<Entry>(store)).map((entry) => [entry.request.rid, entry]));
    for (const { request } of refused) if (!kept.has(request.rid)) this.removed.add(request.rid);
    const mine = this.entries
      .peek()
      .filter(({ request, result }) => result || !kept.get(request.rid)?.result);
    this.hold([...kept.values(), ...mine]);
  }

  /** Resolves once the request is on disk. Nothing is sent before that. */
  async add(slug: string, command: Command, step?: number): Promise<void> {
    const created = Date.now();
    // The relay orders by `rid`, and the clock may have been set back since the last one was made.
    const last = this.entries.peek().at(-1)?.request.rid;
    const rid = nextRid(Math.max(created, last ? decodeTime(last) + 1 : 0));
    const named = "session" in command.body ? command.body.session : "";
    const session = command.kind === "session_start" ? startRef(rid) : named;
    // This drops the fields that are `undefined`, which the database would refuse.
    const plain: Command = JSON.parse(JSON.stringify(command));
    const entry: Entry = { request: { ...plain, rid, dev: this.dev, created }, slug, session, step };
    await set(rid, entry, store);
    this.hold([...this.entries.peek(), entry]);
  }

  find(rid: string): Entry | undefined {
    return this.entries.peek().find((entry) => entry.request.rid === rid);
  }

  update(rid: string, change: Partial<Entry>): void {
    const old = this.find(rid);
    if (!old) return;
    const changed = { ...old, ...change };
    this.entries.value = this.entries.peek().map((entry) => (entry === old ? changed : entry));
    // One transaction, so that it neither undoes another tab's change nor brings back what that has removed.
    store("readwrite", (requests) => {
      const reading = requests.get(rid);
      reading.onsuccess = () => reading.result && requests.put({ ...reading.result, ...change }, rid);
      return promisifyRequest(requests.transaction);
    }).catch(noteFailure);
  }

  remove(rid: string): void {
    this.removed.add(rid);
    this.hold(this.entries.peek());
    del(rid, store).catch(noteFailure);
  }

  /** Drops the refusals that a new request makes stale. */
  dismiss(stale: (entry: Entry) => boolean): void {
    for (const entry of this.entries.peek()) {
      if (entry.result?.ok === false && stale(entry)) this.remove(entry.request.rid);
    }
  }

  move(from: string, to: string): void {
    batch(() => {
      for (const { request, session } of this.entries.peek()) {
        if (session === from) this.update(request.rid, { session: to });
      }
    });
  }

  /** Sets the entries. Where two have the same `rid`, the later one wins. */
  private hold(entries: Entry[]): void {
    this.entries.value = [...new Map(entries.map((entry) => [entry.request.rid, entry]))]
      .filter(([rid]) => !this.removed.has(rid))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, entry]) => entry);
  }
}

function noteFailure(): void {
  storageFailed.value = true;
}

/** The learner's own words in a request. */
export function textOf(command: Command): string | undefined {
  switch (command.kind) {
    case "chat":
      return command.body.text;
    case "grade_step":
      return command.body.answer ?? command.body.picks?.join(", ");
    case "run_code":
      return command.body.input ?? command.body.code;
    case "lesson_act":
      return command.body.text;
    case "draft_save":
      return command.body.code;
    default:
      return undefined;
  }
}
