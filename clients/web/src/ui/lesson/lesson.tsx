/** The lesson screens, in a chunk of their own. */

import { PartyPopper } from "lucide-preact";
import { paired } from "../../link/pairing";
import type { LessonView } from "../../protocol";
import { useCoach } from "../context";
import { CopyButton } from "../controls";
import { Markdown } from "../Markdown";
import { HOME } from "../route";
import { Desk } from "./Desk";
import { Intake } from "./Intake";
import { Onward } from "./Onward";
import { Refusals } from "./Refusals";
import { type Seat, useSeat } from "./seat";

export function Lesson({ id }: { id: string }) {
  const view = useCoach().cache.lessons.value[id];
  return view ? <Phase view={view} /> : <Absent known={view === null} />;
}

function Phase({ view }: { view: LessonView }) {
  const seat = useSeat(view);
  if (view.phase === "intake") return <Intake seat={seat} />;
  if (view.phase === "done") return <LastPage seat={seat} />;
  return <Desk key={view.step?.n} seat={seat} />;
}

function Absent({ known }: { known: boolean }) {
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

function LastPage({ seat }: { seat: Seat }) {
  const page = seat.view.page_md ?? "";
  return (
    <main class="pane preview">
      <div class="scrolls" tabIndex={0}>
        <div class="paper stack last-page">
          <Refusals seat={seat} />
          <PartyPopper />
          <Markdown text={page} />
          <Onward page={page} />
        </div>
      </div>
      <div class="dock">
        <CopyButton label="Copy this page" text={page} />
        <a class="button primary" href={HOME}>
          Done
        </a>
      </div>
    </main>
  );
}
