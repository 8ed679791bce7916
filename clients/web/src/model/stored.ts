/**
 * Values kept in localStorage. What the learner types goes here and not into IndexedDB, because a
 * synchronous write has finished even if the page is closed on the very next keystroke.
 *
 * Tabs share that storage with no lock, and each sees the others' writes late. So a value carries the time of the
 * last edit that it holds, and a tab that finds a later edit overwritten by an earlier one puts it back.
 */

import { Signal, signal } from "@preact/signals";

const PREFIX = "coach:";

/** True once the browser has refused to keep something. */
export const storageFailed = signal(false);

interface Stamped<T> {
  editedAt: number;
  value: T;
}

/** Set `value` for the learner's own edits. Use `amend` for changes that come from the relay. */
export class Stored<T> extends Signal<T> {
  private editedAt = 0;
  /** What the storage held when this tab last looked. */
  private seen: string | null = null;

  constructor(
    private readonly key: string,
    private readonly initial: T,
  ) {
    super(initial);
    this.catchUp();
  }

  override get value(): T {
    return super.value;
  }

  /** Setting it to the initial value frees its space. */
  override set value(value: T) {
    if (value !== this.peek()) this.write({ value, editedAt: Math.max(Date.now(), this.editedAt + 1) });
  }

  get isEdited(): boolean {
    return this.editedAt > 0;
  }

  get isBlank(): boolean {
    return this.peek() === this.initial;
  }

  /** Changes the value without overwriting an edit that another tab has made meanwhile. */
  amend(how: (value: T) => T): void {
    this.catchUp();
    const value = how(this.peek());
    if (value !== this.peek()) this.write({ value, editedAt: this.editedAt });
  }

  /** `told` is what another tab wrote, which this tab may have overwritten before it heard. */
  catchUp(told: string | null = null): void {
    const text = localStorage.getItem(this.key);
    const mine = { value: this.peek(), editedAt: this.editedAt };
    const current = text === this.seen ? mine : this.parse(text);
    this.seen = text;
    const rivals = text === null ? [] : [mine, this.parse(told)];
    const latest = rivals.reduce((best, each) => (each.editedAt > best.editedAt ? each : best), current);
    if (latest === current) this.take(current);
    else this.write(latest);
  }

  private parse(text: string | null): Stamped<T> {
    try {
      const found = text === null ? this.initial : JSON.parse(text);
      // Version 0.1.0 stored the bare value.
      return typeof found?.editedAt === "number" ? found : { value: found, editedAt: 0 };
    } catch {
      return { value: this.initial, editedAt: 0 };
    }
  }

  private write(stamped: Stamped<T>): void {
    const text = stamped.value === this.initial ? null : JSON.stringify(stamped);
    try {
      if (text === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      this.seen = text;
    } catch {
      storageFailed.value = true;
    }
    this.take(stamped);
  }

  private take({ value, editedAt }: Stamped<T>): void {
    this.editedAt = value === this.initial ? 0 : editedAt;
    super.value = value;
  }
}

const opened = new Map<string, Stored<unknown>>();

/** The same name gives the same value, in every tab. */
export function stored<T>(name: string, initial: T): Stored<T> {
  const key = PREFIX + name;
  if (!opened.has(key)) opened.set(key, new Stored<unknown>(key, initial));
  return opened.get(key) as Stored<T>;
}

/** What follows `start` in each name that has a value, even one that the storage had no room for. */
function namesAfter(start: string): string[] {
  const held = [...opened].flatMap(([key, value]) => (value.isBlank ? [] : key));
  return [...new Set([...Object.keys(localStorage), ...held])].flatMap((key) =>
    key.startsWith(PREFIX + start) ? key.slice(PREFIX.length + start.length) : [],
  );
}

addEventListener("storage", ({ key, newValue }) => opened.get(key ?? "")?.catchUp(newValue));
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", () => {
  for (const value of opened.values()) value.catchUp();
});

/** One stored value for each session. */
export class PerSession<T> {
  constructor(
    private readonly name: string,
    private readonly blank: T,
  ) {}

  of(session: string): Stored<T> {
    return this.under(this.alias(session).value || session);
  }

  sessions(): string[] {
    const ids = new Map(namesAfter(`${this.name}-alias:`).map((id) => [this.alias(id).peek(), id]));
    return [...new Set([...ids.values(), ...namesAfter(`${this.name}:`).filter((name) => !ids.has(name))])];
  }

  /**
   * Gives what was typed under a start ref the session's id too. It is not copied, since another tab may be typing
   * in it. If something else was typed under the id, both stay as they are.
   */
  identify(ref: string, id: string): void {
    const held = this.of(id);
    if (ref === id || held.isEdited) return;
    this.under(ref).amend((typed) => (typed === this.blank ? held.peek() : typed));
    this.alias(id).value = ref;
  }

  forget(session: string): void {
    this.of(session).value = this.blank;
    this.under(session).value = this.blank;
    this.alias(session).value = "";
  }

  private under(name: string): Stored<T> {
    return stored(`${this.name}:${name}`, this.blank);
  }

  private alias(session: string): Stored<string> {
    return stored(`${this.name}-alias:${session}`, "");
  }
}
