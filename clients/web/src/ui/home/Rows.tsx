import { Circle, CircleCheck, CircleDashed, CircleDot } from "lucide-preact";
import { onceAccepted } from "../../model/lists";
import type { ProblemPreview } from "../../protocol";
import { useCoach } from "../context";
import { Difficulty } from "../controls";
import { problemLink } from "../route";
import { StandingTag } from "../Standing";

const MARKS = {
  new: { Icon: Circle, label: "" },
  accepted: { Icon: CircleCheck, label: "once Accepted" },
  tried: { Icon: CircleDashed, label: "tried" },
  live: { Icon: CircleDot, label: "in progress" },
  done: { Icon: CircleCheck, label: "done" },
};

export type Listable = Pick<ProblemPreview, "slug" | "number" | "title" | "difficulty">;

export function Rows({ problems }: { problems: Listable[] }) {
  const coach = useCoach();
  const { status } = coach.cache.index.value;
  const standings = coach.cache.progress.value?.standings ?? {};
  const accepted = onceAccepted(coach);
  return (
    <ul>
      {problems.map(({ slug, number, title, difficulty }) => {
        const mark = status[slug] ?? (accepted.has(slug) ? "accepted" : "new");
        const { Icon, label } = MARKS[mark];
        return (
          <li key={slug}>
            <a href={problemLink(slug)}>
              <Icon class={`mark-${mark}`} />
              <span class="name">
                {number !== null && <span class="quiet">{number}.</span>} {title}{" "}
                <span class="visually-hidden">{label}</span>
              </span>
              <StandingTag standing={standings[slug]} />
              <Difficulty level={difficulty} />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
