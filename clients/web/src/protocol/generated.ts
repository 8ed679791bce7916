// Generated from the relay's types, where each field is explained. Do not edit it. To bring it up to date:
//   python -m leetcode_coach.protocol.typescript > clients/web/src/protocol/generated.ts

export const LIMITS = {"name": 500, "text": 8192, "code": 65536};

export const LETTERS = ["A", "B", "C", "D"];

export const STARTED_BY = "start:";

export interface Language {
  label: string;
  comment: string;
  kind: string | null;
}

export const LANGUAGES: Record<string, Language> = {
  python3: {"label": "Python", "comment": "#", "kind": "algorithm"},
  javascript: {"label": "JavaScript", "comment": "//", "kind": "algorithm"},
  typescript: {"label": "TypeScript", "comment": "//", "kind": "algorithm"},
  java: {"label": "Java", "comment": "//", "kind": "algorithm"},
  cpp: {"label": "C++", "comment": "//", "kind": "algorithm"},
  c: {"label": "C", "comment": "//", "kind": "algorithm"},
  csharp: {"label": "C#", "comment": "//", "kind": "algorithm"},
  golang: {"label": "Go", "comment": "//", "kind": "algorithm"},
  rust: {"label": "Rust", "comment": "//", "kind": "algorithm"},
  kotlin: {"label": "Kotlin", "comment": "//", "kind": "algorithm"},
  swift: {"label": "Swift", "comment": "//", "kind": "algorithm"},
  ruby: {"label": "Ruby", "comment": "#", "kind": "algorithm"},
  scala: {"label": "Scala", "comment": "//", "kind": "algorithm"},
  php: {"label": "PHP", "comment": "//", "kind": "algorithm"},
  dart: {"label": "Dart", "comment": "//", "kind": "algorithm"},
  elixir: {"label": "Elixir", "comment": "#", "kind": "algorithm"},
  erlang: {"label": "Erlang", "comment": "%", "kind": "algorithm"},
  racket: {"label": "Racket", "comment": ";", "kind": "algorithm"},
  mysql: {"label": "MySQL", "comment": "--", "kind": "sql"},
  postgresql: {"label": "PostgreSQL", "comment": "--", "kind": "sql"},
  mssql: {"label": "MS SQL Server", "comment": "--", "kind": "sql"},
  oraclesql: {"label": "Oracle", "comment": "--", "kind": "sql"},
  pythondata: {"label": "Pandas", "comment": "#", "kind": null},
  bash: {"label": "Bash", "comment": "#", "kind": null},
};

export interface Bodies {
  session_start: Start;
  session_end: End;
  chat: Say;
  grade_step: GradeStep;
  hint: Hint;
  reveal: Reveal;
  run_code: RunCode;
  draft_save: SaveDraft;
  push_subscribe: Subscribe;
  push_unsubscribe: Unsubscribe;
  snooze: Snooze;
  case_dispute: DisputeCase;
  lesson_start: LessonStart;
  lesson_act: LessonAct;
  lesson_new: LessonNew;
  lesson_patch: LessonPatch;
}

export interface Events {
  snapshot: SnapshotEvent;
  change: ChangeEvent;
  draft: DraftEvent;
  lesson: LessonEvent;
}

export interface Start {
  slug: string | number;
  lang?: string;
  retest?: boolean;
  local?: boolean;
  cluster?: string;
  statement?: string;
  interview?: boolean;
  minutes?: number;
}

export interface End {
  session: string;
}

export interface Say {
  session: string;
  text: string;
}

export interface GradeStep {
  session: string;
  step: number;
  answer?: string;
  picks?: Array<string>;
  force?: boolean;
  dispute?: boolean;
  choice?: number;
  check?: string;
}

export interface Hint {
  session: string;
}

export interface Reveal {
  session: string;
}

export interface RunCode {
  session: string;
  code: string;
  lang?: string;
  input?: string;
  force?: boolean;
}

export interface SaveDraft {
  session: string;
  code: string;
  base?: number;
}

