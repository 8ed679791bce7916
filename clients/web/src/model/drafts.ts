import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import { type Draft, isStartRef, LIMITS, type Result, type SaveDraft } from "../protocol";
import { type Choice, hasEdits, type LocalDraft, NO_DRAFT, received, resolved, saved } from "./draftMerge";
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
    // The tab in which they were typed may have closed.
    addEventListener("focus", () => this.saveSoon());
  }

  edit(session: string, slug: string, code: string): void {
    const local = this.local.of(session);
    local.value = { ...local.peek(), slug, code };
    this.saveSoon();
  }

  receive(session: string, remote: Draft): void {
    this.change(session, (local) => received(local, remote, this.dev));
    // Another tab may have saved older code over these edits, or have closed before it saved its own.
    if (hasEdits(this.local.of(session).peek())) this.saveSoon();
  }

  resolve(session: string, choice: Choice, comment: string): void {
    const local = this.local.of(session);
    local.value = resolved(local.peek(), choice, comment);
    void this.flush();
  }

  /** Takes the result of a save. Returns false for a refusal that the learner must be shown. */
  settle(session: string, { code, base = 0 }: SaveDraft, result: Result, late: boolean): boolean {
    // The learner may have discarded it while the save was on its way.
    if (this.local.of(session).peek().code === null) return true;
    this.saveSoon();
    if (result.ok) {
      this.change(session, (local) => ({ ...saved(local, code, result.data.version ?? 0, this.dev), late }));
      return true;
    }
    const { draft } = result;
    this.change(session, (local) => {
      if (!draft) return { ...local, baseCode: code };
      // A relay whose version is below `base` has lost versions, so its draft counts as new whatever its number.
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

  /** Each save needs the version from the last one, so only one can be queued. While offline, none is queued yet. */
  private saveSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.status.peek() === "live" && this.flush(), PAUSE_MS);
  }

  private async save(session: string): Promise<void> {
    const local = this.local.of(session).peek();
    const { slug, code, base } = local;
    const entries = this.outbox.entries.peek().filter((entry) => entry.session === session);
    const waiting = entries.some(({ request, result }) => request.kind === "draft_save" && !result);
    // Its start was withdrawn, or is another tab's.
    if (isStartRef(session) && !entries.some(({ request }) => request.kind === "session_start")) return;
    if (code === null || !hasEdits(local) || local.theirs || waiting) return;
    if (new Blob([code]).size > LIMITS.code) return;
    await this.outbox.add(slug, { kind: "draft_save", body: { session, code, base } }).catch(() => {
      storageFailed.value = true;
    });
  }

  private change(session: string, how: (local: LocalDraft) => LocalDraft): void {
    this.local.of(session).amend(how);
  }
}
