/**
 * Signals kept in localStorage. What the learner types goes here and not into IndexedDB, because a
 * synchronous write has finished even if the page is closed on the very next keystroke.
 */

import { type Signal, signal } from "@preact/signals";

const PREFIX = "coach:";
const opened = new Map<string, { value: Signal<unknown>; initial: unknown }>();

/** True once the browser has refused to keep something. */
export const storageFailed = signal(false);

function parse<T>(text: string | null, initial: T): T {
  try {
    return text === null ? initial : JSON.parse(text);
  } catch {
    return initial;
  }
}

function write(key: string, value: unknown, initial: unknown): void {
  try {
    if (value === initial) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    storageFailed.value = true;
  }
}

/** The same name gives the same signal, in every tab. Setting it to `initial` frees its space. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = PREFIX + name;
  const known = opened.get(key);
  if (known) return known.value as Signal<T>;
  const value = signal(parse(localStorage.getItem(key), initial));
  value.subscribe((now) => write(key, now, initial));
  opened.set(key, { value, initial });
  return value;
}

addEventListener("storage", ({ key }) => {
  const known = key && opened.get(key);
  // The event's own value may be older than the store's, and writing it back would undo the newer one.
  if (known) known.value.value = parse(localStorage.getItem(key), known.initial);
});

/** One stored value for each session. */
export class PerSession<T> {
  constructor(
    private readonly name: string,
    private readonly blank: T,
  ) {}

  of(session: string): Signal<T> {
    return stored(`${this.name}:${session}`, this.blank);
  }

  sessions(): string[] {
    const prefix = `${PREFIX}${this.name}:`;
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  }

  move(from: string, to: string): void {
    const value = this.of(from).peek();
    if (value !== this.blank) this.of(to).value = value;
    this.forget(from);
  }

  forget(session: string): void {
    this.of(session).value = this.blank;
  }
}
