/** `npm run typecheck` fails if one of the wrong requests here stops being an error. */

import { expect, test } from "vitest";
import type { Command } from "../src/protocol";
import { Browser } from "./support/browser";
import { SLUG } from "./support/relay";

export const WRONG: Command[] = [
  // @ts-expect-error There is no such kind.
  { kind: "cheat", body: { session: "s" } },
  // @ts-expect-error It lacks `text`.
  { kind: "chat", body: { session: "s" } },
  // @ts-expect-error `text` belongs to another kind.
  { kind: "hint", body: { session: "s", text: "hello" } },
  // @ts-expect-error `step` is a number.
  { kind: "grade_step", body: { session: "s", step: "1" } },
];

test("a request has no undefined field, which the database would refuse", async () => {
  const { model, coach } = await new Browser().open({ online: false });
  await model.actions.start(coach, { slug: SLUG, lang: "", retest: false, statement: " " });
  expect(Object.keys(coach.outbox.entries.value[0]?.request.body ?? {})).toEqual(["slug"]);
});
