import { Circle, CircleCheck, CircleDashed, CircleDot } from "lucide-preact";
import type { Pack, Problem } from "../../wire";
import { useCoach } from "../context";
import { Difficulty } from "../controls";
import { problemLink } from "../route";
import { hasEveryWord } from "../words";

const MARKS = {
  new: { Icon: Circle, label: "" },
  tried: { Icon: CircleDashed, label: "tried" },
  live: { Icon: CircleDot, label: "in progress" },
  done: { Icon: CircleCheck, label: "done" },
};

export function Clusters({ pack, query }: { pack: Pack; query: string }) {
  const { status } = useCoach().cache.index.value;
  const groups = [...new Set(pack.problems.map(({ cluster }) => cluster))].flatMap((name) => {
    const title = pack.clusters[name ?? ""] ?? "Other";
    const all = pack.problems.filter(({ cluster }) => cluster === name);
    const found = all.filter((each) =>
      hasEveryWord(`${each.number} ${each.title} ${each.slug} ${each.difficulty ?? ""} ${title}`, query),
    );
    return found.length ? { title, all, found } : [];
  });
  if (!groups.length) return <p class="empty">No problem matches “{query}”.</p>;
  return (
    <div class="clusters">
      {groups.map(({ title, all, found }) => (
        <section class="card cluster" key={title}>
          <header>
            <h3>{title}</h3>
            <span class="quiet">
              {all.filter(({ slug }) => status[slug] === "done").length} of {all.length} done
            </span>
          </header>
          <ul>
            {found.map((problem) => (
              <Row key={problem.slug} problem={problem} status={status[problem.slug] ?? "new"} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function Row({ problem, status }: { problem: Problem; status: keyof typeof MARKS }) {
  const { Icon, label } = MARKS[status];
  return (
    <li>
      <a href={problemLink(problem.slug)}>
        <Icon class={`mark-${status}`} />
        <span class="name">
          <span class="quiet">{problem.number}.</span> {problem.title} <span class="unseen">{label}</span>
        </span>
        <Difficulty level={problem.difficulty} />
      </a>
    </li>
  );
}
