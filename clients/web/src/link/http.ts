import type { LessonIndex, LessonView } from "../protocol";
import {
  type Events,
  messageKey,
  type Progress,
  type Request,
  type Result,
  type SessionView,
} from "../protocol";
import type { CachedData, Receiver, Transport } from "./transport";

const BEAT_MS = 20_000;
const RECONNECT_MS = 2_000;
const WAIT_SECONDS = 25;
const TIMEOUT_MS = (WAIT_SECONDS + 10) * 1000;

/** The relay's own HTTP routes, on the origin that served the app. */
export class HttpTransport implements Transport {
  readonly buffered = false;
  private readonly watched = new Set<string>();
  /** The watched lessons, each with the id of the draft that was last fetched for it. */
  private readonly lessons = new Map<string, string>();
  private stream: EventSource | undefined;
  private timer: number | undefined;
  private wasLost = true;
  private indexAsked = 0;
  private readonly extrasAsked = { progress: 0, lessons: 0 };
  /** The last view that the stream gave of each session. */
  private readonly streamed = new Map<string, SessionView>();

  constructor(
    private readonly receiver: Receiver,
    private readonly cached: CachedData,
  ) {
    void this.checkHeartbeat();
    // Loopback works with no network and a tunnel does not, so only a call can tell whether the relay is in reach.
    for (const event of ["online", "offline"]) addEventListener(event, () => this.checkHeartbeat());
    // A browser allows six connections to a host, and forgotten tabs would hold them all.
    addEventListener("visibilitychange", () =>
      document.hidden ? this.closeStream() : this.checkHeartbeat(),
    );
  }

  watch(session: string): () => void {
    this.watched.add(session);
    if (this.stream?.readyState === EventSource.OPEN) this.attempt(this.fetchSession(session));
    return () => this.watched.delete(session);
  }

  watchLesson(id: string): () => void {
    this.lessons.set(id, "");
    if (this.stream?.readyState === EventSource.OPEN) this.attempt(this.fetchLesson(id));
    return () => this.lessons.delete(id);
  }

