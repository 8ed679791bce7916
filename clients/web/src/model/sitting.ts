import {
  isStartRef,
  type Message,
  type ProblemKind,
  type ProblemPreview,
  type SessionView,
  type Start,
} from "../protocol";
import type { Cache } from "./cache";
import type { Entry } from "./outbox";
import { titleOf } from "./reference";

/** All that is known of one problem's latest session: what the relay has said, and what it has yet to hear. */
export interface Sitting {
  slug: string;
  title: string;
  kind: ProblemKind;
  lang: string;
  starter: string;
  statement: string;
  /** Undefined outside the pack. */
  problem: ProblemPreview | undefined;
  /** An id, or a start ref. Undefined before the problem is started. */
  session: string | undefined;
  view: SessionView | undefined;
  messages: [key: string, message: Message][];
  step: number;
  live: boolean;
  retest: boolean;
  /** Whether it is a live re-test, or may be one, so that no earlier work may be shown. */
  cold: boolean;
  interview: boolean;
  /** The last start that the relay has refused, or has yet to show. */
  start: Start | undefined;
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
  const all = entries.filter((entry) => entry.slug === slug);
  const start = all
    .map(({ request }) => request)
    .findLast((request) => request.kind === "session_start")?.body;
  const lang = view?.session.lang ?? start?.lang ?? problem?.lang ?? "python3";
  const messages = Object.entries(chat).sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1));
  const opening = messages.find(([, message]) => message.kind === "statement")?.[1].text;
  const live = view ? view.session.ended === null : (summary?.live ?? session !== undefined);
  const retest = view?.session.retest ?? Boolean(start?.retest);
  const cold = live && (retest || !(view ?? start));
  // What was refused in an earlier session holds the learner's old answers and code, so it waits for the end.
  const own = all.filter((entry) => !cold || entry.session === session);
  const { retests = [], next = [] } = cache.progress.value ?? {};
  const listed = [...retests, ...next].find((each) => each.slug === slug);
  return {
    slug,
    title: (view?.session ?? problem ?? summary ?? listed)?.title ?? titleOf(slug),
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
    retest,
    cold,
    interview: Boolean(view ? view.session.interview : start?.interview),
    start,
    listening: live || Boolean(view?.revealed),
    pending: own.filter((entry) => !isRefused(entry) && entry.request.kind !== "draft_save"),
    refused: own.filter(isRefused),
  };
}

export function awaitsGrade(sitting: Sitting, step: number): boolean {
  return sitting.pending.some((entry) => entry.step === step);
}

export function choiceIn({ request }: Entry): number | undefined {
  return request.kind === "grade_step" ? request.body.choice : undefined;
}

export function pendingChoice(sitting: Sitting): number | undefined {
  return sitting.pending.map(choiceIn).find((choice) => choice !== undefined);
}

export function awaits(sitting: Sitting, kind: Entry["request"]["kind"]): boolean {
  return sitting.pending.some((entry) => entry.request.kind === kind);
}

/** Whether a step 2, or a plan, is still to be graded. */
export function awaitsGate(sitting: Sitting): boolean {
  return awaitsGrade(sitting, sitting.interview ? 1 : 2);
}

/** Code may be queued behind the answer that would open the gate. The relay has the last word. */
export function mayRun(sitting: Sitting): boolean {
  return sitting.listening && (Boolean(sitting.view?.gate_open) || awaitsGate(sitting));
}

/** Outside the pack there is nothing to work on before the relay answers. A refused start hides the old session. */
export function isOpen(sitting: Sitting): sitting is Started {
  const { session, problem, view, live, start } = sitting;
  return session !== undefined && Boolean(problem ?? view) && (live || !start);
}

export function hasId(session: string | undefined): session is string {
  return Boolean(session) && !isStartRef(session ?? "");
}
