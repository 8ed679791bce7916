/** What the relay sends and takes, by either transport. The names are the relay's. */

import type { LessonCommand } from "./lessonWire";

export type ProblemKind = "algorithm" | "sql";

interface Step {
  n: number;
  status: "locked" | "open" | "passed" | "forced";
  attempts: number;
  can_force: boolean;
  can_dispute: boolean;
  last: { grade: string; via: string; at: number } | null;
  /** These three are step 4's. */
  passes_on?: "accepted" | "judge";
  probe?: "accepted" | "not_yet" | "unknown" | null;
  probed_at?: number | null;
}

interface Oracle {
  state: "working" | "verified" | "partial" | "failed";
  stage: string;
  done: number;
  total: number;
  can_dispute: boolean;
}

export interface Check {
  question: string;
  options: string[];
}

export type Standing = "solid" | "shaky" | "unchecked";

export interface View {
  rev: number;
  step: number;
  revealed: boolean;
  gate_open: boolean;
  /** It changes with no change of `rev`. */
  thinking?: boolean;
  /** So does this. */
  oracle?: Oracle;
  prompt: string | null;
  check?: Check | null;
  check_id?: string | null;
  /** A chat message that the coach would grade as the step's answer. */
  offer?: { step: number; text: string } | null;
  steps: Step[];
  session: {
    id: string;
    slug: string;
    title: string;
    kind: ProblemKind;
    url: string;
    lang: string;
    starter: string;
    difficulty: string | null;
    tags: string[];
    retest: boolean;
    interview?: { minutes: number; ends: number } | null;
    ended: number | null;
    end_reason: string | null;
    standing?: Standing | null;
  };
}

export interface Message {
  role: "learner" | "coach" | "system";
  kind: string;
  text: string;
  at: number;
}

export type Chat = Record<string, Message>;

export interface Draft {
  code: string;
  version: number;
  dev: string;
  at: number;
}

interface Summary {
  id: string;
  slug: string;
  title: string;
  step: number;
  live: boolean;
  /** About its log, such as a damaged line. */
  warnings?: string[];
}

export interface Index {
  sessions: Summary[];
  status: Record<string, "live" | "done" | "tried">;
}

export interface Problem {
  slug: string;
  number: number | null;
  title: string;
  difficulty: string | null;
  cluster: string | null;
  kind: ProblemKind;
  url: string;
  statement: string;
  lang: string;
  starters: Record<string, string>;
  prompts: Record<string, string>;
}

interface Tool {
  name: string;
  aliases?: string[];
  properties: string[];
  /** Left out for an algorithm. */
  kind?: ProblemKind;
}

export interface Pack {
  hash: string;
  clusters: Record<string, string>;
  problems: Problem[];
  /** The learner's own problems that did not load. */
  broken?: string[];
  /** An interview's first prompt. */
  plan?: Record<ProblemKind, string>;
  toolbox: { entries: Tool[]; properties: Record<string, string> };
}

export interface Retest {
  slug: string;
  title: string;
  stage: number;
  /** Local days, as YYYY-MM-DD. */
  due: string;
  solved: string;
}

export interface Suggestion {
  slug: string;
  title: string;
  why: "retest" | "again" | "new" | "accepted";
  retest: boolean;
}

export interface ReminderStatus {
  /** The relay's VAPID public key, in base64url. */
  key: string;
  at: string;
  snoozed_until: number | null;
  devices: string[];
}

interface Group {
  name: string;
  title: string;
  total: number;
  solved: number;
  /** The solved ones among them. */
  started: number;
}

export type List = Group & { problems: string[] };

export interface Progress {
  /** All that are not yet done, due or not. */
  retests: Retest[];
  clusters: Group[];
  lists?: List[];
  /** By slug. */
  standings?: Record<string, Standing>;
  next: Suggestion[];
  reminders: ReminderStatus;
}

export interface Start {
  /** Or a URL, number or title. */
  slug: string;
  lang?: string;
  retest?: boolean;
  interview?: boolean;
  statement?: string;
}

export type ReminderCommand =
  | { kind: "push_subscribe"; body: { endpoint: string; p256dh: string; auth: string } }
  | { kind: "push_unsubscribe"; body: { endpoint: string } }
  | { kind: "snooze"; body: { hours: number } };

export type Command =
  | ReminderCommand
  | LessonCommand
  | { kind: "session_start"; body: Start }
  | { kind: "session_end" | "hint" | "reveal" | "case_dispute"; body: { session: string } }
  | { kind: "chat"; body: { session: string; text: string } }
  | { kind: "grade_step"; body: { session: string; step: number } & Attempt }
  | { kind: "run_code"; body: { session: string; code: string; input?: string } }
  | { kind: "draft_save"; body: { session: string; code: string; base: number } };

interface Attempt {
  answer?: string;
  picks?: string[];
  /** From 0, with the id of the check that it answers. */
  choice?: number;
  check?: string;
  force?: true;
  dispute?: true;
}

export type Request = Command & { rid: string; dev: string; created: number };

export interface Success {
  ok: true;
  state_rev?: number;
  data: {
    session?: string;
    lesson?: string;
    version?: number;
    /** The answer was a plea, which the coach took as chat. */
    free?: boolean;
    counterexample?: { input: string } | null;
  } & Partial<ReminderStatus>;
}

export interface Refusal {
  ok: false;
  code: string;
  error: string;
  retry: boolean;
  retry_after_ms?: number;
  session?: string;
  draft?: Draft;
}

export type Result = Success | Refusal;

/** Of a check's options. */
export const LETTERS = ["A", "B", "C", "D"];

/** In bytes of UTF-8. */
export const LIMITS = { name: 500, text: 8 * 1024, code: 64 * 1024 };

export function messageKey(number: number): string {
  return `m${String(number).padStart(4, "0")}`;
}

/** The code in a learner's message of kind `code`. */
export function unfenced(text: string): string {
  return /^(`{3,})[\w+#-]*\n([\s\S]*?)\n?\1\s*$/.exec(text)?.[2] ?? text;
}

/** Names a session by the request that starts it, until the relay has given it an id. */
export function startRef(rid: string): string {
  return `start:${rid}`;
}

export function isStartRef(session: string): boolean {
  return session.startsWith("start:");
}
