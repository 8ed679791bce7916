import { batch, effect, signal } from "@preact/signals";
import type { Connect, Inbox, Transport } from "../link/transport";
import type { Result } from "../wire";
import { Cache } from "./cache";
import { runCourier } from "./courier";
import { hasEdits } from "./draft";
import { Drafts } from "./drafts";
import { follow } from "./following";
import { inLesson, Lessons } from "./lessons";
import { NO_NOTES, unsent } from "./notes";
import { type Entry, Outbox } from "./outbox";
import { Presence } from "./presence";
import { Reminders } from "./reminders";
import { hasId, isRefused, latestSession, type Sitting, sittingOf } from "./sitting";
import { PerSession, stored } from "./stored";

/** Live sessions that are kept up to date unasked, so that they can be opened with no network. */
const FOLLOWED = 8;
/** A success is not shown as pending for longer than this, even if its view never comes. */
const LINGER_MS = 60_000;

/** The app without its screens: a transport wired to the cache, the outbox and the drafts. */
export class Coach {
  readonly presence = new Presence(() => this.transport.buffered);
  readonly notes = new PerSession("notes", NO_NOTES);
  /** By what was asked for: a pasted statement, until a session has been started with it. */
  readonly statements = new PerSession("statement", "");
  readonly drafts: Drafts;
  readonly reminders: Reminders;
  readonly lessons: Lessons;
  /** The slug that the relay found for a URL, number or title. */
  readonly found = signal<ReadonlyMap<string, string>>(new Map());
  /** The problem on the screen. */
  readonly shown = signal<string | undefined>(undefined);
  private readonly transport: Transport;

  static async open(connect: Connect): Promise<Coach> {
    const dev = stored("dev", "");
    dev.value ||= crypto.randomUUID();
    const [cache, outbox] = await Promise.all([Cache.open(), Outbox.open(dev.value)]);
    return new Coach(cache, outbox, dev.value, connect);
  }

  private constructor(
    readonly cache: Cache,
    readonly outbox: Outbox,
    dev: string,
    connect: Connect,
  ) {
    this.drafts = new Drafts(outbox, this.presence.status, dev);
    this.reminders = new Reminders(outbox, cache, dev);
    this.lessons = new Lessons(cache, outbox);
    this.forgetOldWork();
    this.transport = connect(this.inbox(), cache);
    runCourier(outbox, this.transport, this.presence.link, (entry, result) => this.settle(entry, result));
    this.followSessions();
    this.lessons.follow(this.transport);
    effect(() => this.sweep());
  }

  sitting(slug: string): Sitting {
    return sittingOf(slug, this.cache, this.outbox.entries.value);
  }

  /** Frees what was typed for sessions that the relay no longer lists, unless some of it was never sent. */
  private forgetOldWork(): void {
    const listed = this.cache.index.value.sessions.map(({ id }) => id).concat(this.lessons.draftIds());
    const inUse = new Set([...listed, ...this.outbox.entries.value.map(({ session }) => session)]);
    for (const session of this.notes.sessions()) {
      const notes = this.notes.of(session).value;
      if (!inUse.has(session) && !notes.message && !unsent(notes).length) this.notes.forget(session);
    }
    const drafts = this.drafts.local;
    for (const session of drafts.sessions()) {
      if (!inUse.has(session) && !hasEdits(drafts.of(session).value)) drafts.forget(session);
    }
  }

  private inbox(): Inbox {
    return {
      link: (state) => this.presence.takeLink(state),
      beat: (at) => {
        this.presence.lastBeat.value = at;
      },
      phoneLink: (isSetUp) => {
        this.presence.hasPhoneLink.value = isSetUp;
      },
      index: (index) => this.cache.takeIndex(index),
      pack: (pack) => this.cache.takePack(pack),
      progress: (progress) => {
        this.cache.takeProgress(progress);
        void this.reminders.check();
      },
      view: (session, view) => this.cache.takeView(session, view),
      chat: (session, messages) => this.cache.takeChat(session, messages),
      draft: (session, draft) => this.drafts.receive(session, draft),
      lessonIndex: (index) => this.cache.takeLessonIndex(index),
      lesson: (id, view) => this.cache.takeLesson(id, view),
    };
  }

  private settle(entry: Entry, given: Result): void {
    const { request, session, slug } = entry;
    // Starting a problem that is already live is resuming it.
    const resumed = !given.ok && given.code === "session_live";
    const result: Result = resumed ? { ok: true, data: { session: given.session } } : given;
    batch(() => {
      if (request.kind === "session_start" && result.ok && result.data.session) {
        for (const holder of [this.notes, this.drafts.local, this.outbox])
          holder.move(session, result.data.session);
        this.statements.forget(slug);
      }
      if (request.kind === "run_code" && result.ok && result.data.counterexample) {
        const notes = this.notes.of(session);
        notes.value = { ...notes.peek(), failing: result.data.counterexample.input };
      }
      if (inLesson(entry) && result.ok) this.lessons.settle(entry, result);
      else if (!session && result.ok) this.reminders.settle(result.data);
      if (request.kind === "draft_save" && this.drafts.settle(session, request.body, result)) {
        this.outbox.remove(request.rid);
      } else {
        this.outbox.update(request.rid, { result, settledAt: Date.now() });
      }
    });
  }

  /** A result may come before its view. Dropping the request then would flash the old step back. */
  private sweep(): void {
    const { sessions } = this.cache;
    for (const entry of this.outbox.entries.value) {
      const { request, session, slug, result, settledAt = 0 } = entry;
      if (!result?.ok) continue;
      const view = sessions.value[session]?.view;
      if (view && view.session.slug !== slug) {
        this.found.value = new Map(this.found.peek()).set(slug, view.session.slug);
      }
      const rev = inLesson(entry) ? this.lessons.revFor(entry) : view?.rev;
      const shown = !(session || inLesson(entry)) || (rev ?? -1) >= (result.state_rev ?? 0);
      if (shown || this.presence.now.value - settledAt > LINGER_MS) this.outbox.remove(request.rid);
    }
  }

  private followSessions(): void {
    const wanted = () => {
      const entries = this.outbox.entries.value;
      const live = this.cache.index.value.sessions.filter((each) => each.live).slice(0, FOLLOWED);
      return [
        ...live.map(({ id }) => id),
        ...entries.filter((entry) => !isRefused(entry) && !inLesson(entry)).map(({ session }) => session),
        latestSession(this.shown.value ?? "", this.cache, entries),
      ].filter(hasId);
    };
    follow(wanted, (session) => this.transport.watch(session));
  }
}
