import type { Coach } from "../../model/coach";
import { act, actOf, note } from "../../model/lessonActions";
import type { LessonNotes } from "../../model/lessons";
import type { Entry } from "../../model/outbox";
import { isRefused } from "../../model/sessionState";
import type { LessonAction, LessonView } from "../../protocol";
import { useCoach } from "../context";
import { type Action, useAction } from "../useAction";

/** A lesson as its screens need it: the relay's view, the requests still in the outbox, and functions to act. */
export interface LessonState {
  coach: Coach;
  view: LessonView;
  typed: LessonNotes;
  /** Requests whose effect the view does not show yet. */
  pending: Entry[];
  refused: Entry[];
  /** Whether the relay can be reached. */
  live: boolean;
  action: Action;
  awaits(...actions: LessonAction["action"][]): boolean;
  send(what: LessonAction): void;
  note(change: LessonNotes): void;
}

export function useLessonState(view: LessonView): LessonState {
  const coach = useCoach();
  const action = useAction();
  const entries = coach.lessons.entries(view.id);
  const pending = entries.filter((entry) => !isRefused(entry) && actOf(entry));
  return {
    coach,
    view,
    typed: coach.lessons.typed.of(view.id).value,
    pending,
    refused: entries.filter(isRefused),
    live: coach.presence.status.value === "live",
    action,
    awaits: (...actions) => pending.some((entry) => actions.some((each) => each === actOf(entry)?.action)),
    send: (what) => void action.perform(() => act(coach, view, what)),
    note: (change) => note(coach, view, change),
  };
}
