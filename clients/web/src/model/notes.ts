/** What the learner has typed for a session, other than code. An answer stays after sending, to be amended. */

import type { ProblemKind } from "../protocol";

export interface Notes {
  /** By step: the text of each field of its form, or the names picked. */
  fields: Record<number, string[]>;
  /** By step: the fields as they were last sent. */
  sent: Record<number, string[]>;
  message: string;
  /** An input of the learner's own, once they have typed in its field. */
  input?: string;
  /** The input on which the last run from this device failed. */
  failing?: string;
  /** The problem's slug, by which these notes are found once the relay has stopped listing their session. */
  slug?: string;
}

export const NO_NOTES: Notes = { fields: {}, sent: {}, message: "" };

const SHAPE_LABELS = ["columns", "rows", "grouping"];
const TYPED_PREFIX = /^\s*(req|shape)\s*[:：]/i;

/** A form's fields as the one text that the relay grades. Empty when nothing has been typed. */
export function compose(step: number, kind: ProblemKind, fields: string[] = []): string {
  if (step !== 2) return fields.join(", ").trim();
  const parts = fields.flatMap((field, n) => {
    const text = field.replace(TYPED_PREFIX, "").trim();
    if (!text) return [];
    return kind === "sql" ? `${SHAPE_LABELS[n]}: ${text}` : text;
  });
  return parts.length ? `${kind === "sql" ? "shape" : "req"}: ${parts.join("; ")}` : "";
}

/** The steps whose answer differs from what was last sent. */
export function unsent({ fields, sent }: Notes): number[] {
  return Object.keys(fields)
    .map(Number)
    .filter(
      (step) => fields[step]?.some((field) => field.trim()) && String(fields[step]) !== String(sent[step]),
    );
}

/** The notes that were never sent. Returns `NO_NOTES` itself if there are none. */
export function onlyUnsent(notes: Notes): Notes {
  const { message, slug } = notes;
  const fields = Object.fromEntries(unsent(notes).map((step) => [step, notes.fields[step] ?? []]));
  return message || unsent(notes).length ? { fields, sent: {}, message, slug } : NO_NOTES;
}

/** Clears a step's form after a request for help, which is no answer to build on. Text typed since then stays. */
export function withoutSentAnswer(notes: Notes, step: number): Notes {
  return unsent(notes).includes(step) ? notes : withFields(notes, step, []);
}

export function withFields(notes: Notes, step: number, fields: string[]): Notes {
  return { ...notes, fields: { ...notes.fields, [step]: fields } };
}
