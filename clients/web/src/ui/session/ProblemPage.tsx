import { useLayoutEffect, useRef } from "preact/hooks";
import { forgetFailedLookUp } from "../../model/lookUps";
import { hasId, isOpen } from "../../model/sitting";
import { useCoach } from "../context";
import { Header } from "../Header";
import { problemLink } from "../route";
import { Countdown } from "./Countdown";
import { Preview } from "./Preview";
import { RetestDoor } from "./RetestDoor";
import { useCover } from "./useCover";
import { Workspace } from "./Workspace";

/** Changes with the session, but not when a start gets its id. A new editor cannot undo its way to the old code. */
function useSessionKey(session: string | undefined): number {
  const last = useRef({ session, key: 0 });
  const replaced = hasId(last.current.session) && last.current.session !== session;
  last.current = { session, key: last.current.key + Number(replaced) };
  return last.current.key;
}

export function ProblemPage({ slug, toRetest }: { slug: string; toRetest: boolean }) {
  const coach = useCoach();
  const sitting = coach.sitting(slug);
  const { session, title, retest } = sitting;
  const timed = sitting.live && sitting.view?.session.interview;
  const key = useSessionKey(session);
  const found = coach.found.value.get(slug);
  useLayoutEffect(() => {
    if (found) location.replace(problemLink(found));
  }, [found]);
  // The learner has read the refusal here, so home need not repeat it.
  useLayoutEffect(() => () => forgetFailedLookUp(coach, slug), []);
  const uncover = useCover(sitting);

  function page() {
    if (found) return null;
    if (toRetest) return <RetestDoor sitting={sitting} />;
    if (uncover) return <Preview sitting={sitting} onShowLast={uncover} />;
    return isOpen(sitting) ? <Workspace key={key} sitting={sitting} /> : <Preview sitting={sitting} />;
  }

  return (
    <div class="screen">
      <Header page={{ title, back: "All problems" }}>
        {retest && !uncover && <span class="tag">Re-test</span>}
        {timed && <Countdown ends={timed.ends} />}
      </Header>
      {page()}
    </div>
  );
}
