import { ExternalLink } from "lucide-preact";
import type { Sitting } from "../../model/sitting";
import { Difficulty } from "../controls";
import { Markdown } from "../Markdown";

export function Statement({ sitting }: { sitting: Sitting }) {
  const { view, problem, title, statement } = sitting;
  const about = view?.session ?? problem;
  return (
    <article class="statement stack">
      <h2>{problem ? `${problem.number}. ${title}` : title}</h2>
      <p class="facts">
        <Difficulty level={about?.difficulty} />
        {view?.session.tags.map((tag) => (
          <span class="tag" key={tag}>
            {tag}
          </span>
        ))}
        {about?.url.startsWith("https://") && (
          <a href={about.url} target="_blank" rel="noopener noreferrer">
            On LeetCode <ExternalLink />
          </a>
        )}
      </p>
      {statement ? (
        <Markdown text={statement} />
      ) : (
        <p class="empty">This device does not have that problem’s statement.</p>
      )}
    </article>
  );
}
