import { dayOf } from "../model/days";
import { LANGUAGES, type LessonSummary, type ProblemKind } from "../protocol";

interface Form {
  kind: ProblemKind;
  interview: boolean;
}

/** An interview's plan is given at step 1, and stands for steps 2 and 3 too. */
export function stepsOf({ interview }: Form): number[] {
  return interview ? [1, 4, 5] : [1, 2, 3, 4, 5];
}

/** Such as "Step 2 of 5". */
export function stepPosition(step: number, form: Form): string {
  const steps = stepsOf(form);
  return `${form.interview ? "Part" : "Step"} ${steps.filter((n) => n <= step).length} of ${steps.length}`;
}

export function stepName(step: number, { kind, interview }: Form): string {
  if (interview) return step < 4 ? "Plan" : step === 4 ? "Code" : kind === "sql" ? "Defence" : "Complexity";
  return ["Rule", kind === "sql" ? "Shape" : "Properties", "Toolbox", "Code", "Post-mortem"][step - 1] ?? "";
}

export function lessonPosition({ phase, progress: { step, total } }: LessonSummary): string {
  if (phase === "done") return "Finished";
  return phase === "intake" || !step ? "Getting started" : `Step ${step} of ${total}`;
}

/** A lesson's step may also be in "text", or in a language that the relay does not know. */
export function languageName(lang: string): string {
  return LANGUAGES[lang]?.label ?? (lang === "text" ? "Text" : lang);
}

const DAY = { weekday: "short", day: "numeric", month: "short" } as const;

/** A short name, such as "Mon 2 Mar", for a day given as YYYY-MM-DD. */
export function dayName(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString(undefined, DAY);
}

/** The time, with its day unless that is today. */
export function timeLabel(at: number, now: number): string {
  const day = dayOf(at) === dayOf(now) ? {} : DAY;
  return new Date(at).toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
}
