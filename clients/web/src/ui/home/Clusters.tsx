import { Circle, CircleCheck, CircleDashed, CircleDot } from "lucide-preact";
import { onceAccepted } from "../../model/lists";
import type { Pack, Problem } from "../../wire";
import { useCoach } from "../context";
import { Difficulty } from "../controls";
import { problemLink } from "../route";
import { hasEveryWord } from "../words";

const MARKS = {
  new: { Icon: Circle, label: "" },
  accepted: { Icon: CircleCheck, label: "once Accepted" },
  tried: { Icon: CircleDashed, label: "tried" },
  live: { Icon: CircleDot, label: "in progress" },
  done: { Icon: CircleCheck, label: "done" },
};

function titleOf(pack: Pack, cluster: string | null): string {
  return pack.clusters[cluster ?? ""] ?? "Other";
}

/** Those with every word of the query, and the one that it names outright. */
export function matches(pack: Pack, query: string, named: string | undefined): Problem[] {
  return pack.problems.filter(
    ({ number, title, slug, difficulty, cluster }) =>
      slug === named ||
      hasEveryWord(`${number ?? ""} ${title} ${slug} ${difficulty ?? ""} ${titleOf(pack, cluster)}`, query),
  );
}

export function Clusters({ pack, shown }: { pack: Pack; shown: Problem[] }) {
  const coach = useCoach();
  const { index, progress } = coach.cache;
  const accepted = onceAccepted(coach);
  const { status } = index.value;
  return (
    <div class="clusters">
      {[...new Set(shown.map(({ cluster }) => cluster))].map((name) => {
        const counts = progress.value?.clusters.find((each) => each.name === name);
        return (
          <section class="card listing cluster" key={name}>
            <header>
              <h3>{titleOf(pack, name)}</h3>
              {counts && <Tally {...counts} />}
            </header>
            <ul>
              {shown
                .filter(({ cluster }) => cluster === name)
                .map((problem) => (
                  <Row
                    key={problem.slug}
                    problem={problem}
                    status={status[problem.slug] ?? (accepted.has(problem.slug) ? "accepted" : "new")}
                  />
                ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

/** `started` counts the solved ones too. */
function Tally({ total, solved, started }: { total: number; solved: number; started: number }) {
  return (
    <>
      <span class="quiet">
        {solved} of {total} solved
        {started > solved && <span class="unseen">, {started - solved} more started</span>}
      </span>
      <span class="meter">
        {Array.from({ length: total }, (_, n) => (
          <i key={n} class={n < solved ? "passed" : n < started ? "open" : "locked"} />
        ))}
      </span>
    </>
  );
}

interface RowProps {
  problem: Pick<Problem, "slug" | "number" | "title" | "difficulty">;
  status: keyof typeof MARKS;
}

export function Row({ problem, status }: RowProps) {
  const { Icon, label } = MARKS[status];
  return (
    <li>
      <a href={problemLink(problem.slug)}>
        <Icon class={`mark-${status}`} />
        <span class="name">
          {problem.number !== null && <span class="quiet">{problem.number}.</span>} {problem.title}{" "}
          <span class="unseen">{label}</span>
        </span>
        <Difficulty level={problem.difficulty} />
      </a>
    </li>
  );
}
