import { useEffect } from "preact/hooks";
import { ask, start } from "../../model/actions";
import { usualLanguage } from "../../model/languages";
import { isDue } from "../../model/next";
import { awaits, type SessionState } from "../../model/sessionState";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { dayName } from "../labels";
import { HOME, problemLink } from "../route";
import { useAction } from "../useAction";

/** The page that a reminder opens. It starts the re-test at once, unless none is due or a session is in the way. */
export function RetestStart({ state }: { state: SessionState }) {
  const coach = useCoach();
  const action = useAction();
  const { slug, session, live, retest, view, problem } = state;
  const { link, status } = coach.presence;
  // What this device remembers may be days old, so it waits to hear more if it can.
  const reachable = status.value === "live";
  const starting = awaits(state, "session_start");
  const looking = reachable
    ? live && !view && !starting
    : link.value === "connecting" && status.value !== "no-network";
  const inTheWay = live && !retest && (starting || view !== undefined);
  const wanted = !inTheWay && (live || isDue(coach, slug));
  const planned = coach.cache.progress.value?.retests.find((each) => each.slug === slug);

  const enter = () =>
    action.perform(async () => {
      if (inTheWay && session) await ask(coach, { ...state, session }, "session_end");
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
    if (opening) return ["Opening the re-test…", "It starts from scratch, with no earlier chat or code."];
    if (inTheWay)
      return [
        "This problem is already open",
        "A re-test starts from scratch, so that session must end first.",
      ];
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
      <div class="action-bar even">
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
