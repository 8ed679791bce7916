import { ArrowRight } from "lucide-preact";
import { rememberLanguage } from "../../model/languages";
import { useCoach } from "../context";
import { problemLink } from "../route";

const COMMAND = /`leetcode ([\w-]+)(?: --lang (\w+))?`/g;

/** A last page suggests a problem by its shell command, which is no use in a browser. */
export function SuggestedProblem({ page }: { page: string }) {
  const [, slug, lang = ""] = [...page.matchAll(COMMAND)].at(-1) ?? [];
  const problem = useCoach().cache.pack.value?.problems.find((each) => each.slug === slug);
  if (!problem) return null;
  return (
    <a class="button" href={problemLink(problem.slug)} onClick={() => rememberLanguage(lang)}>
      Open {problem.title} <ArrowRight />
    </a>
  );
}
