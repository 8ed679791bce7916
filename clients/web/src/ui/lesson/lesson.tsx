/** The lesson screens, in a chunk of their own. */

import { PartyPopper } from "lucide-preact";
import { paired } from "../../link/pairing";
import type { LessonView } from "../../protocol";
import { useCoach } from "../context";
import { CopyButton } from "../controls";
import { Markdown } from "../Markdown";
import { HOME } from "../route";
import { Intake } from "./Intake";
import { LessonWorkspace } from "./LessonWorkspace";
import { type LessonState, useLessonState } from "./lessonState";
import { SuggestedProblem } from "./SuggestedProblem";
import { UnsentWork } from "./UnsentWork";

export function Lesson({ id }: { id: string }) {
  const view = useCoach().cache.lessons.value[id];
  return view ? <Phase view={view} /> : <MissingLesson known={view === null} />;
}

function Phase({ view }: { view: LessonView }) {
  const lesson = useLessonState(view);
  if (view.phase === "intake") return <Intake lesson={lesson} />;
  if (view.phase === "done") return <LastPage lesson={lesson} />;
  return <LessonWorkspace key={view.step?.n} lesson={lesson} />;
}

function MissingLesson({ known }: { known: boolean }) {
  return (
    <main class="scrolls">
      <div class="paper stack" role="status">
        {known ? <h2>This lesson is not here</h2> : <p class="quiet">Fetching the lesson…</p>}
        {known && (
          <p>
            {paired.value
              ? "A lesson on your own code comes to the phone once you share it from the desktop. A finished one stays for a day."
              : "Check its address, or choose one on the home page."}
          </p>
        )}
      </div>
    </main>
  );
}

function LastPage({ lesson }: { lesson: LessonState }) {
  const page = lesson.view.page_md ?? "";
  return (
    <main class="pane preview">
      <div class="scrolls" tabIndex={0}>
        <div class="paper stack last-page">
          <UnsentWork lesson={lesson} />
          <PartyPopper />
          <Markdown text={page} />
          <SuggestedProblem page={page} />
        </div>
      </div>
      <div class="action-bar">
        <CopyButton label="Copy this page" text={page} />
        <a class="button primary" href={HOME}>
          Done
        </a>
      </div>
    </main>
  );
}