export interface Subscribe {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export interface Unsubscribe {
  endpoint: string;
}

export interface Snooze {
  hours: number;
}

export interface DisputeCase {
  session: string;
}

export interface LessonStart {
  mode?: "diff" | "drill" | "repo" | "sandbox";
  goal?: string;
  level?: "advanced" | "beginner" | "intermediate";
  guidance?: "balanced" | "guided" | "minimal";
  folder?: string;
  file?: string;
  change?: string;
  share?: boolean;
  local?: boolean;
}

export interface LessonAct {
  lesson: string;
  action: "ask" | "branch" | "end" | "explain" | "hint" | "intake" | "next" | "pause" | "reload" | "resume" | "review" | "run" | "share" | "skip" | "submit";
  step?: number;
  code?: string;
  text?: string;
  level?: "advanced" | "beginner" | "intermediate";
  guidance?: "balanced" | "guided" | "minimal";
  reading?: string;
  check?: number;
}

export interface LessonNew {
  document: Record<string, unknown>;
  folder?: string;
  share?: boolean;
}

export interface LessonPatch {
  lesson: string;
  patch: Record<string, unknown>;
}

export interface OpenCheck {
  question: string;
  options: Array<string>;
}

export interface GradeOffer {
  step: number;
  text: string;
}

export interface InterviewClock {
  minutes: number;
  ends: number;
}

export interface SessionInfo {
  id: string;
  slug: string;
  title: string;
  kind: "algorithm" | "sql";
  cluster: string | null;
  tags: Array<string>;
  difficulty: string | null;
  url: string;
  lang: string;
  starter: string;
  retest: boolean;
  interview: InterviewClock | null;
  started: number;
  ended: number | null;
  end_reason: string | null;
  standing: string | null;
}

export interface LastGrade {
  grade: "fail" | "partial" | "pass";
  feedback: string;
  via: string;
  at: number;
}

export interface StepView {
  n: number;
  name: string;
  status: "forced" | "locked" | "open" | "passed";
  attempts: number;
  can_force: boolean;
  can_dispute: boolean;
  last: LastGrade | null;
  probe?: "accepted" | "not_yet" | "unknown" | null;
  probed_at?: number | null;
  passes_on?: "accepted" | "judge";
}

export interface ToolboxChoice {
  name: string;
  properties: Array<string>;
}

export interface OracleStatus {
  can_dispute: boolean;
  done: number;
  stage: string;
  state: "failed" | "partial" | "verified" | "working";
  total: number;
}

export interface SessionView {
  schema: number;
  rev: number;
  step: number;
  rung: "H0" | "H1" | "H2" | "H3" | null;
  revealed: boolean;
  chat_count: number;
  gate_open: boolean;
  thinking: boolean;
  prompt: string | null;
  check: OpenCheck | null;
  check_id: string | null;
  offer: GradeOffer | null;
  session: SessionInfo;
  steps: Array<StepView>;
  toolbox?: Array<ToolboxChoice>;
  oracle?: OracleStatus;
}

export interface SnapshotEvent {
  states: Array<SessionView>;
}

export interface Message {
  role: "coach" | "learner" | "system";
  kind: string;
  text: string;
  at: number;
}

export interface ChangeEvent {
  session: string;
  state: SessionView;
  chat: Record<string, Message>;
}

export interface Draft {
  code: string;
  version: number;
  dev: string;
  at: number;
}

export interface DraftEvent {
  session: string;
  draft: Draft;
}

export interface LessonProgress {
  step: number;
  total: number;
}

export interface Tick {
  name: string;
  ok: boolean;
  call: string;
  expected: string;
  got: string | null;
  error: string;
}

export interface Results {
  verdict: "error" | "fail" | "pass" | "unjudged";
  ran: boolean;
  cases: Array<Tick>;
  note: string;
  printed: string;
}

export interface LessonCheck {
  question: string;
  options: Array<string>;
  ruled_out: Array<number>;
  n: number | null;
}

export interface LessonStep {
  n: number;
  heading: string;
  body_md: string;
  task_md: string;
  file: string;
  line: number;
  files: Record<string, string>;
  lang: string;
  hints: Array<string>;
  hints_left: number;
  cases: Array<string>;
  starter_code: string;
  code: string | null;
  draft_id: string;
  reading: string | null;
  results: Results | null;
  passed: boolean;
  unchecked: boolean;
  why: string | null;
  check: LessonCheck | null;
  file_state: "changed" | "missing" | "same" | null;
}

export interface LessonMessage {
  role: "coach" | "learner" | "system";
  text: string;
  at: number;
  status: "comment" | "none" | "pass" | "retry";
  about: number;
}

export interface LessonView {
  id: string;
  title: string;
  mode: "diff" | "drill" | "repo" | "sandbox";
  phase: "done" | "intake" | "learning";
  paused: boolean;
  progress: LessonProgress;
  rev: number;
  goal: string;
  level: "advanced" | "beginner" | "intermediate";
  guidance: "balanced" | "guided" | "minimal";
  teacher: "agent" | "model" | "script";
  tutor_status: string;
  waiting: boolean;
  shared: boolean;
  branch: string | null;
  step: LessonStep | null;
  unsolved: Array<number>;
  can_go_on: boolean;
  chat: Array<LessonMessage>;
  page_md: string | null;
  path?: string | null;
}

export interface LessonEvent {
  lesson: string;
  view: LessonView;
}

export interface CardsBuilt {
  built: number;
  deck: string | null;
  error: string | null;
}

export interface Counterexample {
  input: string;
  got: string | null;
  expected: string;
}

export interface ExampleResult {
  n: number;
  ok: boolean | null;
  got: string | null;
  expected: string;
}

export interface Growth {
  of: "space" | "time";
  rule: string;
  grows: string;
  points: Array<[number, number]>;
}

export interface ResultData {
  attempt?: number;
  can_force?: boolean;
  cards?: CardsBuilt;
  cases_left?: number;
  counterexample?: Counterexample | null;
  error?: string | null;
  examples?: Array<ExampleResult>;
  feedback?: string;
  forced?: boolean;
  free?: boolean;
  grade?: "fail" | "partial" | "pass";
  growth?: Growth | null;
  lesson?: string;
  line?: number | null;
  msg?: string;
  next_step?: number | null;
  offer?: number;
  origin?: "computed" | "confirmed" | "corrected" | "generated" | "statement" | null;
  own_input?: boolean;
  results?: Results | null;
  right?: boolean;
  rung?: "H0" | "H1" | "H2" | "H3" | null;
  session?: string;
  standing?: string;
  step?: number;
  verdict?: "error" | "fail" | "pass" | "unjudged";
  version?: number;
  via?: string;
  warning?: string | null;
}

export interface Success {
  at: number;
  data: ResultData;
  ok: true;
  state_rev: number;
}

export interface Failure {
  at: number;
  code: string;
  draft?: Draft;
  error: string;
  note?: string;
  ok: false;
  reason?: string;
  retry: boolean;
  retry_after_ms?: number;
  session?: string;
}

export interface SessionSummary {
  id: string;
  slug: string;
  title: string;
  step: number;
  live: boolean;
  active_at: number;
  warnings: Array<string>;
}

export interface SessionIndex {
  sessions: Array<SessionSummary>;
  status: Record<string, "done" | "live" | "tried">;
}

export interface ProblemRow {
  slug: string;
  number: number | null;
  title: string;
  difficulty: string | null;
  cluster: string | null;
  status: "done" | "live" | "tried" | "new";
}

export interface ProblemIndex {
  problems: Array<ProblemRow>;
  clusters: Record<string, string>;
  broken: Record<string, string>;
}

export interface ProblemPreview {
  slug: string;
  number: number | null;
  title: string;
  difficulty: string | null;
  cluster: string | null;
  kind: "algorithm" | "sql";
  url: string;
  statement: string;
  lang: string;
  starters: Record<string, string>;
  prompts: Record<string, string>;
}

export interface ToolboxEntry {
  name: string;
  properties: Array<string>;
  aliases: Array<string>;
  kind: "algorithm" | "sql";
  spellings: Array<string>;
}

export interface ToolboxView {
  entries: Array<ToolboxEntry>;
  properties: Record<string, string>;
}

export interface Pack {
  hash: string;
  clusters: Record<string, string>;
  problems: Array<ProblemPreview>;
  broken: Array<string>;
  plan: Record<"algorithm" | "sql", string>;
  toolbox: ToolboxView;
}

export interface PlannedRetest {
  slug: string;
  title: string;
  stage: number;
  due: string;
  solved: string;
}

export interface ClusterTally {
  name: string;
  title: string;
  total: number;
  solved: number;
  started: number;
}

export interface ListTally {
  name: string;
  title: string;
  total: number;
  solved: number;
  started: number;
  problems: Array<string>;
  queue: Array<[string, "accepted" | "again" | "new" | "retest"]>;
}

export interface Suggestion {
  slug: string;
  title: string;
  why: "accepted" | "again" | "new" | "retest";
  retest: boolean;
}

export interface ReminderStatus {
  at: string;
  devices: Array<string>;
  key: string;
  snoozed_until: number | null;
}

export interface Progress {
  retests: Array<PlannedRetest>;
  clusters: Array<ClusterTally>;
  lists: Array<ListTally>;
  standings: Record<string, "shaky" | "solid" | "unchecked">;
  next: Array<Suggestion>;
  queue: Array<[string, "accepted" | "again" | "new" | "retest"]>;
  reminders: ReminderStatus;
}

export interface BundledLesson {
  goal: string;
  name: string;
  title: string;
}

export interface LessonSummary {
  id: string;
  title: string;
  mode: "diff" | "drill" | "repo" | "sandbox";
  phase: "done" | "intake" | "learning";
  paused: boolean;
  progress: LessonProgress;
}

export interface LessonIndex {
  bundled: Array<BundledLesson>;
  drill: number;
  guidance: "balanced" | "guided" | "minimal";
  has_model: boolean;
  lessons: Array<LessonSummary>;
  level: "advanced" | "beginner" | "intermediate";
  streak: number;
}
