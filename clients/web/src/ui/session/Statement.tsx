import { ExternalLink } from "lucide-preact";
import type { SessionState } from "../../model/sessionState";
import { Difficulty } from "../controls";
import { Markdown } from "../Markdown";

export function Statement({ state, hideTags }: { state: SessionState; hideTags?: boolean }) {
  const { view, problem, title, statement } = state;
  const about = view?.session ?? problem;
  const tags = (!hideTags && view?.session.tags) || [];
  return (
    <article class="statement stack">
      <h2>{problem?.number ? `${problem.number}. ${title}` : title}</h2>
      <p class="facts">
        <Difficulty level={about?.difficulty} />
        {tags.map((tag) => (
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
