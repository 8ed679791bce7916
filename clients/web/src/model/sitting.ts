import { isStartRef, type Message, type Problem, type ProblemKind, type View } from "../wire";
import type { Cache } from "./cache";
import type { Entry } from "./outbox";

/** All that is known of one problem's latest session: what the relay has said, and what it has yet to hear. */
export interface Sitting {
  slug: string;
  title: string;
  kind: ProblemKind;
  lang: string;
  starter: string;
  statement: string;
  problem: Problem | undefined;
  /** An id, or a start ref. Undefined before the problem is started. */
  session: string | undefined;
  view: View | undefined;
  messages: [key: string, message: Message][];
  step: number;
  live: boolean;
  /** Whether chat and code are taken. They still are after a reveal. */
  listening: boolean;
  /** Requests whose effect the view does not show yet. */
  pending: Entry[];
  refused: Entry[];
}

export type Started = Sitting & { session: string };

export function isRefused(entry: Entry): boolean {
  return entry.result?.ok === false;
}

/** Ids begin with their time, and a start ref sorts after them all. */
export function latestSession(slug: string, cache: Cache, entries: Entry[]): string | undefined {
  const views = Object.values(cache.sessions.value).flatMap(({ view }) => view?.session ?? []);
  const starts = entries.filter((entry) => entry.request.kind === "session_start" && !isRefused(entry));
  return [
    ...cache.index.value.sessions,
    ...views,
    ...starts.map(({ session, slug }) => ({ id: session, slug })),
  ]
    .filter((each) => each.slug === slug)
    .map(({ id }) => id)
    .sort()
    .at(-1);
}

export function sittingOf(slug: string, cache: Cache, entries: Entry[]): Sitting {
  const session = latestSession(slug, cache, entries);
  const { view, chat = {} } = cache.sessions.value[session ?? ""] ?? {};
  const problem = cache.pack.value?.problems.find((each) => each.slug === slug);
  const summary = cache.index.value.sessions.find(({ id }) => id === session);
  const own = entries.filter((entry) => entry.slug === slug);
  const start = own.map(({ request }) => request).findLast((request) => request.kind === "session_start");
  const lang = view?.session.lang ?? start?.body.lang ?? problem?.lang ?? "python3";
  const messages = Object.entries(chat).sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1));
  const opening = messages.find(([, message]) => message.kind === "statement")?.[1].text;
  const live = view ? view.session.ended === null : (summary?.live ?? session !== undefined);
  return {
    slug,
    title: view?.session.title ?? problem?.title ?? summary?.title ?? slug,
    kind: view?.session.kind ?? problem?.kind ?? "algorithm",
    lang,
    starter: view?.session.starter ?? problem?.starters[lang] ?? "",
    statement: (opening ?? problem?.statement ?? "").replace(/^# .*\n+/, ""),
    problem,
    session,
    view,
    messages: messages.filter(([, message]) => message.kind !== "statement"),
    step: view?.step ?? summary?.step ?? 1,
    live,
    listening: live || Boolean(view?.revealed),
    pending: own.filter((entry) => !isRefused(entry) && entry.request.kind !== "draft_save"),
    refused: own.filter(isRefused),
  };
}

export function awaitsGrade(sitting: Sitting, step: number): boolean {
  return sitting.pending.some((entry) => entry.step === step);
}

export function awaits(sitting: Sitting, kind: Entry["request"]["kind"]): boolean {
  return sitting.pending.some((entry) => entry.request.kind === kind);
}

/** Code may be queued behind a step 2 that is still to be graded. The relay has the last word. */
export function mayRun(sitting: Sitting): boolean {
  return sitting.listening && (Boolean(sitting.view?.gate_open) || awaitsGrade(sitting, 2));
}

export function hasId(session: string | undefined): session is string {
  return session !== undefined && !isStartRef(session);
}
