import { useRef, useState } from "preact/hooks";
import { dayOf } from "../../model/days";
import { isDue } from "../../model/next";
import { isOpen, type SessionState } from "../../model/sessionState";
import { useCoach } from "../context";

/**
 * An ended session's answers, code and key would spoil the next try. So it is hidden when a re-test is due, or when it
 * is from an earlier day. Returns a function that shows it, or nothing if it is not hidden.
 */
export function useSpoilerGuard(state: SessionState): (() => void) | undefined {
  const coach = useCoach();
  const [asked, setAsked] = useState<string>();
  const watched = useRef<string>();
  const { slug, session, view } = state;
  // The stored view may be days older than the index.
  const live =
    state.live && coach.cache.index.value.sessions.find(({ id }) => id === session)?.live !== false;
  if (live) watched.current = session;
  if (live || !isOpen(state) || asked === session) return undefined;

  const ended = view?.session.ended;
  const isOld = ended ? dayOf(ended) < coach.presence.today.value : undefined;
  // A session that ends while the learner is watching stays on the page.
  const covered = watched.current === session ? isOld : (isOld ?? true) || isDue(coach, slug);
  return covered ? () => setAsked(session) : undefined;
}
