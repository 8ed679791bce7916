/** What a learner can do in a session, as requests. Each resolves once its request is safe in the outbox. */

import type { LessonStart } from "../protocol";
import { type Command, type GradeStep, LIMITS, type Start, unfenced } from "../protocol";
import type { Coach } from "./coach";
import { lessonQueueKey } from "./lessons";
import { compose } from "./notes";
import { type Entry, textOf } from "./outbox";
import { awaitsPlanGrade, type StartedSession } from "./sessionState";

export function checkSize(text: string | undefined, limit: number): void {
  if (new Blob([text ?? ""]).size > limit) {
    throw new Error(`That is over the limit of ${limit / 1024} KB. Shorten it and send it again.`);
  }
}

export async function queue(coach: Coach, slug: string, command: Command, step?: number): Promise<void> {
  if (command.kind !== "run_code") checkSize(textOf(command), LIMITS.text);
  await coach.outbox.add(slug, command, step).catch(() => {
    throw new Error("This browser could not store that, so it was not sent. Free some space and try again.");
  });
}

export async function start(
  coach: Coach,
  { slug, lang, retest, interview, statement }: Start,
): Promise<void> {
  if (slug.length > LIMITS.name) throw new Error("That is too long to be a problem’s link, number or title.");
  checkSize(statement, LIMITS.code);
  await queue(coach, slug, {
    kind: "session_start",
    body: {
      slug,
      lang: lang || undefined,
      retest: retest || undefined,
      interview: interview || undefined,
      statement: statement?.trim() ? statement : undefined,
    },
  });
  coach.outbox.dismiss((entry) => entry.slug === slug && entry.request.kind === "session_start");
}

export async function startLesson(coach: Coach, body: LessonStart): Promise<void> {
  if (body.goal && body.goal.length > LIMITS.name) {
    throw new Error(`Say it in ${LIMITS.name} characters or fewer. You can add more on the next page.`);
  }
  await queue(coach, lessonQueueKey(), { kind: "lesson_start", body });
  coach.outbox.dismiss(({ slug }) => slug === lessonQueueKey());
}

export async function answer(coach: Coach, state: StartedSession, step: number): Promise<void> {
  const { session, slug, kind } = state;
  const notes = coach.notes.of(session);
  const fields = notes.peek().fields[step] ?? [];
  const text = compose(step, kind, fields);
  const body: GradeStep = step === 3 ? { session, step, picks: fields } : { session, step, answer: text };
  // A step 2 that is written ahead is refused if step 1 falls short. As a `req:` in chat it would force step 1.
  await queue(coach, slug, { kind: "grade_step", body }, step);
  notes.value = { ...notes.peek(), sent: { ...notes.peek().sent, [step]: fields } };
}

/** The check is named, so that a choice that comes late cannot answer the next one. */
export function choose(
  coach: Coach,
  { session, slug, step, view }: StartedSession,
  choice: number,
): Promise<void> {
  const body: GradeStep = { session, step, choice, check: view?.check_id ?? "" };
  return queue(coach, slug, { kind: "grade_step", body }, step);
}

export function acceptOffer(coach: Coach, { session, slug, step }: StartedSession): Promise<void> {
  return queue(coach, slug, { kind: "chat", body: { session, text: "grade it" } }, step);
}

export function force(
  coach: Coach,
  { session, slug, step }: StartedSession,
  dispute: boolean,
): Promise<void> {
  const body: GradeStep = { session, step, force: true, dispute: dispute || undefined };
  return queue(coach, slug, { kind: "grade_step", body }, step);
}

export async function say(coach: Coach, { session, slug }: StartedSession): Promise<void> {
  const notes = coach.notes.of(session);
  const text = notes.peek().message;
  await queue(coach, slug, { kind: "chat", body: { session, text } });
  if (notes.peek().message === text) notes.value = { ...notes.peek(), message: "" };
}

/** The code in the editor, or else the code that was last run, which may have come from a terminal. */
export function codeOf(coach: Coach, { session, messages }: StartedSession): string {
  const sent = messages.findLast(([, { role, kind }]) => role === "learner" && kind === "code");
  return coach.drafts.local.of(session).value.code ?? unfenced(sent?.[1].text ?? "");
}

/** Runs the editor's code on `input` if one is given, and otherwise on the judge's cases. */
export async function run(coach: Coach, state: StartedSession, input?: string): Promise<void> {
  const { session, slug, starter } = state;
  const code = coach.drafts.local.of(session).peek().code ?? starter;
  if (!code.trim()) throw new Error("There is no code to run yet.");
  checkSize(code, LIMITS.code);
  checkSize(input, LIMITS.text);
  await coach.drafts.flush();
  // An answer that is queued ahead of this run may fail on its last try. The run must not then force that step.
  const force = awaitsPlanGrade(state) ? false : undefined;
  await queue(coach, slug, { kind: "run_code", body: { session, code, input: input || undefined, force } });
  // An input that could not be read is still in its field.
  coach.outbox.dismiss((entry) => entry.session === session && "input" in entry.request.body);
}

/** Sends a refused request again, as a new request to the session that is open now. */
export async function resend(
  coach: Coach,
  { session, slug }: StartedSession,
  { request, step }: Entry,
): Promise<void> {
  const command = { kind: request.kind, body: { ...request.body, session } } as Command;
  await queue(coach, slug, command, step);
  coach.outbox.remove(request.rid);
}

export function disputeCase(coach: Coach, { session, slug }: StartedSession): Promise<void> {
  return queue(coach, slug, { kind: "case_dispute", body: { session } });
}

export function ask(
  coach: Coach,
  { session, slug }: StartedSession,
  kind: "hint" | "reveal" | "session_end",
) {
  return queue(coach, slug, { kind, body: { session } });
}
