import { ArrowRight, BookOpen, ChevronDown, CircleCheck, CircleDot, Dumbbell } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { startLesson } from "../../model/actions";
import { isRefused } from "../../model/sessionState";
import type { LessonStart, LessonSummary } from "../../protocol";
import { useCoach } from "../context";
import { ErrorNote, Field, Form } from "../controls";
import { lessonPosition } from "../labels";
import { lessonLink } from "../route";
import { Pending } from "../session/Messages";
import { useAction } from "../useAction";

const MODES = { sandbox: "", repo: "Your repository", diff: "A change", drill: "" };

/** Lessons to go back to, and those that can be started from here. */
export function Lessons() {
  const coach = useCoach();
  const action = useAction();
  const { goal, started } = coach.lessons;
  // A lesson whose start was queued on an earlier visit joins the list, and does not open by itself.
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current && started.value) location.hash = lessonLink(started.value);
  }, [started.value]);

  const index = coach.cache.lessonIndex.value;
  if (!index) return null;
  const { lessons, bundled, drill, streak } = index;
  const live = lessons.filter(({ phase }) => phase !== "done");
  const done = lessons.filter(({ phase }) => phase === "done");
  const starts = coach.lessons.entries();
  const pending = starts.filter((entry) => !isRefused(entry));
  const refusal = starts.findLast(isRefused)?.result;
  const start = (body: LessonStart) => {
    if (pending.length) return;
    asked.current = true;
    void action.perform(() => startLesson(coach, body));
  };
  const learn = () => goal.value.trim() && start({ mode: "sandbox", goal: goal.value.trim() });
  const offer = (Icon: typeof BookOpen, title: string, about: string, body: LessonStart) => (
    <li key={title}>
      <button type="button" class="entry" disabled={pending.length > 0} onClick={() => start(body)}>
        <Icon class="mark-new" />
        <span class="name">
          {title} <span class="quiet below">{about}</span>
        </span>
      </button>
    </li>
  );

  return (
    <section class="card listing lessons" aria-labelledby="lessons">
      <header>
        <h2 id="lessons">Lessons</h2>
        <span class="quiet">{streak ? `${streak}-day streak` : "Tiny steps, typed by you"}</span>
      </header>
      {index.has_model && (
        <Form class="chat-box aside" onSubmit={learn}>
          <Field
            label="What do you want to learn?"
            hideLabel
            placeholder="What do you want to learn?"
            value={goal.value}
            onChange={(text) => {
              goal.value = text;
            }}
            onEnter={learn}
          />
          <button
            type="submit"
            class="button primary round"
            aria-label="Start the lesson"
            disabled={!goal.value.trim() || pending.length > 0}
          >
            <ArrowRight />
          </button>
        </Form>
      )}
      <div class="aside stack">
        <ErrorNote text={action.error || (refusal?.ok === false ? refusal.error : "")} />
        {pending.map((entry) => (
          <Pending key={entry.request.rid} entry={entry} />
        ))}
      </div>
      <ul>
        {live.map((lesson) => (
          <Listed key={lesson.id} lesson={lesson} />
        ))}
        {drill > 0 &&
          !live.some(({ mode }) => mode === "drill") &&
          offer(Dumbbell, "Drill", `${drill} weak topic${drill > 1 ? "s" : ""}, from a new angle`, {
            mode: "drill",
          })}
        {bundled
          .filter(({ title }) => !live.some((lesson) => lesson.title === title))
          .map((each) => offer(BookOpen, each.title, each.goal, { mode: "sandbox", goal: each.name }))}
      </ul>
      {done.length > 0 && (
        <details class="finished">
          <summary>
            <span>{done.length} finished</span>
            <ChevronDown />
          </summary>
          <ul>
            {done.map((lesson) => (
              <Listed key={lesson.id} lesson={lesson} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function Listed({ lesson }: { lesson: LessonSummary }) {
  const { id, title, mode, phase, paused } = lesson;
  const refused = useCoach().lessons.entries(id).filter(isRefused).length;
  return (
    <li>
      <a href={lessonLink(id)}>
        {phase === "done" ? <CircleCheck class="mark-done" /> : <CircleDot class="mark-live" />}
        <span class="name">
          {title}{" "}
          <span class="quiet below">
            {[MODES[mode], lessonPosition(lesson), paused && "Paused"].filter(Boolean).join(" · ")}
            {refused > 0 && <span class="bad-text"> · {refused} refused</span>}
          </span>
        </span>
      </a>
    </li>
  );
}
