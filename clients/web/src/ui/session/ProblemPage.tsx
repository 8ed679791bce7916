import { useLayoutEffect, useRef } from "preact/hooks";
import { forgetFailedLookUp } from "../../model/lookUps";
import { hasId, isOpen } from "../../model/sessionState";
import { useCoach } from "../context";
import { Header } from "../Header";
import { problemLink } from "../route";
import { Countdown } from "./Countdown";
import { Preview } from "./Preview";
import { RetestStart } from "./RetestStart";
import { useSpoilerGuard } from "./useSpoilerGuard";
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
  const state = coach.sessionState(slug);
  const { session, title, retest } = state;
  const timed = state.live && state.view?.session.interview;
  const key = useSessionKey(session);
  const found = coach.resolvedSlugs.value.get(slug);
  useLayoutEffect(() => {
    if (found) location.replace(problemLink(found));
  }, [found]);
  // The learner has read the refusal here, so home need not repeat it.
  useLayoutEffect(() => () => forgetFailedLookUp(coach, slug), []);
  const uncover = useSpoilerGuard(state);

  function page() {
    if (found) return null;
    if (toRetest) return <RetestStart state={state} />;
    if (uncover) return <Preview state={state} onShowLast={uncover} />;
    return isOpen(state) ? <Workspace key={key} state={state} /> : <Preview state={state} />;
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
