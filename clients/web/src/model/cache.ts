import { batch, signal } from "@preact/signals";
import { clear, createStore, del, entries, set } from "idb-keyval";
import type { CachedData } from "../link/transport";
import type { LessonIndex, LessonView } from "../protocol";
import {
  type Chat,
  messageKey,
  type Pack,
  type Progress,
  type SessionIndex,
  type SessionView,
} from "../protocol";

export interface Cached {
  view?: SessionView;
  chat: Chat;
}

const store = createStore("coach-cache", "values");
const SESSION = "session:";
const LESSON = "lesson:";

/** The latest data from the relay. All of it can be fetched again, so a failed write is only logged. */
export class Cache implements CachedData {
  readonly index = signal<SessionIndex>({ sessions: [], status: {} });
  readonly pack = signal<Pack | undefined>(undefined);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly sessions = signal<Record<string, Cached>>({});
  readonly lessonIndex = signal<LessonIndex | undefined>(undefined);
  /** Null for one that the relay does not have. */
  readonly lessons = signal<Record<string, LessonView | null>>({});

  static async open(): Promise<Cache> {
    const cache = new Cache();
    const kept = new Map(await entries<string>(store));
    cache.pack.value = kept.get("pack");
    cache.progress.value = kept.get("progress");
    cache.index.value = kept.get("index") ?? cache.index.value;
    const listed = new Set(cache.index.value.sessions.map(({ id }) => id));
    for (const [key, value] of kept) {
      if (!key.startsWith(SESSION)) continue;
      const session = key.slice(SESSION.length);
      if (listed.has(session)) cache.sessions.value = { ...cache.sessions.value, [session]: value };
      else cache.keep(key, undefined);
    }
    cache.lessonIndex.value = kept.get("lessons");
    for (const [key, view] of kept) {
      if (!key.startsWith(LESSON)) continue;
      if (cache.lessonIndex.value?.lessons.some(({ id }) => id === view.id)) {
        cache.lessons.value = { ...cache.lessons.value, [view.id]: view };
      } else cache.keep(key, undefined);
    }
    return cache;
  }

  clear(): void {
    batch(() => {
      this.index.value = { sessions: [], status: {} };
      for (const each of [this.pack, this.progress, this.lessonIndex]) each.value = undefined;
      for (const each of [this.sessions, this.lessons]) each.value = {};
    });
    clear(store).catch(console.warn);
  }

  packHash(): string | undefined {
    return this.pack.peek()?.hash;
  }

  /** Counts only up to the first gap, so that the gap is fetched. */
  messageCount(session: string): number {
    const { chat } = this.of(session);
    let count = 0;
    while (messageKey(count + 1) in chat) count++;
    return count;
  }

  takeIndex(index: SessionIndex): void {
    this.index.value = index;
    this.keep("index", index);
  }

  takePack(pack: Pack): void {
    this.pack.value = pack;
    this.keep("pack", pack);
  }

  takeProgress(progress: Progress): void {
    this.progress.value = progress;
    this.keep("progress", progress);
  }

  takeView(session: string, view: SessionView | null): void {
    const held = this.of(session);
    if (view && view.rev >= (held.view?.rev ?? 0)) this.put(session, { ...held, view });
    // The chat stays: a listener that is already past it would not deliver it again.
    if (!view && held.view) this.put(session, { chat: held.chat });
  }

  takeChat(session: string, messages: Chat): void {
    const held = this.of(session);
    this.put(session, { ...held, chat: { ...held.chat, ...messages } });
  }

  takeLessonIndex(index: LessonIndex): void {
    this.lessonIndex.value = index;
    this.keep("lessons", index);
  }

  takeLesson(id: string, view: LessonView | null): void {
    if (view && view.rev < (this.lessons.peek()[id]?.rev ?? 0)) return;
    this.lessons.value = { ...this.lessons.peek(), [id]: view };
    this.keep(LESSON + id, view ?? undefined);
  }

  private of(session: string): Cached {
    return this.sessions.peek()[session] ?? { chat: {} };
  }

  private put(session: string, cached: Cached): void {
    this.sessions.value = { ...this.sessions.peek(), [session]: cached };
    this.keep(SESSION + session, cached);
  }

  private keep(key: string, value: unknown): void {
    (value === undefined ? del(key, store) : set(key, value, store)).catch(console.warn);
  }
}
