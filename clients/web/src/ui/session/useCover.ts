import { useRef, useState } from "preact/hooks";
import { dayOf } from "../../model/days";
import { isDue } from "../../model/next";
import { isOpen, type Sitting } from "../../model/sitting";
import { useCoach } from "../context";

/**
 * An ended session's answers, code and key would spoil the next try. So it is covered when a re-test is due, or when it
 * is from an earlier day. Returns what uncovers it, or nothing if it is in sight.
 */
export function useCover(sitting: Sitting): (() => void) | undefined {
  const coach = useCoach();
  const [asked, setAsked] = useState<string>();
  const watched = useRef<string>();
  const { slug, session, view } = sitting;
  // The stored view may be days older than the index.
  const live =
    sitting.live && coach.cache.index.value.sessions.find(({ id }) => id === session)?.live !== false;
  if (live) watched.current = session;
  if (live || !isOpen(sitting) || asked === session) return undefined;

  const ended = view?.session.ended;
  const isOld = ended ? dayOf(ended) < coach.presence.today.value : undefined;
  // One that ends under the learner's eyes stays in sight.
  const covered = watched.current === session ? isOld : (isOld ?? true) || isDue(coach, slug);
  return covered ? () => setAsked(session) : undefined;
}
