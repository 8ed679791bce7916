import { signal } from "@preact/signals";
import type { Transport } from "../link/transport";
import type { Guidance, Level, Success } from "../protocol";
import type { Cache } from "./cache";
import { follow } from "./following";
import type { Entry, Outbox } from "./outbox";
import { PerSession, stored } from "./stored";

/** How many live lessons are kept up to date in the background, so that they open with no network. */
const FOLLOWED = 4;
const LESSON_PREFIX = "#/lesson/";

/** What the learner has typed or chosen in a lesson, other than code. */
export interface LessonNotes {
  goal?: string;
  level?: Level;
  guidance?: Guidance;
  question?: string;
  /** These two are by step: the answer to the follow-up question, and the output of a run that the learner made. */
  why?: Record<number, string>;
  seen?: Record<number, string>;
  /** What the editor held each time that the real file was loaded over it. */
  replaced?: string[];
  /** The ids of the drafts that were edited here and not run since. */
  unrun?: string[];
}

/** What a lesson's requests have in the outbox in place of a problem's slug. A start has no lesson id yet. */
export function lessonQueueKey(lesson = ""): string {
  return LESSON_PREFIX + lesson;
}

export function inLesson({ slug }: Entry): boolean {
  return slug.startsWith(LESSON_PREFIX);
}

function lessonOf({ slug, result }: Entry): string {
  return slug.slice(LESSON_PREFIX.length) || (result?.ok && result.data.lesson) || "";
}

/** The part of lessons that runs on every screen. What a learner does in one is in `lessonActions.ts`. */
export class Lessons {
  readonly typed = new PerSession<LessonNotes>("lesson", {});
  /** In the home page's box, until a lesson has been started with it. */
  readonly goal = stored("lesson-goal", "");
  /** The lesson on the screen. */
  readonly shown = signal<string | undefined>(undefined);
  /** The lesson that was last started from this page. */
  readonly started = signal<string | undefined>(undefined);

  constructor(
    private readonly cache: Cache,
    private readonly outbox: Outbox,
  ) {
    const listed = cache.lessonIndex.value?.lessons.map(({ id }) => id);
    for (const id of this.typed.sessions()) {
      const { question, replaced, unrun } = this.typed.of(id).value;
      const holdsWork = question || replaced?.length || unrun?.length;
      if (listed && !listed.includes(id) && !holdsWork) this.typed.forget(id);
    }
  }

  /** A lesson's requests in the outbox. With no id, the requests that start a lesson. */
  entries(lesson?: string): Entry[] {
    return this.outbox.entries.value.filter(({ slug }) => slug === lessonQueueKey(lesson));
  }

  draftIds(): string[] {
    const open = Object.values(this.cache.lessons.value).flatMap((view) => view?.step?.draft_id ?? []);
    return [...open, ...this.typed.sessions().flatMap((id) => this.typed.of(id).value.unrun ?? [])];
  }

  settle({ request }: Entry, { data }: Success): void {
    if (request.kind !== "lesson_start") return;
    if (request.body.goal === this.goal.peek().trim()) this.goal.value = "";
    this.started.value = data.lesson;
  }

  /** The `rev` of the view that shows what came of this request. */
  revFor(entry: Entry): number | undefined {
    return this.cache.lessons.value[lessonOf(entry)]?.rev;
  }

  follow(transport: Transport): void {
    const wanted = () => {
      const live = this.cache.lessonIndex.value?.lessons.filter(({ phase }) => phase !== "done") ?? [];
      const busy = this.outbox.entries.value.filter((entry) => inLesson(entry) && entry.result?.ok !== false);
      return [...live.slice(0, FOLLOWED).map(({ id }) => id), ...busy.map(lessonOf), this.shown.value];
    };
    follow(wanted, (id) => transport.watchLesson(id));
  }
}
