/** What the relay sends and takes, by either transport. The types themselves are generated from the relay's. */

import type * as relay from "./generated";
import { STARTED_BY } from "./generated";

export * from "./generated";

export type ProblemKind = relay.SessionInfo["kind"];
export type Level = relay.LessonView["level"];
export type Guidance = relay.LessonView["guidance"];
export type Chat = relay.ChangeEvent["chat"];

/** This app sends a problem's number as text too. */
export type Start = relay.Start & { slug: string };
/** What is done in a lesson, without the lesson's id. */
export type LessonAction = Omit<relay.LessonAct, "lesson">;

/** A kind of request with the body that belongs to it. */
export type Command<Kind extends keyof relay.Bodies = keyof relay.Bodies> = {
  [K in Kind]: { kind: K; body: K extends "session_start" ? Start : relay.Bodies[K] };
}[Kind];
export type ReminderCommand = Command<"push_subscribe" | "push_unsubscribe" | "snooze">;
export type Request = Command & { rid: string; dev: string; created: number };

// The app makes a few results of its own, which have no `at` or `state_rev`.
export type Success = Partial<relay.Success> & {
  ok: true;
  data: relay.ResultData & Partial<relay.ReminderStatus>;
};
export type Failure = Omit<relay.Failure, "at">;
export type Result = Success | Failure;

export function messageKey(number: number): string {
  return `m${String(number).padStart(4, "0")}`;
}

/** The code in a learner's message of kind `code`. */
export function unfenced(text: string): string {
  return /^(`{3,})[\w+#-]*\n([\s\S]*?)\n?\1\s*$/.exec(text)?.[2] ?? text;
}

/** Names a session by the request that starts it, until the relay has given it an id. */
export function startRef(rid: string): string {
  return STARTED_BY + rid;
}

export function isStartRef(session: string): boolean {
  return session.startsWith(STARTED_BY);
}
