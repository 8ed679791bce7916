/** What a learner can do in a lesson, as requests. Each resolves once its request is safe in the outbox. */

import type { Act, LessonStep, LessonView } from "../lessonWire";
import { LIMITS } from "../wire";
import { checkSize, queue } from "./actions";
import type { Coach } from "./coach";
import { laneOf, type Typed } from "./lessons";
import type { Entry } from "./outbox";

export type CodeAction = "run" | "submit" | "review";

export function actOf({ request }: Entry): Act | undefined {
  return request.kind === "lesson_act" ? request.body : undefined;
}

export function codeOf(coach: Coach, step: LessonStep): string {
  return coach.drafts.local.of(step.draft_id).value.code ?? step.code ?? step.starter_code;
}

/** The code could not be run here, and the tutor needs to be told what it does. */
export function isByHand({ results }: LessonStep): boolean {
  return Boolean(results && !results.ran && results.note);
}

export function note(coach: Coach, { id }: LessonView, change: Typed): void {
  const typed = coach.lessons.typed.of(id);
  typed.value = { ...typed.peek(), ...change };
}

export async function act(coach: Coach, { id, step }: LessonView, what: Act): Promise<void> {
  checkSize(what.code, LIMITS.code);
  const body = { lesson: id, ...(step && { step: step.n }), ...what };
  await queue(coach, laneOf(id), { kind: "lesson_act", body });
  // A refusal that holds the only copy of a question, or of another step's work, stays until it is dismissed.
  coach.outbox.dismiss((entry) => {
    const old = entry.slug === laneOf(id) && actOf(entry);
    if (!old || old.action === "ask" || old.step !== step?.n) return false;
    return old.action === what.action || (old.code !== undefined && what.code !== undefined);
  });
}

export async function sendCode(coach: Coach, view: LessonView, step: LessonStep, action: CodeAction) {
  const code = codeOf(coach, step);
  const seen = action !== "run" && isByHand(step) && coach.lessons.typed.of(view.id).peek().seen?.[step.n];
  await coach.drafts.flush();
  await act(coach, view, { action, code, ...(seen && { text: seen }) });
}

export async function ask(coach: Coach, view: LessonView, text: string): Promise<void> {
  await act(coach, view, { action: "ask", text });
  if (coach.lessons.typed.of(view.id).peek().question === text) note(coach, view, { question: "" });
}

/** The real file takes the editor's place, so what was there is put aside first. */
export async function reload(coach: Coach, view: LessonView, step: LessonStep): Promise<void> {
  const { replaced = [] } = coach.lessons.typed.of(view.id).peek();
  note(coach, view, { replaced: [...new Set([...replaced, codeOf(coach, step)])] });
  await act(coach, view, { action: "reload" });
  coach.outbox.dismiss((entry) => entry.slug === laneOf(view.id) && isFileChanged(entry));
}

export function isFileChanged({ result }: Entry): boolean {
  return result?.ok === false && result.code === "file_changed";
}
