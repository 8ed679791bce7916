import type { Draft, Request, Result, SessionIndex, SessionView } from "../../src/protocol";

export const SLUG = "missing-number";

export function textOf({ body }: Request): string | undefined {
  const { text, answer, code } = body as Record<string, string>;
  return text ?? answer ?? code;
}

/** The relay's side of starts and drafts, by the rules of DOCS-relay.md. Any other request succeeds. */
export class Relay {
  /** Each request that took effect, in order. */
  readonly taken: Request[] = [];
  readonly views = new Map<string, SessionView>();
  readonly drafts = new Map<string, Draft>();
  private readonly results = new Map<string, Result>();

  constructor(private readonly changed: () => void) {}

  get index(): SessionIndex {
    const sessions = [...this.views.values()].map(({ session: { id, slug, title, ended }, step }) => ({
      id,
      slug,
      title,
      step,
      live: ended === null,
      active_at: 0,
      warnings: [],
    }));
    return { sessions, status: {} };
  }

  begin({ slug = SLUG, retest = false } = {}): string {
    const id = `20260101-${String(this.views.size).padStart(6, "0")}-0000`;
    const about = {
      id,
      slug,
      title: slug,
      url: "",
      lang: "python3",
      starter: "pass",
      difficulty: null,
      tags: [] as string[],
    };
    const session = { ...about, kind: "algorithm" as const, retest, ended: null, end_reason: null };
    this.views.set(id, { rev: 1, step: 1, revealed: false, gate_open: true, session } as SessionView);
    this.changed();
    return id;
  }

  end(id: string): void {
    const view = this.views.get(id) as SessionView;
    this.views.set(id, { ...view, rev: view.rev + 1, session: { ...view.session, ended: 1 } });
    this.changed();
  }

  saveFromElsewhere(session: string, code: string): void {
    this.save(session, code, this.drafts.get(session)?.version ?? 0, "elsewhere");
  }

  handle(request: Request): Result {
    const result = this.results.get(request.rid) ?? this.firstTime(request);
    this.results.set(request.rid, result);
    return result;
  }

  private firstTime(request: Request): Result {
    this.taken.push(request);
    if (request.kind === "session_start") {
      const session = this.index.sessions.find(({ live }) => live)?.id;
      if (session) return { ok: false, code: "session_live", error: "", retry: false, session };
      return { ok: true, state_rev: 1, data: { session: this.begin() } };
    }
    if (request.kind !== "draft_save") return { ok: true, data: {} };
    const { session, code, base = 0 } = request.body;
    const start = this.results.get(session.replace("start:", ""));
    return this.save((start?.ok ? start.data.session : start?.session) ?? session, code, base, request.dev);
  }

  private save(session: string, code: string, base: number, dev: string): Result {
    let draft = this.drafts.get(session);
    if (!draft || (draft.code !== code && draft.version === base))
      draft = { code, version: base + 1, dev, at: 0 };
    if (draft.code !== code) return { ok: false, code: "draft_conflict", error: "", retry: false, draft };
    this.drafts.set(session, draft);
    this.changed();
    return { ok: true, data: { version: draft.version } };
  }
}