  async send({ rid, kind, dev, body }: Request): Promise<Result> {
    for (;;) {
      const response = await this.call(`requests?wait=${WAIT_SECONDS}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ rid, kind, dev, body }),
      });
      if (response.status === 202) continue;
      const answer = await response.json();
      // A reminder's request raises no event, and a fetch begun before it must not have the last word.
      if (!("session" in body || "slug" in body || "lesson" in body)) this.attempt(this.fetchProgress());
      return response.ok ? answer : { ok: false, code: "bad_request", error: answer.error, retry: false };
    }
  }

  /** An EventSource hides both the status of a failure and the keep-alives, so the heartbeat is asked for. */
  private async checkHeartbeat(): Promise<void> {
    try {
      const { phone } = await this.get("heartbeat");
      this.receiver.phoneLink(phone.state !== "off");
      // "Up" lets a reminder's link and the outbox act on what is known, so that must be fresh first.
      if (this.wasLost || (!this.stream && !document.hidden)) await this.fetchIndex();
      // The date, other devices' reminders and other programs' logs all change it with no event.
      if (!document.hidden) await Promise.all([this.fetchProgress(), this.fetchLessonIndex()]);
    } catch {
      return this.lost();
    }
    this.receiver.heartbeat(Date.now());
    this.wasLost = false;
    this.receiver.link("up");
    if (!document.hidden) this.stream ??= this.listen();
    this.checkHeartbeatIn(BEAT_MS);
  }

  private checkHeartbeatIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.checkHeartbeat(), ms);
  }

  private listen(): EventSource {
    const stream = new EventSource("coach/events");
    stream.onerror = () => this.lost();
    const on = <Name extends keyof Events>(name: Name, take: (data: Events[Name]) => void) =>
      stream.addEventListener(name, (event) => take(JSON.parse(event.data)));
    // Every new stream starts with a snapshot. Fetching only after it leaves no gap for a change to fall in.
    on("snapshot", () => {
      this.attempt(this.fetchIndex());
      this.attempt(this.get("pack").then((pack) => this.receiver.pack(pack)));
      for (const session of this.watched) this.attempt(this.fetchSession(session));
      this.attempt(this.fetchLessonIndex());
      for (const id of this.lessons.keys()) this.attempt(this.fetchLesson(id));
    });
    on("lesson", ({ lesson, view }) => {
      this.receiver.lesson(lesson, view);
      if (this.lessons.has(lesson) && this.lessons.get(lesson) !== view.step?.draft_id) {
        this.attempt(this.fetchLessonDraft(view));
      }
      this.attempt(this.fetchLessonIndex());
    });
    on("change", ({ session, state, chat }) => {
      this.receiver.chat(session, chat);
      this.streamed.set(session, state);
      this.receiver.view(session, state);
      this.attempt(this.fetchIndex());
      // Progress looks at every log, so it is not fetched for each turn.
      if (state.session.ended !== null || messageKey(1) in chat) this.attempt(this.fetchProgress());
    });
    on("draft", ({ session, draft }) => this.receiver.draft(session, draft));
    return stream;
  }

  private async fetchIndex(): Promise<void> {
    const turn = ++this.indexAsked;
    const index = await this.get("sessions");
    if (turn === this.indexAsked) this.receiver.index(index);
  }

  /** Sessions work without these, so a relay that cannot give one is not taken for lost. */
  private async fetchExtra<T>(route: "progress" | "lessons", take: (value: T) => void): Promise<void> {
    const turn = ++this.extrasAsked[route];
    const response = await fetch(`coach/${route}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const value = response.ok && (await response.json());
    if (value && turn === this.extrasAsked[route]) take(value);
  }

  private fetchProgress(): Promise<void> {
    return this.fetchExtra<Progress>("progress", (progress) => this.receiver.progress(progress));
  }

  private fetchLessonIndex(): Promise<void> {
    return this.fetchExtra<LessonIndex>("lessons", (index) => this.receiver.lessonIndex(index));
  }

  private async fetchSession(session: string): Promise<void> {
    const before = this.streamed.get(session);
    const query = `session=${encodeURIComponent(session)}`;
    const response = await this.call(`state?${query}`);
    if (response.status === 404) return this.receiver.view(session, null);
    const after = messageKey(this.cached.messageCount(session));
    const [chat, draft] = await Promise.all([
      this.get(`chat?${query}&after=${after}`),
      this.get(`draft?${query}`),
    ]);
    this.receiver.chat(session, chat);
    this.receiver.draft(session, draft);
    const view = await response.json();
    // `rev` cannot order two views that differ only in `thinking` or the probe, but the stream is in order.
    if (this.streamed.get(session) === before) this.receiver.view(session, view);
  }

  private async fetchLesson(id: string): Promise<void> {
    const response = await this.call(`lessons/${id}`);
    const view: LessonView | null = response.ok ? await response.json() : null;
    // The draft goes first, or the editor would open on the starter.
    if (view) await this.fetchLessonDraft(view);
    this.receiver.lesson(id, view);
  }

  private async fetchLessonDraft({ id, step }: LessonView): Promise<void> {
    if (!step) return;
    if (this.lessons.has(id)) this.lessons.set(id, step.draft_id);
    this.receiver.draft(step.draft_id, await this.get(`draft?session=${step.draft_id}`));
  }

  private async get(route: string) {
    const response = await this.call(route);
    if (!response.ok) throw new Error(`${route} answered ${response.status}`);
    return response.json();
  }

  private async call(route: string, init?: RequestInit): Promise<Response> {
    try {
      const response = await fetch(`coach/${route}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (response.status === 401) this.receiver.link("denied");
      if (response.status === 401 || response.status >= 500) throw new Error(`${route}: ${response.status}`);
      return response;
    } catch (error) {
      this.lost();
      throw error;
    }
  }

  private attempt(work: Promise<void>): void {
    work.catch(() => this.lost());
  }

  private closeStream(): void {
    this.stream?.close();
    this.stream = undefined;
  }

  private lost(): void {
    this.closeStream();
    this.wasLost = true;
    this.receiver.link("down");
    this.checkHeartbeatIn(RECONNECT_MS);
  }
}
