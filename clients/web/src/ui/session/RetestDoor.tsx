import { useEffect } from "preact/hooks";
import { ask, start } from "../../model/actions";
import { usualLanguage } from "../../model/languages";
import { isDue } from "../../model/next";
import { awaits, type Sitting } from "../../model/sitting";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { HOME, problemLink } from "../route";
import { useAction } from "../useAction";
import { dayName } from "../words";

/** Where a reminder's tap lands. It goes straight on, unless the reminder is stale or other work is in the way. */
export function RetestDoor({ sitting }: { sitting: Sitting }) {
  const coach = useCoach();
  const action = useAction();
  const { slug, session, live, retest, view, problem } = sitting;
  const { link, status } = coach.presence;
  // What this device remembers may be days old, so it waits to hear more if it can.
  const reachable = status.value === "live";
  const starting = awaits(sitting, "session_start");
  const looking = reachable
    ? live && !view && !starting
    : link.value === "connecting" && status.value !== "no-network";
  const inTheWay = live && !retest && (starting || view !== undefined);
  const wanted = !inTheWay && (live || isDue(coach, slug));
  const planned = coach.cache.progress.value?.retests.find((each) => each.slug === slug);

  const enter = () =>
    action.perform(async () => {
      if (inTheWay && session) await ask(coach, { ...sitting, session }, "session_end");
      // A re-test that looks live may have ended elsewhere. If it has not, the relay answers by resuming it.
      if (inTheWay || !live || (reachable && !starting))
        await start(coach, { slug, retest: true, lang: problem && usualLanguage(problem) });
      location.replace(problemLink(slug));
    });
  useEffect(() => {
    if (wanted && !looking) void enter();
  }, [wanted, looking]);

  const opening = looking || wanted || action.busy;
  function words(): [title: string, text: string] {
    if (opening) return ["Opening the re-test…", "It starts cold, with no earlier chat or code."];
    if (inTheWay)
      return ["This problem is already open", "A re-test starts cold, so that session must end first."];
    if (planned) return ["This re-test is not due yet", `It falls due on ${dayName(planned.due)}.`];
    return ["No re-test of this problem is due", "You may have done it already, on another device."];
  }
  const [title, text] = words();
  return (
    <main class="pane preview">
      <div class="scrolls">
        <div class="statement stack" role="status">
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
      </div>
      <div class="dock even">
        <ErrorNote text={action.error} />
        <button type="button" class="button" disabled={action.busy} onClick={enter}>
          {inTheWay ? "End it and re-test" : "Re-test now"}
        </button>
        <a class="button primary" href={inTheWay ? problemLink(slug) : HOME}>
          {inTheWay ? "Continue it" : "See what is due"}
        </a>
      </div>
    </main>
  );
}
