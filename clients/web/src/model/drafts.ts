import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import { type Draft, LIMITS, type Result } from "../wire";
import { type Choice, hasEdits, type LocalDraft, NO_DRAFT, received, resolved, saved } from "./draft";
import type { Outbox } from "./outbox";
import type { Status } from "./presence";
import { PerSession, storageFailed } from "./stored";

const PAUSE_MS = 2_000;

/** Keeps each session's code here at every keystroke, and on the relay at every pause. */
export class Drafts {
  readonly local = new PerSession("draft", NO_DRAFT);
  private timer: number | undefined;
  private saving = Promise.resolve();

  constructor(
    private readonly outbox: Outbox,
    private readonly status: ReadonlySignal<Status>,
    private readonly dev: string,
  ) {
    effect(() => {
      if (status.value === "live") untracked(() => this.flush());
    });
    addEventListener("visibilitychange", () => document.hidden && this.flush());
  }

  edit(session: string, slug: string, code: string): void {
    this.change(session, (local) => ({ ...local, slug, code }));
    this.saveSoon();
  }

  receive(session: string, remote: Draft): void {
    this.change(session, (local) => received(local, remote, this.dev));
  }

  resolve(session: string, choice: Choice, comment: string): void {
    this.change(session, (local) => resolved(local, choice, comment));
    void this.flush();
  }

  /** Takes the result of a save. False for a refusal that the learner must be shown. */
  settle(session: string, { code, base }: { code: string; base: number }, result: Result): boolean {
    this.saveSoon();
    if (result.ok) {
      this.change(session, (local) => saved(local, code, result.data.version ?? 0, this.dev));
      return true;
    }
    const { draft } = result;
    this.change(session, (local) => {
      if (!draft) return { ...local, baseCode: code };
      // A relay that is behind `base` has lost versions. Its draft is then news, whatever its number.
      return received(draft.version < base ? { ...local, base: 0 } : local, draft, this.dev);
    });
    return Boolean(draft);
  }

  /** Queues every edited draft. Calls take turns, or two could queue the same edit. */
  flush(): Promise<void> {
    this.saving = this.saving.then(async () => {
      for (const session of this.local.sessions()) await this.save(session);
    });
    return this.saving;
  }

  /** Each save needs the version that the last one got, so only one can wait. Offline, it should be the latest. */
  private saveSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.status.peek() === "live" && this.flush(), PAUSE_MS);
  }

  private async save(session: string): Promise<void> {
    const local = this.local.of(session).peek();
    const { slug, code, base } = local;
    const waiting = this.outbox.entries
      .peek()
      .some((entry) => entry.session === session && entry.request.kind === "draft_save" && !entry.result);
    if (code === null || !hasEdits(local) || local.theirs || waiting) return;
    if (new Blob([code]).size > LIMITS.code) return;
    await this.outbox.add(slug, { kind: "draft_save", body: { session, code, base } }).catch(() => {
      storageFailed.value = true;
    });
  }

  private change(session: string, how: (local: LocalDraft) => LocalDraft): void {
    const local = this.local.of(session);
    local.value = how(local.peek());
  }
}
