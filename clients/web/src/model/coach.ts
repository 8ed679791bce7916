import { batch, computed, effect, signal, untracked } from "@preact/signals";
import * as push from "../link/push";
import type { Connect, LinkState, Receiver, Transport } from "../link/transport";
import type { Result } from "../protocol";
import { access, keepOnlyUnsentWork } from "./access";
import { Cache } from "./cache";
import { isUnsent } from "./draftMerge";
import { Drafts } from "./drafts";
import { follow } from "./following";
import { inLesson, Lessons } from "./lessons";
import { NO_NOTES, onlyUnsent, withoutSentAnswer } from "./notes";
import { type Entry, Outbox } from "./outbox";
import { Presence } from "./presence";
import { Reminders } from "./reminders";
import { sendOutbox } from "./sender";
import { hasId, isRefused, latestSession, type SessionState, sessionStateOf } from "./sessionState";
import { PerSession, stored } from "./stored";

/** How many live sessions are kept up to date in the background, so that they open with no network. */
const FOLLOWED = 8;
/** A success is not shown as pending for longer than this, even if its view never comes. */
const LINGER_MS = 60_000;

/** The app without its screens: a transport wired to the cache, the outbox and the drafts. */
export class Coach {
  readonly presence = new Presence(() => this.transport.buffered);
  readonly notes = new PerSession("notes", NO_NOTES);
  /** Pasted statements, by the name that was typed. Each is kept until a session is started with it. */
  readonly statements = new PerSession("statement", "");
  readonly drafts: Drafts;
  readonly reminders: Reminders;
  readonly lessons: Lessons;
  /** The slug that the relay found for a URL, number or title. */
  readonly resolvedSlugs = signal<ReadonlyMap<string, string>>(new Map());
  /** The problem on the screen. */
  readonly shown = signal<string | undefined>(undefined);
  /** Whether this device was revoked or signed out, and has not been let in since. */
  readonly isLockedOut = computed(() => access.value === "lost" || this.presence.link.value === "denied");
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
    this.followAccess();
    this.forgetOldWork();
    this.transport = connect(this.untilDenied(this.receiver()), cache);
    sendOutbox(outbox, this.transport, this.presence.link, (entry, result) => this.settle(entry, result));
    this.followSessions();
    this.lessons.follow(this.transport);
    effect(() => this.removeShownRequests());
    effect(() => this.labelNotes());
    this.followOtherTabs();
  }

  sessionState(slug: string): SessionState {
    return sessionStateOf(slug, this.cache, this.outbox.entries.value);
  }

  private followAccess(): void {
    // The page may have closed before it had finished this.
    if (access.peek() !== "granted") keepOnlyUnsentWork(this);
    if (access.peek() === "renewed") access.value = "granted";
    let wasLost = access.peek() === "lost";
    effect(() => {
      const isLost = access.value === "lost";
      if (isLost && !wasLost) untracked(() => this.takeLink("denied"));
      wasLost = isLost;
    });
  }

  private takeLink(state: LinkState): void {
    if (this.presence.link.peek() === "denied") return;
    batch(() => {
      this.presence.link.value = state;
      // The cause may have been fixed at the other end, as when the database's rules are published.
      if (state === "up" && access.peek() === "lost") access.value = "granted";
      if (state !== "denied") return;
      access.value = "lost";
      keepOnlyUnsentWork(this);
      push.unsubscribe().catch(console.warn);
    });
  }

  /** Being denied is final, and what was still on its way is dropped. A new sign-in reloads the page. */
  private untilDenied(receiver: Receiver): Receiver {
    const isDenied = () => this.presence.link.peek() === "denied";
    return new Proxy(receiver, {
      get: (_, name: keyof Receiver) => (isDenied() ? () => undefined : receiver[name]),
    });
  }

  private followOtherTabs(): void {
    const catchUp = () => this.outbox.catchUp().catch(console.warn);
    for (const event of ["focus", "visibilitychange"]) addEventListener(event, catchUp);
    effect(() => {
      if (this.presence.link.value === "up") void catchUp();
    });
  }

  private labelNotes(): void {
    const slug = this.shown.value;
    const session = slug && latestSession(slug, this.cache, this.outbox.entries.value);
    if (!session) return;
    const notes = this.notes.of(session);
    if (notes.value !== NO_NOTES && notes.value.slug !== slug) notes.amend((typed) => ({ ...typed, slug }));
  }

  /** Frees what was typed for sessions that the relay no longer lists, unless some of it was never sent. */
  private forgetOldWork(): void {
    const listed = this.cache.index.value.sessions.map(({ id }) => id).concat(this.lessons.draftIds());
    const inUse = new Set([...listed, ...this.outbox.entries.value.map(({ session }) => session)]);
    for (const session of this.notes.sessions()) {
      if (!inUse.has(session) && onlyUnsent(this.notes.of(session).value) === NO_NOTES)
        this.notes.forget(session);
    }
    const drafts = this.drafts.local;
    for (const session of drafts.sessions()) {
      if (!inUse.has(session) && !isUnsent(drafts.of(session).value)) drafts.forget(session);
    }
  }

  private receiver(): Receiver {
    return {
      link: (state) => this.takeLink(state),
      heartbeat: (at) => {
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
        for (const holder of [this.notes, this.drafts.local]) holder.identify(session, result.data.session);
        this.outbox.move(session, result.data.session);
        this.statements.forget(slug);
      }
      if (request.kind === "run_code" && result.ok && result.data.counterexample) {
        const failing = result.data.counterexample.input;
        this.notes.of(session).amend((notes) => ({ ...notes, failing }));
      }
      if (request.kind === "grade_step" && result.ok && result.data.free) {
        this.notes.of(session).amend((notes) => withoutSentAnswer(notes, request.body.step));
      }
      if (inLesson(entry) && result.ok) this.lessons.settle(entry, result);
      else if (!session && result.ok) this.reminders.settle(result.data);
      const isDone =
        request.kind === "draft_save"
          ? this.drafts.settle(session, request.body, result, !inLesson(entry) && this.isOver(entry))
          : this.returnToForm(entry, result);
      if (isDone) {
        this.outbox.remove(request.rid);
      } else {
        this.outbox.update(request.rid, { result, settledAt: Date.now() });
      }
    });
  }

  /** Whether its session takes no more code. The index may be newer than the view. */
  private isOver({ session, slug }: Entry): boolean {
    const { session: latest, takesInput, view } = this.sessionState(slug);
    const hasEnded = this.cache.index.peek().sessions.some(({ id, live }) => id === session && !live);
    return latest !== session || !takesInput || (hasEnded && !view?.revealed);
  }

  /** An answer that was queued behind a step that then failed goes back to its form, as if it had never been sent. */
  private returnToForm({ session, step }: Entry, result: Result): boolean {
    if (result.ok || result.code !== "step_locked" || !step) return false;
    const notes = this.notes.of(session);
    if (!notes.peek().fields[step]?.some((field) => field.trim())) return false;
    notes.amend((typed) => ({ ...typed, sent: { ...typed.sent, [step]: [] } }));
    return true;
  }

  /** A result may come before its view. Dropping the request then would flash the old step back. */
  private removeShownRequests(): void {
    const { sessions } = this.cache;
    for (const entry of this.outbox.entries.value) {
      const { request, session, slug, result, settledAt = 0 } = entry;
      if (!result?.ok) continue;
      const view = sessions.value[session]?.view;
      if (view && view.session.slug !== slug) {
        this.resolvedSlugs.value = new Map(this.resolvedSlugs.peek()).set(slug, view.session.slug);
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
