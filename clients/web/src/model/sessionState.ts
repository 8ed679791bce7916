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
import { guessTitle } from "./problemNames";

/** One problem's latest session, as the screens need it: the relay's view, and the requests still in the outbox. */
export interface SessionState {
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
  hidesEarlierWork: boolean;
  interview: boolean;
  /** The body of the latest start request, if it was refused or the view does not show it yet. */
  start: Start | undefined;
  /** Whether the relay takes chat and code. It still does after a reveal. */
  takesInput: boolean;
  /** Requests whose effect the view does not show yet. */
  pending: Entry[];
  refused: Entry[];
}

export type StartedSession = SessionState & { session: string };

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

export function sessionStateOf(slug: string, cache: Cache, entries: Entry[]): SessionState {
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
  const hidesEarlierWork = live && (retest || !(view ?? start));
  // What was refused in an earlier session holds the learner's old answers and code, so it waits for the end.
  const own = all.filter((entry) => !hidesEarlierWork || entry.session === session);
  const { retests = [], next = [] } = cache.progress.value ?? {};
  const listed = [...retests, ...next].find((each) => each.slug === slug);
  return {
    slug,
    title: (view?.session ?? problem ?? summary ?? listed)?.title ?? guessTitle(slug),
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
    hidesEarlierWork,
    interview: Boolean(view ? view.session.interview : start?.interview),
    start,
    takesInput: live || Boolean(view?.revealed),
    pending: own.filter((entry) => !isRefused(entry) && entry.request.kind !== "draft_save"),
    refused: own.filter(isRefused),
  };
}

export function awaitsGrade(state: SessionState, step: number): boolean {
  return state.pending.some((entry) => entry.step === step);
}

export function choiceIn({ request }: Entry): number | undefined {
  return request.kind === "grade_step" ? request.body.choice : undefined;
}

export function pendingChoice(state: SessionState): number | undefined {
  return state.pending.map(choiceIn).find((choice) => choice !== undefined);
}

export function awaits(state: SessionState, kind: Entry["request"]["kind"]): boolean {
  return state.pending.some((entry) => entry.request.kind === kind);
}

/** Whether a step 2, or a plan, is still to be graded. */
export function awaitsPlanGrade(state: SessionState): boolean {
  return awaitsGrade(state, state.interview ? 1 : 2);
}

/** A run may be queued behind the answer that would allow it. The relay decides whether it does. */
export function mayRun(state: SessionState): boolean {
  return state.takesInput && (Boolean(state.view?.gate_open) || awaitsPlanGrade(state));
}

/** Outside the pack there is nothing to work on before the relay answers. A refused start hides the old session. */
export function isOpen(state: SessionState): state is StartedSession {
  const { session, problem, view, live, start } = state;
  return session !== undefined && Boolean(problem ?? view) && (live || !start);
}

export function hasId(session: string | undefined): session is string {
  return Boolean(session) && !isStartRef(session ?? "");
}
