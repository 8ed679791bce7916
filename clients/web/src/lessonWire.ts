/** What the relay sends and takes for lessons. The names are the relay's. */

export type Level = "beginner" | "intermediate" | "advanced";
export type Guidance = "minimal" | "balanced" | "guided";

export interface LessonSummary {
  id: string;
  title: string;
  mode: "sandbox" | "repo" | "diff" | "drill";
  phase: "intake" | "learning" | "done";
  paused: boolean;
  progress: { step: number; total: number };
}

export interface LessonIndex {
  lessons: LessonSummary[];
  bundled: { name: string; title: string; goal: string }[];
  has_model: boolean;
  /** How many topics a drill would take. */
  drill: number;
  streak: number;
}

export interface Tick {
  name: string;
  ok: boolean;
  call: string;
  expected: string;
  got: string | null;
  error: string;
}

interface Results {
  verdict: "pass" | "fail" | "error" | "unjudged";
  ran: boolean;
  cases: Tick[];
  note: string;
  printed: string;
}

export interface LessonCheck {
  question: string;
  options: string[];
  ruled_out: number[];
  /** From 1. A comparison of two changes has none. */
  n?: number | null;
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
  hints: string[];
  hints_left: number;
  cases: string[];
  starter_code: string;
  code: string | null;
  /** Serves as `session` for the step's draft. */
  draft_id: string;
  /** These two are of a repo lesson's real file: what the lesson last read or saved, and how the disk compares. */
  reading?: string | null;
  file_state?: "same" | "changed" | "missing" | null;
  results: Results | null;
  passed: boolean;
  why: string | null;
  /** A closed question, which takes the place of `why`. The letter of an option answers it. */
  check?: LessonCheck | null;
}

export interface LessonMessage {
  role: "learner" | "coach" | "system";
  text: string;
  at: number;
  status: "none" | "pass" | "retry" | "comment";
  /** The step that the status is for, which may be the one before. */
  about: number;
}

export interface LessonView extends LessonSummary {
  rev: number;
  goal: string;
  level: Level;
  guidance: Guidance;
  teacher: "script" | "model" | "agent";
  waiting: boolean;
  shared: boolean;
  branch: string | null;
  step: LessonStep | null;
  /** The earlier steps that were left without a pass. */
  unsolved: number[];
  can_go_on: boolean;
  chat: LessonMessage[];
  page_md: string | null;
}

export type LessonStart = { mode: "sandbox"; goal: string } | { mode: "drill" };

export interface Act {
  action:
    | "intake"
    | "hint"
    | "run"
    | "submit"
    | "review"
    | "ask"
    | "explain"
    | "next"
    | "skip"
    | "pause"
    | "resume"
    | "end"
    | "reload"
    | "branch"
    | "share";
  step?: number;
  code?: string;
  reading?: string;
  /** The number of the check that the learner was looking at. */
  check?: number;
  text?: string;
  level?: Level;
  guidance?: Guidance;
}

export type LessonCommand =
  { kind: "lesson_start"; body: LessonStart } | { kind: "lesson_act"; body: { lesson: string } & Act };
