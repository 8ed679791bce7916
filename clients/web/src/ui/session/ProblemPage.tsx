import { ChevronLeft } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useCoach } from "../context";
import { HOME } from "../route";
import { Banners, StatusChip } from "../Status";
import { Preview } from "./Preview";
import { Workspace } from "./Workspace";

export function ProblemPage({ slug }: { slug: string }) {
  const sitting = useCoach().sitting(slug);
  const { session, title } = sitting;
  useEffect(() => {
    document.title = `${title} · LeetCode Coach`;
  }, [title]);
  return (
    <div class="screen">
      <header class="bar">
        <a class="button plain round" href={HOME} aria-label="All problems">
          <ChevronLeft />
        </a>
        <h1>{title}</h1>
        <StatusChip />
      </header>
      <Banners />
      {session ? <Workspace sitting={{ ...sitting, session }} /> : <Preview sitting={sitting} />}
    </div>
  );
}
