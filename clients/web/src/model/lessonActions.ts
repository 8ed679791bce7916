/** What a learner can do in a lesson, as requests. Each resolves once its request is safe in the outbox. */

import type { LessonAction, LessonStep, LessonView } from "../protocol";
import { LIMITS } from "../protocol";
import { checkSize, queue } from "./actions";
import type { Coach } from "./coach";
import { type LessonNotes, lessonQueueKey } from "./lessons";
import type { Entry } from "./outbox";

export type CodeAction = "run" | "submit" | "review";
export type Leaving = "next" | "skip" | "end";

export function actOf({ request }: Entry): LessonAction | undefined {
  return request.kind === "lesson_act" ? request.body : undefined;
}

export function codeOf(coach: Coach, step: LessonStep): string {
  return coach.drafts.local.of(step.draft_id).value.code ?? step.code ?? step.starter_code;
}

/** The code could not be run here, and the tutor needs to be told what it does. */
export function isByHand({ results }: LessonStep): boolean {
  return Boolean(results && !results.ran && results.note);
}

export function note(coach: Coach, { id }: LessonView, change: LessonNotes): void {
  const typed = coach.lessons.typed.of(id);
  typed.value = { ...typed.peek(), ...change };
}

export function markUnrun(coach: Coach, view: LessonView, draftId: string, isUnrun: boolean): void {
  const { unrun = [] } = coach.lessons.typed.of(view.id).peek();
  if (unrun.includes(draftId) === isUnrun) return;
  note(coach, view, { unrun: isUnrun ? [...unrun, draftId] : unrun.filter((each) => each !== draftId) });
}

export function edit(coach: Coach, view: LessonView, step: LessonStep, code: string): void {
  coach.drafts.edit(step.draft_id, lessonQueueKey(view.id), code);
  markUnrun(coach, view, step.draft_id, code !== (step.code ?? step.starter_code));
}

/** Whether the editor holds code that the lesson has not been sent. */
export function isUnrun(coach: Coach, view: LessonView, step: LessonStep): boolean {
  const underway = coach.lessons.entries(view.id).filter(({ result }) => result?.ok !== false);
  const sent = underway.map(actOf).findLast((each) => each?.step === step.n && each.code !== undefined);
  return codeOf(coach, step) !== (sent?.code ?? step.code ?? step.starter_code);
}

/** Edits that were not run, in drafts that the editor no longer shows. */
export function leftBehind(coach: Coach, { id, step }: LessonView): { draftId: string; code: string }[] {
  const { unrun = [] } = coach.lessons.typed.of(id).value;
  return unrun
    .filter((draftId) => draftId !== step?.draft_id)
    .map((draftId) => ({ draftId, code: coach.drafts.local.of(draftId).value.code ?? "" }))
    .filter(({ code }) => code.trim());
}

/** Goes on or ends. With `save`, the editor's code is run first, which puts it in the real file. */
export async function leave(coach: Coach, view: LessonView, action: Leaving, save = false): Promise<void> {
  const { step } = view;
  if (step && save) await sendCode(coach, view, step, "run");
  else if (step) markUnrun(coach, view, step.draft_id, isUnrun(coach, view, step));
  await act(coach, view, { action });
}

export async function act(coach: Coach, { id, step }: LessonView, what: LessonAction): Promise<void> {
  checkSize(what.code, LIMITS.code);
  await queue(coach, lessonQueueKey(id), {
    kind: "lesson_act",
    body: { lesson: id, step: step?.n, ...what },
  });
  // Older refusals go, unless they hold the only copy of a question, or of work on another step or file version.
  coach.outbox.dismiss((entry) => {
    const old = entry.slug === lessonQueueKey(id) && actOf(entry);
    if (!old || old.action === "ask" || old.step !== step?.n) return false;
    if (old.action === "explain" && old.text !== what.text) return false;
    if (isFileChanged(entry) && old.reading !== step?.reading && old.code !== what.code) return false;
    return old.action === what.action || (old.code !== undefined && what.code !== undefined);
  });
}

export async function sendCode(coach: Coach, view: LessonView, step: LessonStep, action: CodeAction) {
  const code = codeOf(coach, step);
  const seen = action !== "run" && isByHand(step) && coach.lessons.typed.of(view.id).peek().seen?.[step.n];
  await coach.drafts.flush();
  await act(coach, view, { action, code, reading: step.reading || undefined, text: seen || undefined });
  markUnrun(coach, view, step.draft_id, codeOf(coach, step) !== code);
}

export async function ask(coach: Coach, view: LessonView, text: string): Promise<void> {
  await act(coach, view, { action: "ask", text });
  if (coach.lessons.typed.of(view.id).peek().question === text) note(coach, view, { question: "" });
}

/** The real file takes the editor's place, so what was there is put aside first. */
export async function reload(coach: Coach, view: LessonView, step: LessonStep): Promise<void> {
  const { replaced = [] } = coach.lessons.typed.of(view.id).peek();
  const refused = coach.lessons.entries(view.id).filter(isFileChanged);
  const held = [...refused.flatMap((entry) => actOf(entry)?.code ?? []), codeOf(coach, step)];
  const written = held.filter((code) => code !== step.starter_code);
  note(coach, view, { replaced: [...new Set([...replaced, ...written])] });
  markUnrun(coach, view, step.draft_id, false);
  await act(coach, view, { action: "reload" });
  coach.outbox.dismiss((entry) => entry.slug === lessonQueueKey(view.id) && isFileChanged(entry));
}

export function isFileChanged({ result }: Entry): boolean {
  return result?.ok === false && result.code === "file_changed";
}
