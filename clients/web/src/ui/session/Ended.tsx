import { ArrowRight } from "lucide-preact";
import { start } from "../../model/actions";
import { nextProblem } from "../../model/next";
import type { Sitting } from "../../model/sitting";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { problemLink } from "../route";
import { useAction } from "../useAction";

const ENDED = ["Session ended", "Come back to it whenever you like."];
const REASONS: Record<string, string[]> = {
  done: ["Done: all five steps", "You worked this one out."],
  reveal: ["Solution revealed", "Retype it from memory and run it, to check that it has stuck."],
};

export function Ended({ sitting }: { sitting: Sitting }) {
  const coach = useCoach();
  const action = useAction();
  const [title, text] = REASONS[sitting.view?.session.end_reason ?? ""] ?? ENDED;
  const next = nextProblem(coach.cache, sitting.slug);
  return (
    <section class="card step stack">
      <h2>{title}</h2>
      <p>{text}</p>
      <ErrorNote text={action.error} />
      {next && (
        <a class="button primary" href={problemLink(next.slug)}>
          Next: {next.title} <ArrowRight />
        </a>
      )}
      {sitting.problem && (
        <button
          type="button"
          class="button"
          onClick={() => action.perform(() => start(coach, sitting.slug, sitting.lang))}
        >
          Start again
        </button>
      )}
    </section>
  );
}
